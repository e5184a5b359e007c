/* What a dropped file holds: a recipe, a printer, both, several presets or mazes to choose among, an outline
 * or a slice. A second file is the .scad that a preset file belongs to. */
#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "design/steps.h"
#include "engine/forms/form.h"
#include "formats/recipe_file.h"
#include "formats/scad/presets.h"
#include "formats/threemf/read.h"
#include "gcode/sliced_file.h"
#include "recipe/options.h"
#include "recipe/traced.h"
#include "slicers/project_steps.h"
#include "web/web.h"

/* The texts that make this finished recipe again when they are typed into a form. */
static json_t *values_json(const Recipe *recipe) {
    json_t *values = json_object();
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (option->label && !option_is_derived(option, recipe) && !recipe_has_default(recipe, option->name))
            json_object_set_new(values, option->name, json_text(recipe_text(recipe, option).text));
    }
    return values;
}

static bool add_design(Exchange *exchange, const RecipeSource *source, Error *error) {
    Recipe recipe;
    if (!recipe_file_read(source, &recipe, error))
        return false;
    if (!shape_has(recipe.shape, IS_TOY))
        return refuse(error, "%s holds a fit test, which is not a maze", source->file->name);
    if (recipe_lacks_seed(&recipe))
        return refuse(error, "%s names no seed, so it does not say which maze it is", source->file->name);
    Warnings told_later = {0};
    if (!recipe_finish(&recipe, &told_later, error)) {
        error_add_context(error, "%s", source->file->name);
        return false;
    }
    json_object_set_new(exchange->answer, "design",
                        json_pack("{ss so}", "shape", recipe.shape->name, "values", values_json(&recipe)));
    return true;
}

static json_t *preset_names(const InputFile *file) {
    Presets presets = {0};
    Error other_file;
    json_t *names = json_array();
    presets_read(file, &presets, &other_file); /* any other file has no sets */
    for (void *at = json_object_iter(presets.sets); at; at = json_object_iter_next(presets.sets, at))
        json_array_append_new(names, json_text(json_object_iter_key(at)));
    presets_free(&presets);
    return names;
}

static json_t *maze_names(const InputFile *file) {
    StoredToys found = {0};
    Error other_file;
    json_t *names = json_array();
    if (threemf_find_toys(&file->bytes, &found, &other_file)) {
        for (int i = 0; i < found.toys.count; i++)
            json_array_append_new(names, json_text(found.toys.at[i].name));
    }
    stored_toys_free(&found);
    return names;
}

/* Takes the names. If there are several, the page is to ask again with one of them as the member `key`. */
static bool offer_choice(Exchange *exchange, const char *key, json_t *names) {
    const bool has_several = json_array_size(names) > 1;
    if (has_several)
        json_object_set_new(exchange->answer, "choice", json_pack("{ss sO}", "key", key, "names", names));
    json_decref(names);
    return has_several;
}

/* Each slicer has its own key for that. A value that fills its room has been cut. */
static json_t *printer_name(const Project *project) {
    static const char *const keys[] = {"printer_settings_id", "machine_name", "printer_model"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const SettingValue name = project->slicer->project->get(project, keys[i]);
        if (!*name.text)
            continue;
        char *marked = format_string("%s%s", name.text, strlen(name.text) == sizeof name.text - 1 ? "…" : "");
        json_t *text = json_text(marked);
        free(marked);
        return text;
    }
    return json_text(project->name);
}

/* Sets `is_settings` if the file was meant as a slicer's, so that the error is worth telling. Any text might
 * be a config, so there its name decides. */
static bool add_printer(Exchange *exchange, bool *is_settings, Error *error) {
    const InputFile *file = &exchange->files[0];
    Project project = {0};
    Recipe recipe = recipe_defaults(&SHAPES[0]);
    const bool done = project_read(file, NULL, &project, &recipe, error);
    assert(project.slicer || !done);
    *is_settings =
        project.slicer && (has_zip_signature(&file->bytes) || text_loosely_ends_with(file->name, ".ini"));
    if (done)
        json_object_set_new(exchange->answer, "printer",
                            json_pack("{so ss sb ss}", "name", printer_name(&project), "slicer",
                                      project.slicer->title, "takes_project", project_is_written(&project),
                                      "bed", recipe_text(&recipe, option_of(recipe.shape, "bed")).text));
    project_free(&project);
    return done;
}

static bool refuse_file(const InputFile *file, bool is_settings, const Error *fault, Error *error) {
    if (is_settings)
        *error = *fault;
    else
        explain_foreign_file(file, error);
    return false;
}

static bool open_printer(Exchange *exchange, Error *error) {
    bool is_settings = false;
    if (add_printer(exchange, &is_settings, error))
        return true;
    /* The reader's own words say how each slicer saves its settings. */
    if (!is_settings && !has_zip_signature(&exchange->files[0].bytes))
        explain_foreign_file(&exchange->files[0], error);
    return false;
}

static bool open_design_and_printer(Exchange *exchange, Error *error) {
    const InputFile *file = &exchange->files[0];
    const char *preset = json_string_value(json_object_get(exchange->question, "preset"));
    const char *maze = json_string_value(json_object_get(exchange->question, "maze"));
    if (!preset && offer_choice(exchange, "preset", preset_names(file)))
        return true;
    Warnings warnings = {0};
    const RecipeSource source = {.file = file,
                                 .beside = exchange->file_count > 1 ? &exchange->files[1] : NULL,
                                 .preset = preset,
                                 .maze = maze,
                                 .warnings = &warnings};
    const bool has_design = add_design(exchange, &source, error);
    if (!has_design && !maze && offer_choice(exchange, "maze", maze_names(file)))
        return true;
    bool is_settings = false;
    Error fault;
    const bool has_printer = add_printer(exchange, &is_settings, &fault);
    if (has_design && is_settings && !has_printer)
        warn(&warnings, "Its printer cannot be used: %s", fault.message);
    json_object_set_new(exchange->answer, "warnings", form_warnings(NULL, &warnings));
    return has_design || has_printer || refuse_file(file, is_settings, &fault, error);
}

static bool open_picture(Exchange *exchange, Error *error) {
    Recipe recipe = recipe_defaults(shape_named("outline"));
    Warnings warnings = {0};
    if (!recipe_trace_picture(&recipe, &exchange->files[0], FROM_FLAG, &warnings, error))
        return false;
    json_object_set_new(exchange->answer, "picture",
                        json_pack("{ss s{so ss ss}}", "shape", recipe.shape->name, "values", "from",
                                  json_text(recipe.from), "traced", recipe.traced, "letters", ""));
    json_object_set_new(exchange->answer, "warnings", form_warnings(NULL, &warnings));
    return true;
}

bool answer_open(Exchange *exchange, Error *error) {
    const char *name = exchange->files[0].name;
    if (json_is_true(json_object_get(exchange->question, "only_printer")))
        return open_printer(exchange, error);
    if (text_loosely_ends_with(name, ".svg") || text_loosely_ends_with(name, ".png"))
        return open_picture(exchange, error);
    if (!is_sliced_file(&exchange->files[0].bytes))
        return open_design_and_printer(exchange, error);
    json_object_set_new(exchange->answer, "is_sliced", json_true());
    return true;
}
