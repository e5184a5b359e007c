#include "desktop/prusa/stock.h"

#include <string.h>

#include "design/design.h"
#include "drawing/image.h"
#include "engine/report.h"
#include "os/os.h"
#include "recipe/command.h"

const char *const GALLERY_EXTENSIONS[] = {
    [GALLERY_STL] = ".stl", [GALLERY_3MF] = ".3mf", [GALLERY_PICTURE] = ".png"};
const char *const PAPER_EXTENSIONS[] = {[PAPER_SOLUTION] = ".pdf", [PAPER_SUMMARY] = ".txt"};

static void write_summary(const Job *job, const char *name, Buffer *out) {
    Notes summary = job_summary(job);
    buffer_printf(out, "%s\n\n", name);
    for (int i = 0; i < summary.count; i++) {
        if (strcmp(summary.at[i].label, "Wrote") != 0)
            buffer_printf(out, "%-9s %s\n", summary.at[i].label, summary.at[i].text);
    }
    notes_free(&summary);
}

static bool write_stock(Job *job, Stock *stock, Error *error) {
    if (job->shares.count > 1)
        return refuse(error,
                      "its parts take more than one bed; give --bed if yours is larger, or --part maze");
    Buffer *const targets[] = {&stock->files[GALLERY_STL], &stock->files[GALLERY_3MF],
                               &stock->papers[PAPER_SOLUTION]};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        if (!job_write(job, &job->outputs.at[i], targets[i], error))
            return false;
    }
    Mesh scratch = {0};
    image_write_thumbnail(plate_mesh(&job->plate, &scratch), false, &stock->files[GALLERY_PICTURE]);
    mesh_free(&scratch);
    buffer_add_text(&stock->name, plate_first_design(&job->plate)->name);
    recipe_command(&job->plate.recipe, &stock->command);
    write_summary(job, stock->name.data, &stock->papers[PAPER_SUMMARY]);
    stock->warnings = job->warnings;
    return true;
}

bool stock_make(const Recipe *kind, Stock *stock, Error *error) {
    const char *const outputs[] = {GALLERY_EXTENSIONS[GALLERY_STL], GALLERY_EXTENSIONS[GALLERY_3MF],
                                   PAPER_EXTENSIONS[PAPER_SOLUTION]};
    Request request = {.recipe = *kind, .outputs = outputs, .output_count = COUNT_OF(outputs)};
    request.recipe.solution = true;
    recipe_pick_seed(&request.recipe, os_entropy());
    Job job = {0};
    const bool done =
        job_prepare(&job, &request, error) && job_build(&job, error) && write_stock(&job, stock, error);
    job_free(&job);
    return done;
}

void stock_free(Stock *stock) {
    for (GalleryFile file = 0; file < GALLERY_FILE_COUNT; file++)
        buffer_free(&stock->files[file]);
    for (StockPaper paper = 0; paper < PAPER_COUNT; paper++)
        buffer_free(&stock->papers[paper]);
    buffer_free(&stock->name);
    buffer_free(&stock->command);
}
