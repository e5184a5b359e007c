/* The questions about a design. Each gives a "shape", the "values" of the form, and perhaps as its one file
 * the user's slicer settings. */
#include "design/colour_change.h"
#include "design/kind.h"
#include "design/seeds.h"
#include "design/steps.h"
#include "drawing/image.h"
#include "engine/forms/form.h"
#include "recipe/migration.h"
#include "recipe/stored.h"
#include "web/web.h"

/* The fields that the user's slicer settings decide. */
static const char *const SET_BY_PROJECT[] = {"bed", "slicer"};

static const InputFile *project_of(const Exchange *exchange) {
    return exchange->file_count ? &exchange->files[0] : NULL;
}

static const Shape *shape_of(const Exchange *exchange, Error *error) {
    const char *name = exchange_text(exchange, "shape");
    const Shape *shape = shape_named(name);
    if (shape && shape_has(shape, IS_GENERATED))
        return shape;
    refuse_shape(name, error);
    return NULL;
}

static json_t *form_of(const Exchange *exchange, const Shape *shape) {
    json_t *values = json_object_get(exchange->question, "values");
    const int decided = project_of(exchange) ? COUNT_OF(SET_BY_PROJECT) : 0;
    for (int i = 0; i < decided; i++)
        json_object_del(values, SET_BY_PROJECT[i]);
    json_t *form = form_report(shape, values);
    for (int i = 0; i < decided; i++)
        json_array_append_new(json_object_get(form, "hidden"), json_string(SET_BY_PROJECT[i]));
    return form;
}

bool answer_form(Exchange *exchange, Error *error) {
    const Shape *shape = shape_of(exchange, error);
    if (!shape)
        return false;
    json_object_set_new(exchange->answer, "form", form_of(exchange, shape));
    return true;
}

static bool set_flags(Recipe *recipe, json_t *values, Error *error) {
    for (void *at = json_object_iter(values); at; at = json_object_iter_next(values, at)) {
        const char *text = json_string_value(json_object_iter_value(at));
        if (!recipe_set(recipe, json_object_iter_key(at), text, FROM_FLAG, error))
            return false;
    }
    return true;
}

static bool read_recipe(const Exchange *exchange, Recipe *recipe, Error *error) {
    const Shape *shape = shape_of(exchange, error);
    if (!shape)
        return false;
    *recipe = recipe_defaults(shape);
    json_t *form = form_of(exchange, shape);
    const bool done = set_flags(recipe, json_object_get(form, "values"), error);
    json_decref(form);
    if (!done)
        return false;
    if (shape_has(shape, HAS_MAZE))
        recipe->solution = json_is_true(json_object_get(exchange->question, "solution"));
    const uint32_t entropy = (uint32_t)json_integer_value(json_object_get(exchange->question, "entropy"));
    return !recipe_lacks_seed(recipe) || recipe_pick_seed(recipe, entropy, error);
}

static bool build(const Exchange *exchange, const Recipe *recipe, const char *file_name, Job *job,
                  Error *error) {
    const Format *format = format_for(file_name, recipe->shape, error);
    if (!format)
        return false;
    const Request request = {.recipe = *recipe,
                             .outputs = &file_name,
                             .output_count = 1,
                             .project = format->holds_settings ? project_of(exchange) : NULL};
    if (!job_prepare(job, &request, error))
        return false;
    job->plate.progress = exchange->progress;
    return job_build(job, error);
}

/* Builds a design to look at. Which slicer it is for need not be known yet, so it is prepared as an STL,
 * unless a project says which. */
static bool build_to_show(const Exchange *exchange, Recipe *recipe, Job *job, Error *error) {
    const char *file_name = project_of(exchange) ? "shown.3mf" : "shown.stl";
    return read_recipe(exchange, recipe, error) && build(exchange, recipe, file_name, job, error);
}

/* Whether a lid is cut from a sheet for this design. */
static bool has_template(Recipe recipe) {
    if (!shape_has(recipe.shape, HAS_TEMPLATE))
        return false;
    recipe = recipe_for_part(&recipe, PART_LID);
    recipe.count = 1;
    const char *const file_name = "lid.dxf";
    const Request request = {.recipe = recipe, .outputs = &file_name, .output_count = 1};
    Job job = {0};
    Error refusal;
    const bool is_accepted = job_prepare(&job, &request, &refusal);
    job_free(&job);
    return is_accepted;
}

static json_t *extensions_json(const Shape *shape) {
    json_t *extensions = json_array();
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (shape_has(shape, FORMATS[i]->features))
            json_array_append_new(extensions, json_string(FORMATS[i]->extension));
    }
    return extensions;
}

bool answer_scene(Exchange *exchange, Error *error) {
    Recipe recipe;
    Job job = {0};
    const bool done = build_to_show(exchange, &recipe, &job, error);
    if (done) {
        scene_add(exchange, &job);
        facts_add(exchange->answer, &job);
        if (recipe_depends_on_format(&recipe))
            json_object_set_new(exchange->answer, FORMAT_KEY, json_integer(RECIPE_FORMAT));
        json_object_set_new(exchange->answer, "extensions", extensions_json(recipe.shape));
        json_object_set_new(exchange->answer, "has_template", json_boolean(has_template(recipe)));
    }
    job_free(&job);
    return done;
}

static json_t *attach_picture(Exchange *exchange, const Plate *plate) {
    enum {
        PIXELS = 160,
        SAMPLES = 3
    };
    Mesh scratch = {0};
    Image image = image_of_mesh(plate_preview(plate, &scratch), PIXELS, SAMPLES);
    Buffer png = {0};
    image_write_png(&image, 0, &png);
    json_t *reference = exchange_attach(exchange, png.data, png.size);
    buffer_free(&png);
    free(image.pixels);
    mesh_free(&scratch);
    return reference;
}

bool answer_picture(Exchange *exchange, Error *error) {
    Recipe recipe;
    Job job = {0};
    const bool done = build_to_show(exchange, &recipe, &job, error);
    if (done)
        json_object_set_new(exchange->answer, "png", attach_picture(exchange, &job.plate));
    job_free(&job);
    return done;
}

static bool attach_files(Exchange *exchange, Job *job, Error *error) {
    json_t *files = json_array();
    json_object_set_new(exchange->answer, "files", files);
    for (int i = 0; i < job->outputs.count; i++) {
        const Output *output = &job->outputs.at[i];
        Buffer file = {0};
        const bool done = job_write(job, output, &file, error);
        if (done)
            json_array_append_new(files, json_pack("{so so}", "name", json_text(output->name), "bytes",
                                                   exchange_attach(exchange, file.data, file.size)));
        buffer_free(&file);
        if (!done)
            return false;
    }
    return true;
}

bool answer_files(Exchange *exchange, Error *error) {
    Recipe recipe;
    Job job = {0};
    const bool done = read_recipe(exchange, &recipe, error) &&
                      build(exchange, &recipe, exchange_text(exchange, "name"), &job, error) &&
                      attach_files(exchange, &job, error);
    job_free(&job);
    return done;
}
