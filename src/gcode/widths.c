#include "gcode/widths.h"

#include "gcode/dialect.h"
#include "gcode/diameter.h"
#include "gcode/samples.h"

#define WIDEST_BEAD 5.0

/* ---- The tools ---- */

static void take_stated(Tool *tool, const StatedTool *stated) {
    if (stated->diameter > 0)
        tool->diameter = stated->diameter;
    if (stated->has_solubility)
        tool->is_soluble = stated->is_soluble;
    if (stated->has_offset) {
        tool->has_offset = true;
        tool->offset = stated->offset;
    }
}

static void fill_in_diameters(Toolpaths *toolpaths) {
    Tool *tools = toolpaths->tools;
    double usual = 0;
    for (int i = MAX_TOOLS - 1; i >= 0; i--) {
        if (tools[i].diameter > 0)
            usual = tools[i].diameter;
    }
    const double measured = diameter_measure(&toolpaths->beads);
    if (usual == 0 && !toolpaths->is_volumetric) {
        usual = diameter_guess(&toolpaths->beads, measured);
        toolpaths->guessed_diameter = usual;
    }
    if (measured > 0)
        toolpaths->lowest_fill = (toolpaths->is_volumetric ? 1 : circle_area(usual)) / circle_area(measured);
    for (int i = 0; i < MAX_TOOLS; i++) {
        if (tools[i].diameter == 0)
            tools[i].diameter = usual;
    }
}

static Vector skirt_middle(const Tool *tool) {
    return vector_scale(vector_add(tool->skirt_low, tool->skirt_high), 0.5);
}

/* The skirts of all nozzles have one middle. That tells where a nozzle that prints only supports sits. */
static void guess_offsets(Tool *tools) {
    const double least_offset = 2;
    const Tool *builder = NULL;
    for (int i = 0; i < MAX_TOOLS && !builder; i++) {
        if (tools[i].prints_model && tools[i].has_skirt)
            builder = &tools[i];
    }
    for (int i = 0; i < MAX_TOOLS && builder; i++) {
        if (tools[i].has_offset || tools[i].prints_model || !tools[i].has_skirt)
            continue;
        const Vector apart = vector_between(skirt_middle(&tools[i]), skirt_middle(builder));
        if (vector_length(apart) > least_offset)
            tools[i].offset = vector_add(builder->offset, apart);
    }
}

/* ---- The beads ---- */

static double volume_of(const Toolpaths *toolpaths, int tool, double e) {
    return toolpaths->is_volumetric ? e : e * circle_area(toolpaths->tools[tool].diameter);
}

/* A bead with too little plastic to fill its layer is a round thread. */
static double width_of(const Toolpaths *toolpaths, const Bead *bead) {
    const double area = volume_of(toolpaths, bead->tool, bead->width);
    const double height = bead->height;
    if (area < circle_area(height))
        return sqrt(4 * area / PI);
    return (area - circle_area(height)) / height + height;
}

/* The median over a sample of the model's beads, but for those that no nozzle could lay. */
static double usual_width(const Toolpaths *toolpaths) {
    enum {
        SAMPLES = 2000
    };
    const Beads *beads = &toolpaths->beads;
    Samples widths = {0};
    for (int i = 0; i < beads->count; i += 1 + beads->count / SAMPLES) {
        const double width = width_of(toolpaths, &beads->at[i]);
        if (beads->at[i].role == BEAD_MODEL && width < WIDEST_BEAD)
            PUSH(widths, width);
    }
    return samples_quantile(widths, 0.5);
}

/* The beads of one move make one blob. Only the first blobs are kept, if there is no end to them. */
static void add_blob(Toolpaths *toolpaths, const Bead *bead, double width) {
    enum {
        MOST_BLOBS = 100000
    };
    const int count = toolpaths->blobs.count;
    const double volume = (bead_area(width, bead->height) - bead_area(toolpaths->usual_width, bead->height)) *
                          bead_length(bead);
    if (count > 0 && toolpaths->blobs.at[count - 1].line == bead->line)
        toolpaths->blobs.at[count - 1].volume += volume;
    else if (count < MOST_BLOBS)
        PUSH(toolpaths->blobs, (Blob){{bead->x1, bead->y1, bead->top}, volume, bead->tool, bead->line});
}

/* Far more than a line can hold does not spread flat. It heaps up, and so it becomes a blob. */
static void settle_bead(Toolpaths *toolpaths, Bead *bead) {
    const double most_usual_widths = 6;
    const double usual = toolpaths->usual_width;
    const Vector offset = toolpaths->tools[bead->tool].offset;
    bead->x0 += (float)offset.x;
    bead->x1 += (float)offset.x;
    bead->y0 += (float)offset.y;
    bead->y1 += (float)offset.y;
    double width = width_of(toolpaths, bead);
    const bool is_overfed = width > WIDEST_BEAD || width > MAX(most_usual_widths * usual, WIDEST_BEAD / 2);
    if (is_overfed && bead->role != BEAD_TOWER && bead->line >= toolpaths->first_model_line) {
        add_blob(toolpaths, bead, width);
        width = usual;
    }
    bead->width = (float)MIN(width, WIDEST_BEAD);
}

void widths_settle(Toolpaths *toolpaths, const StatedTool *stated) {
    TRIM(toolpaths->beads);
    for (int i = 0; i < MAX_TOOLS; i++)
        take_stated(&toolpaths->tools[i], &stated[i]);
    fill_in_diameters(toolpaths);
    if (toolpaths->dialect && toolpaths->dialect->hides_offsets)
        guess_offsets(toolpaths->tools);
    for (int i = 0; i < toolpaths->blobs.count; i++) {
        Blob *blob = &toolpaths->blobs.at[i];
        blob->volume = volume_of(toolpaths, blob->tool, blob->volume);
        blob->at = vector_add(blob->at, toolpaths->tools[blob->tool].offset);
    }
    toolpaths->usual_width = usual_width(toolpaths);
    for (int i = 0; i < toolpaths->beads.count; i++)
        settle_bead(toolpaths, &toolpaths->beads.at[i]);
}
