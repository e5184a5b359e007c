/* The questions that make a design. Their one file is the user's slicer settings, if there are any; but for
 * a check it is the sliced file. */
#include <string.h>

#include "container/zip_write.h"
#include "design/colour_change.h"
#include "drawing/image.h"
#include "engine/check/gcode_report.h"
#include "engine/forms/form.h"
#include "recipe/conflicts.h"
#include "recipe/migration.h"
#include "web/web.h"

static const InputFile *project_of(const Exchange *exchange) {
    return exchange->file_count ? &exchange->files[0] : NULL;
}

static bool prepare(const Recipe *recipe, const InputFile *project, const char *file_name, Job *job,
                    Error *error) {
    const Format *format = format_for(file_name, recipe->shape, error);
    if (!format)
        return false;
    const Request request = {.recipe = *recipe,
                             .outputs = &file_name,
                             .output_count = 1,
                             .project = format->holds_settings ? project : NULL};
    return job_prepare(job, &request, error);
}

static bool build(const Exchange *exchange, const Recipe *recipe, const char *file_name, Job *job,
                  Error *error) {
    if (!prepare(recipe, project_of(exchange), file_name, job, error))
        return false;
    job->plate.progress = exchange->progress;
    return job_build(job, error);
}

/* ---- The scene ---- */

/* Builds the design as its 3MF would be, so that all that is known before the download. One that the user's
 * printer cannot print is still shown, as a bare mesh, and the answer has the "obstacle". */
static bool build_to_show(Exchange *exchange, Recipe recipe, Job *job, Error *error) {
    Error obstacle;
    if (build(exchange, &recipe, "shown.3mf", job, &obstacle)) {
        job_warn_of_losses(job);
        return true;
    }
    job_free(job);
    *job = (Job){0};
    json_object_set_new(exchange->answer, "obstacle", form_complaint(recipe.shape, &obstacle));
    const bool lacks_slicer = obstacle.option && strcmp(obstacle.option, "slicer") == 0;
    if (!lacks_slicer)
        recipe_forget(&recipe, "bed");
    return build(exchange, &recipe, "shown.stl", job, error);
}

/* Whether a lid is cut from a sheet for this toy. */
static bool has_template(const Design *toy) {
    if (!shape_has(toy->recipe.shape, HAS_TEMPLATE))
        return false;
    const Recipe of_lid = recipe_for_part(&toy->recipe, PART_LID);
    Job job = {0};
    Error refusal;
    const bool is_accepted = prepare(&of_lid, NULL, "lid.dxf", &job, &refusal);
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
    const bool done = design_asked_for(exchange, project_of(exchange), &recipe, error) &&
                      build_to_show(exchange, recipe, &job, error);
    if (done) {
        add_model(exchange, &job);
        add_facts(exchange->answer, &job);
        add_steps(exchange->answer, &job, true);
        if (recipe_depends_on_format(&recipe))
            json_object_set_new(exchange->answer, FORMAT_KEY, json_integer(RECIPE_FORMAT));
        json_object_set_new(exchange->answer, "extensions", extensions_json(recipe.shape));
        json_object_set_new(exchange->answer, "has_template", json_boolean(has_template(job.designs.at)));
    }
    job_free(&job);
    return done;
}

/* ---- A small picture ---- */

static json_t *attach_picture(Exchange *exchange, const Plate *plate) {
    enum {
        PIXELS = 128,
        SAMPLES = 3
    };
    Mesh scratch = {0};
    const PlacedMeshes scene = plate_preview(plate, &scratch);
    Image image = image_of_scene(scene, PIXELS, SAMPLES);
    free(scene.at);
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
    const bool done = design_asked_for(exchange, NULL, &recipe, error) &&
                      build(exchange, &recipe, "shown.stl", &job, error);
    if (done)
        json_object_set_new(exchange->answer, "png", attach_picture(exchange, &job.plate));
    job_free(&job);
    return done;
}

/* ---- Files ---- */

static void attach_file(Exchange *exchange, const char *name, const Buffer *file) {
    json_array_append_new(json_object_get(exchange->answer, "files"),
                          json_pack("{so so}", "name", json_text(name), "bytes",
                                    exchange_attach(exchange, file->data, file->size)));
}

static bool attach_each(Exchange *exchange, Job *job, Error *error) {
    bool done = true;
    for (int i = 0; i < job->outputs.count && done; i++) {
        Buffer file = {0};
        done = job_write(job, &job->outputs.at[i], &file, error);
        if (done)
            attach_file(exchange, job->outputs.at[i].name, &file);
        buffer_free(&file);
    }
    return done;
}

static bool attach_archive(Exchange *exchange, Job *job, Error *error) {
    ZipWriter package = {0};
    bool done = true;
    for (int i = 0; i < job->outputs.count && done; i++) {
        Buffer file = {0};
        done = job_write(job, &job->outputs.at[i], &file, error);
        zip_writer_add_part(&package, job->outputs.at[i].name, &file);
    }
    const Output *asked = job->asked.at;
    char *name =
        format_string("%.*s.zip", (int)(strlen(asked->name) - strlen(asked->format->extension)), asked->name);
    Buffer archive = {0};
    Error zip_error;
    if (!zip_writer_finish(&package, exchange->progress, &archive, done ? error : &zip_error))
        done = false;
    if (done)
        attach_file(exchange, name, &archive);
    buffer_free(&archive);
    free(name);
    return done;
}

/* A browser takes files slowly, and may ask about each, so many come as one archive. */
static bool attach_files(Exchange *exchange, Job *job, Error *error) {
    enum {
        MOST_LOOSE_FILES = 4
    };
    json_object_set_new(exchange->answer, "files", json_array());
    json_object_set_new(exchange->answer, "count", json_integer(job->outputs.count));
    add_steps(exchange->answer, job, job_ready_output(job) != NULL);
    if (job->outputs.count > MOST_LOOSE_FILES)
        return attach_archive(exchange, job, error);
    return attach_each(exchange, job, error);
}

bool answer_files(Exchange *exchange, Error *error) {
    Recipe recipe;
    Job job = {0};
    const bool done = design_asked_for(exchange, project_of(exchange), &recipe, error) &&
                      build(exchange, &recipe, exchange_text(exchange, "name"), &job, error) &&
                      attach_files(exchange, &job, error);
    job_free(&job);
    return done;
}

/* ---- A sliced file ---- */

bool answer_check(Exchange *exchange, Error *error) {
    const MemoryStream slice = memory_stream(&exchange->files[0]);
    const GcodeRequest request = {
        .gcode = &slice.stream, .may_lack_toys = true, .progress = exchange->progress};
    Recipe recipe;
    Job job = {0};
    StoredToys toys = {0};
    GcodeCheck check = {0};
    const bool done = design_asked_for(exchange, NULL, &recipe, error) &&
                      prepare(&recipe, NULL, "sliced.stl", &job, error) &&
                      stored_toys_of_designs(job.designs.at, job.designs.count, &toys, error) &&
                      gcode_check(&request, &toys, &check, error);
    if (done)
        json_object_update_new(exchange->answer, gcode_whole_report(&check));
    gcode_check_free(&check);
    stored_toys_free(&toys);
    job_free(&job);
    return done;
}
