/* `mazesmith pack`. */
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/deliver.h"
#include "cli/inputs.h"
#include "cli/source_files.h"
#include "engine/make/job.h"
#include "formats/scad/files.h"

static bool pack_mesh(const Shape *shape, const Arguments *arguments, Error *error) {
    Recipe recipe;
    if (!input_recipe(arguments, shape, NULL, &recipe, error))
        return false;
    if (arguments_value(arguments, "preset"))
        return refuse(error, "--preset is for a .scad file, not a mesh");
    if (!arguments->outputs.count)
        return refuse(error, "pack needs a file to write; add -o FILE.3mf");
    InputFile model;
    bool done = input_read(arguments->operands.at[0], &model, error);
    if (done) {
        Warnings warnings = {0};
        warn_if_project_is_left_out(&model, arguments, &warnings);
        done = deliver(&recipe, &model, NULL, &warnings, arguments, error);
    }
    buffer_free(&model.bytes);
    return done;
}

/* A render may take minutes, so a wrong request is refused first. A project is read only once, afterwards. */
static bool can_be_delivered(const Recipe *recipe, const Arguments *arguments, Error *error) {
    if (arguments_value(arguments, "project"))
        return true;
    const Request request = {.recipe = *recipe,
                             .outputs = arguments->outputs.at,
                             .output_count = arguments->outputs.count,
                             .opened_in = slicer_chosen(arguments_number(arguments, recipe->shape, "open"))};
    Job job = {0};
    const bool done = job_prepare(&job, &request, error);
    job_free(&job);
    return done;
}

static bool render(const RecipeSource *source, const RenderPlan *plan, InputFile *model, Error *error) {
    const Progress progress = console_progress(true);
    const bool done = progress_begin(progress, "rendering in OpenSCAD", error) &&
                      scad_files_render(source, plan, &model->bytes, error);
    console_end_progress(progress);
    return done;
}

static bool pack_source(const Shape *shape, const RecipeSource *source, const Arguments *arguments,
                        Error *error) {
    RenderPlan plan = {.printing = recipe_defaults(shape)};
    InputFile model = {.name = source->file->name};
    Recipe recipe;
    const bool is_ready = scad_files_plan_render(source, &plan, error) &&
                          input_recipe(arguments, shape, &plan.printing, &recipe, error) &&
                          can_be_delivered(&recipe, arguments, error);
    const Recipe *toy = plan.toy.shape ? &plan.toy : NULL;
    const bool done = is_ready && render(source, &plan, &model, error) &&
                      deliver(&recipe, &model, toy, source->warnings, arguments, error);
    buffer_free(&model.bytes);
    render_plan_free(&plan);
    return done;
}

/* Without -o, design.scad gives design.3mf in the present folder. */
static bool pack_design(const Shape *shape, const Arguments *arguments, Error *error) {
    const char *path = arguments->operands.at[0];
    const char *name = path_file_name(path);
    char *usual = format_string("%.*s.3mf", (int)(strlen(name) - strlen(".scad")), name);
    const char *usual_outputs[] = {usual};
    Arguments completed = *arguments;
    if (!completed.outputs.count)
        completed.outputs = (Words){.at = usual_outputs, .count = 1};

    SourceFiles files;
    const bool done = source_files_read(path, &completed, &files, error) &&
                      pack_source(shape, &files.source, &completed, error);
    source_files_free(&files);
    free(usual);
    return done;
}

bool run_pack(const Command *command, const Arguments *arguments, Error *error) {
    if (!arguments_expect_operands(arguments, 1, "a FILE: a .scad, an STL or a 3MF", error))
        return false;
    const Shape *shape = shape_named(command->name);
    if (text_loosely_ends_with(arguments->operands.at[0], ".scad"))
        return pack_design(shape, arguments, error);
    return pack_mesh(shape, arguments, error);
}
