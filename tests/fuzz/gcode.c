/* A sliced file in every form and dialect, up to the objects that it prints. It comes in two pieces, as from
 * a pipe. */
#include "fuzz.h"
#include "gcode/layers.h"
#include "gcode/sliced_file.h"
#include "slicers/slicer.h"

typedef struct {
    InputStream stream;
    const char *bytes;
} Memory;

static bool pour(const InputStream *input, PieceTaker *take, void *context, Error *error) {
    const char *bytes = ((const Memory *)input)->bytes;
    const size_t size = (size_t)input->size;
    if (size < 2)
        return true;
    return take(context, bytes, size / 2, error) && take(context, bytes + size / 2, size - size / 2, error);
}

static bool use(void *context, Toolpaths *toolpaths, int plate, Error *error) {
    (void)context;
    (void)plate;
    (void)error;
    for (int i = 0; i < toolpaths->beads.count; i++) {
        const Bead *bead = &toolpaths->beads.at[i];
        if (!isfinite(bead->x0 + bead->y0 + bead->x1 + bead->y1 + bead->top + bead->width) ||
            bead->height < 0)
            abort();
    }
    Plastic plastic = plastic_of(toolpaths);
    if (plastic.count > 0) {
        const Bead *bead = &plastic.beads[plastic.count / 2];
        Touch touch;
        if (!plastic_nearest(&plastic, (Vector){bead->x0, bead->y0, bead->top}, 1, ANY_ROLE, &touch))
            abort();
    }
    Islands islands = islands_of(&plastic);
    Flaws flaws = {0};
    flaws_of_file(toolpaths, &flaws);
    for (int i = 0; i < islands.count; i++) {
        flaws_of_feed(toolpaths, &islands.at[i], &flaws);
        flaws_of_layers(toolpaths, &plastic, &islands.at[i], &flaws);
    }
    flaws_free(&flaws);
    islands_free(&islands);
    plastic_free(&plastic);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Memory memory = {{"fuzz.gcode", (long long)size, pour}, (const char *)data};
    GcodeDialects dialects = {0};
    for (int i = 0; i < SLICER_COUNT; i++)
        PUSH(dialects, SLICERS[i]->gcode); // NOLINT(bugprone-sizeof-expression): a list of pointers
    const StatedTool tools[MAX_TOOLS] = {0};
    Error error;
    sliced_file_read(&(SliceReading){&memory.stream, &dialects, tools, .take = use}, &error);
    Buffer bytes = buffer_of(data, size);
    is_sliced_file(&bytes);
    buffer_free(&bytes);
    free(dialects.at);
    return 0;
}
