/* The summary of a job, for people. */
#include "base/number.h"
#include "base/text.h"
#include "design/colour_change.h"
#include "design/describe.h"
#include "engine/reports/report.h"

#define HUNDREDTHS(value) (number_text(llround((value)*100), 2).text)

void summary_add_measures(Notes *summary, Measures measures) {
    const Vector size = measures.size_mm;
    notes_add(summary, "Size", "%s x %s x %s mm, %.1f g in solid PLA", HUNDREDTHS(size.x), HUNDREDTHS(size.y),
              HUNDREDTHS(size.z), fabs(measures.grams));
}

void summary_add_command(Notes *summary, const char *label, const Recipe *recipe, const Project *project) {
    char *command = report_command(recipe, project);
    notes_add(summary, label, "%s", command);
    free(command);
}

/* Of several mazes, only what they have in common is told. */
static void add_description(Notes *summary, const Design *design, int toys) {
    Description description = design_describe_many(design, toys);
    if (description.difficulty.size)
        notes_add(summary, "How hard", "%s", description.difficulty.data);
    if (description.to_buy.size)
        notes_add(summary, "To buy", "%s", description.to_buy.data);
    for (int i = 0; i < description.notes.count; i++) {
        notes_add(summary, description.notes.at[i].label, "%s", description.notes.at[i].text);
        notes_name_option(summary, description.notes.at[i].option);
    }
    if (design->recipe.solution && toys == 1) {
        notes_add(summary, "Solution", "%s", buffer_text(&description.holding));
        notes_add(summary, "", "%s", buffer_text(&description.moves));
    }
    description_free(&description);
}

static void add_settings(Notes *summary, const Plate *plate) {
    Buffer supports = {0};
    if (plate_has_overhangs(plate, OVERHANGS_SOLUBLE))
        buffer_printf(&supports, "PVA supports from extruder %d", plate->print.pva_extruder);
    else if (plate_has_overhangs(plate, OVERHANGS_SLICER))
        buffer_add_text(&supports, "the slicer's own supports");
    else
        buffer_add_text(&supports, "no supports");
    notes_add(summary, "Settings", "%s mm layers, %d%% infill, %s", MM(plate->print.layer_height),
              plate->print.infill, supports.data);
    buffer_free(&supports);
}

/* Some presets keep the skirt 10 mm from the part. Off the bed it is lost, or stops the slice. */
static void add_room_at_edge(Notes *summary, const Plate *plate) {
    const double ample_mm = 12;
    const Extent bed = plate->print.bed;
    const double room_mm = (double)plate->layout.room_round_all / MICRONS_PER_MM;
    if (room_mm >= 0 && room_mm < ample_mm)
        notes_add(summary, "",
                  "keep the skirt's distance and any brim within the %s mm at the edge of the %s x %s mm bed",
                  HUNDREDTHS(room_mm), MM(bed.x), MM(bed.y));
}

static void add_settings_by_hand(Notes *summary, const Plate *plate) {
    const PrintSettings *print = &plate->print;
    Buffer text = {0};
    buffer_printf(&text, "a plain 3MF cannot set the skirt (%d loop%s)", print->skirt, plural(print->skirt));
    for (int i = 0; i < SLICER_COUNT; i++) {
        const bool may_open_it = !print->slicer || print->slicer == SLICERS[i];
        if (may_open_it && !SLICERS[i]->sets_layer_height)
            buffer_printf(&text, ", nor %s's layer height (%s mm)", SLICERS[i]->title,
                          MM(print->layer_height));
    }
    notes_add(summary, "By hand", "%s", text.data);
    buffer_free(&text);
    notes_add(summary, "", "turn off vase mode, and any horizontal expansion that is not your calibration");
    add_room_at_edge(summary, plate);
}

static void add_pva_advice(Notes *summary, const Plate *plate) {
    const Slicer *slicer = plate->print.slicer;
    if (slicer && slicer->pva_advice && plate_has_overhangs(plate, OVERHANGS_SOLUBLE))
        notes_add(summary, "", "%s", slicer->pva_advice);
}

static void add_project_changes(Notes *summary, const Project *project) {
    Buffer keys = {0};
    for (int i = 0; i < project->changes.count; i++)
        buffer_printf(&keys, "%s%s", i ? ", " : "", project->changes.at[i].key);
    notes_add(summary, "Project", "your settings, but for %s", buffer_text(&keys));
    buffer_free(&keys);
}

static void add_printing(Notes *summary, const Job *job) {
    const Plate *first = &job->beds.at[0];
    add_settings(summary, &job->plate);
    add_pva_advice(summary, &job->plate);
    if (project_is_written(first->project))
        add_project_changes(summary, first->project);
    else
        add_settings_by_hand(summary, first);
}

/* A long run of numbered files takes one row. */
static void add_files(Notes *summary, const Outputs *outputs) {
    enum {
        MOST_ROWS = 6
    };
    const Output *at = outputs->at;
    int first = 0;
    while (first < outputs->count) {
        int end = first + 1;
        while (end < outputs->count && at[end].format == at[first].format &&
               at[end].index > at[end - 1].index)
            end++;
        if (end - first > MOST_ROWS) {
            notes_add(summary, "Wrote", "%s to %s", at[first].name, at[end - 1].name);
        } else {
            for (int i = first; i < end; i++)
                notes_add(summary, "Wrote", "%s", at[i].name);
        }
        first = end;
    }
}

static void add_sizes(Notes *summary, const Job *job) {
    const Plate *plate = &job->plate;
    const Recipe *recipe = &plate->recipe;
    summary_add_measures(summary, part_measures(plate->objects.at[0].part));
    if (plate->objects.count == 1)
        return;
    Buffer text = {0};
    if (recipe->count > 1)
        buffer_printf(&text, "seeds from %d to %d, ", plate->designs->recipe.seed,
                      plate->designs[plate->design_count - 1].recipe.seed);
    notes_add(summary, "In all", "%s%d parts on %d plate%s, %.1f g", buffer_text(&text), plate->objects.count,
              job->beds.count, plural(job->beds.count), plate_measures(plate).grams);
    buffer_free(&text);
}

static void add_colour_change(Notes *summary, const Job *job) {
    const PrintSettings *print = &job->plate.print;
    const int first_layer = job_first_layer_height(job);
    notes_add(summary, "Colour", "change filament at %s mm, before layer %d (after a first layer of %s mm)",
              MM(print->colour_change), colour_change_layer(print, first_layer), MM(first_layer));
    const int second = plate_second_colour_extruder(&job->plate);
    if (second)
        notes_add(summary, "", "%s: the walls print in filament %d", print->slicer->title, second);
    for (int i = 0; i < SLICER_COUNT && job_ready_output(job) && !second; i++) {
        if (!print->slicer || print->slicer == SLICERS[i])
            notes_add(summary, "", "%s: %s", SLICERS[i]->title, SLICERS[i]->colour_change_advice);
    }
}

/* For a maze that comes without the rest of its toy. */
static void add_missing_parts(Notes *summary, const Plate *plate) {
    const Design *toy = plate->designs;
    for (int i = 0; i < toy->left_out.count && design_part(toy, PART_MAZE); i++) {
        const Recipe rest = recipe_for_part(&plate->recipe, toy->left_out.at[i]);
        summary_add_command(summary, "The rest", &rest, plate->project);
    }
}

Notes job_printing_notes(const Job *job) {
    Description description = design_describe(job->designs.at);
    Notes notes = description.notes;
    description.notes = (Notes){0};
    description_free(&description);
    if (job->plate.print.colour_change)
        add_colour_change(&notes, job);
    add_printing(&notes, job);
    return notes;
}

Notes job_summary(const Job *job) {
    const Plate *plate = &job->plate;
    const Design *design = job->designs.at;
    Notes summary = {0};
    add_files(&summary, &job->outputs);
    add_sizes(&summary, job);
    add_description(&summary, design, MAX(plate->recipe.count, 1));
    if (plate->print.colour_change)
        add_colour_change(&summary, job);
    if (job_ready_output(job))
        add_printing(&summary, job);
    add_missing_parts(&summary, plate);
    if (shape_has(design->recipe.shape, IS_GENERATED))
        summary_add_command(&summary, "Again", &plate->recipe, plate->project);
    return summary;
}
