#include "desktop/prusa/stock.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "design/seeds.h"
#include "drawing/image.h"
#include "engine/reports/report.h"
#include "os/os.h"
#include "recipe/command.h"
#include "recipe/conflicts.h"
#include "recipe/options.h"

const char *const GALLERY_EXTENSIONS[] = {
    [GALLERY_STL] = ".stl", [GALLERY_3MF] = ".3mf", [GALLERY_PICTURE] = ".png"};
const char *const PAPER_EXTENSIONS[] = {[PAPER_SOLUTION] = ".pdf", [PAPER_SUMMARY] = ".txt"};

/* ---- What an insert brings along ---- */

static bool is_carried(const Option *option, bool has_lua) {
    static const char *const SET_BY_LUA[] = {"layer-height", "infill", "skirt"};
    for (int i = 0; has_lua && i < COUNT_OF(SET_BY_LUA); i++) {
        if (text_loosely_equals(option->name, SET_BY_LUA[i]))
            return true;
    }
    /* The bed has done its work once the parts are laid out. */
    return option->role != ROLE_PRINTING || text_loosely_equals(option->name, "bed");
}

void stock_list_lost_options(const Recipe *kind, bool has_lua, Buffer *out) {
    FOR_OPTIONS_OF (kind->shape, option) {
        const bool is_asked_for = recipe_is_given(kind, option->name) && option_matters(option, kind);
        if (!is_asked_for || is_carried(option, has_lua))
            continue;
        if (option->type != TYPE_FLAG)
            command_add_flag(out, option->name, recipe_text(kind, option).text);
        else if (recipe_value(kind, option).number)
            buffer_printf(out, " --%s", option->name);
    }
}

/* ---- The summary ---- */

static void add_settings(Notes *summary, const PrintSettings *print, bool has_lua) {
    if (has_lua) {
        notes_add(summary, "Settings", "%s mm layers, %d%% infill", MM(print->layer_height), print->infill);
    } else {
        notes_add(summary, "Settings", "your own, since a gallery shape carries none");
        notes_add(summary, "By hand",
                  "set %s mm layers and %d%% infill, unless you imported the 3MF, which has them",
                  MM(print->layer_height), print->infill);
    }
    if (print->colour_change)
        notes_add(summary, "By hand", "add the change of filament in the slicer's preview, above %s mm",
                  MM(print->colour_change));
}

/* It is the summary of the STL alone, since what a job says of its 3MF does not hold for a gallery shape. */
static void write_summary(const Job *job, bool has_lua, Stock *stock) {
    Job of_stl = *job;
    of_stl.outputs.count = 1;
    Notes summary = job_summary(&of_stl);
    add_settings(&summary, &job->plate.print, has_lua);
    for (int i = 0; i < stock->warnings.count; i++)
        notes_add(&summary, "Warning", "%s", error_line(&stock->warnings.at[i]).text);
    Buffer *out = &stock->papers[PAPER_SUMMARY];
    buffer_printf(out, "%s\n\n", stock->name.data);
    for (int i = 0; i < summary.count; i++) {
        if (strcmp(summary.at[i].label, "Wrote") != 0)
            buffer_printf(out, "%-9s %s\n", summary.at[i].label, summary.at[i].text);
    }
    notes_free(&summary);
}

/* ---- Making ---- */

static bool build(Job *job, const Recipe *recipe, Error *error) {
    const char *const outputs[] = {GALLERY_EXTENSIONS[GALLERY_STL], GALLERY_EXTENSIONS[GALLERY_3MF],
                                   PAPER_EXTENSIONS[PAPER_SOLUTION]};
    const Request request = {.recipe = *recipe, .outputs = outputs, .output_count = COUNT_OF(outputs)};
    return job_prepare(job, &request, error) && job_build(job, error);
}

/* A slot holds one bed. Of a toy that takes more, it gets the maze, and the user gets a command for all. */
static bool build_maze_alone(Job *job, Recipe recipe, Error *error) {
    Buffer whole_toy = {0};
    recipe_command(&job->plate.recipe, &whole_toy);
    job_free(job);
    *job = (Job){0};
    warn(&job->warnings,
         "the toy's parts do not fit on one %s x %s mm bed, so only the maze is stocked; "
         "give --bed if yours is larger. This makes every part: %.700s",
         MM(recipe.bed.x), MM(recipe.bed.y), whole_toy.data);
    buffer_free(&whole_toy);
    return recipe_set(&recipe, "part", "maze", FROM_FLAG, error) && build(job, &recipe, error);
}

static bool write_stock(Job *job, bool has_lua, Stock *stock, Error *error) {
    Buffer *const targets[] = {&stock->files[GALLERY_STL], &stock->files[GALLERY_3MF],
                               &stock->papers[PAPER_SOLUTION]};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        if (!job_write(job, &job->outputs.at[i], targets[i], error))
            return false;
    }
    const PlacedMeshes scene = plate_scene(&job->plate);
    image_write_thumbnail(scene, false, &stock->files[GALLERY_PICTURE]);
    free(scene.at);
    buffer_add_text(&stock->name, job->designs.at->name);
    recipe_command(&job->plate.recipe, &stock->command);
    stock->warnings = job->warnings;
    write_summary(job, has_lua, stock);
    return true;
}

bool stock_make(const Recipe *kind, bool has_lua, Stock *stock, Error *error) {
    Recipe recipe = *kind;
    recipe.solution = true;
    Job job = {0};
    bool done = recipe_pick_seed(&recipe, os_entropy(), error) && build(&job, &recipe, error);
    if (done && job.beds.count > 1)
        done = build_maze_alone(&job, recipe, error);
    done = done && write_stock(&job, has_lua, stock, error);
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
