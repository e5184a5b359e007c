/* What a dropped file holds: a recipe, a printer, both, or several presets or mazes to choose among. A second
 * file is the .scad that a preset file belongs to. */
#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "base/text_file.h"
#include "design/design.h"
#include "design/steps.h"
#include "engine/reports/report.h"
#include "formats/recipe_file.h"
#include "formats/scad/presets.h"
#include "formats/threemf/read.h"
#include "recipe/options.h"
#include "slicers/project_steps.h"
#include "web/web.h"

/* The texts that make this finished recipe again when they are typed into a form. */
static json_t *values_json(const Recipe *recipe) {
    const Recipe defaults = recipe_defaults(recipe->shape);
    json_t *values = json_object();
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (!option->label || option_is_derived(option, recipe))
            continue;
        const OptionText value = recipe_text(recipe, option);
        if (option->follows || strcmp(value.text, recipe_text(&defaults, option).text) != 0)
            json_object_set_new(values, option->name, json_text(value.text));
    }
    return values;
}

static bool add_design(Exchange *exchange, const RecipeSource *source, Error *error) {
    Recipe recipe;
    if (!recipe_file_read(source, &recipe, error))
        return false;
    if (!shape_has(recipe.shape, IS_TOY))
        return refuse(error, "%s holds a %s, which is not a maze", source->file->name, recipe.shape->name);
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
    Buffer text = {0};
    buffer_add(&text, buffer_text(&file->bytes), file->bytes.size);
    Presets presets = {0};
    Error other_file;
    json_t *names = json_array();
    if (text_decode(&text, &other_file) && presets_parse(buffer_text(&text), &presets, &other_file)) {
        for (void *at = json_object_iter(presets.sets); at; at = json_object_iter_next(presets.sets, at))
            json_array_append_new(names, json_text(json_object_iter_key(at)));
    }
    presets_free(&presets);
    buffer_free(&text);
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

static bool has_extension(const InputFile *file, const char *extension) {
    const char *dot = strrchr(file->name, '.');
    return dot && text_loosely_equals(dot, extension);
}

/* Sets `is_settings` if the file was meant as a slicer's, so that the error is worth telling. Any text might
 * be a config, so there its name decides. */
static bool add_printer(Exchange *exchange, bool *is_settings, Error *error) {
    const InputFile *file = &exchange->files[0];
    Project project = {0};
    Recipe recipe = recipe_defaults(&SHAPES[0]);
    const bool done = project_read(file, NULL, &project, &recipe, error);
    assert(project.slicer || !done);
    *is_settings = project.slicer && (has_zip_signature(&file->bytes) || has_extension(file, ".ini"));
    if (done)
        json_object_set_new(exchange->answer, "printer",
                            json_pack("{ss sb ss}", "slicer", project.slicer->title, "takes_project",
                                      project_is_written(&project), "bed",
                                      recipe_text(&recipe, option_of(recipe.shape, "bed")).text));
    project_free(&project);
    return done;
}

bool answer_open(Exchange *exchange, Error *error) {
    const char *preset = json_string_value(json_object_get(exchange->question, "preset"));
    const char *maze = json_string_value(json_object_get(exchange->question, "maze"));
    if (!preset && offer_choice(exchange, "preset", preset_names(&exchange->files[0])))
        return true;
    Warnings warnings = {0};
    const RecipeSource source = {.file = &exchange->files[0],
                                 .beside = exchange->file_count > 1 ? &exchange->files[1] : NULL,
                                 .preset = preset,
                                 .maze = maze,
                                 .warnings = &warnings};
    const bool has_design = add_design(exchange, &source, error);
    if (!has_design && !maze && offer_choice(exchange, "maze", maze_names(&exchange->files[0])))
        return true;
    bool is_settings = false;
    Error fault;
    const bool has_printer = add_printer(exchange, &is_settings, &fault);
    if (has_design && is_settings && !has_printer)
        warn(&warnings, "Its printer was not taken: %s", error_line(&fault).text);
    report_add_warnings(exchange->answer, &warnings);
    if (has_design || has_printer)
        return true;

    const InputFile *file = source.file;
    if (is_settings)
        *error = fault;
    else if (!has_extension(file, ".3mf") && !has_extension(file, ".scad") && !has_extension(file, ".json"))
        return refuse(error, "%s is not a Mazesmith 3MF, .scad or preset, nor a slicer's config or project",
                      file->name);
    return false;
}
