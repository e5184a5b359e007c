#include "cli/picture.h"

#include <string.h>

#include "base/text.h"
#include "desktop/openscad.h"
#include "formats/recipe_file.h"
#include "os/desktop.h"
#include "os/os.h"
#include "recipe/conflicts.h"
#include "recipe/traced.h"
#include "silhouette/silhouette.h"

static bool is_stored_toy(const char *path) {
    return text_loosely_ends_with(path, ".3mf") || text_loosely_ends_with(path, ".scad");
}

void picture_note_path(Recipe *recipe, const char *path) {
    if (is_stored_toy(path) && strlen(path) < sizeof recipe->picture_path)
        memcpy(recipe->picture_path, path, strlen(path) + 1);
}

static bool is_built_in(const Recipe *recipe) {
    for (const Pick *pick = option_of(recipe->shape, "from")->picks; pick->value; pick++) {
        if (text_loosely_equals(recipe->from, pick->value))
            return true;
    }
    return false;
}

static bool names_file_to_read(const Recipe *recipe) {
    const Source source = recipe_source(recipe, "from");
    if ((source != FROM_FLAG && source != FROM_PROFILE) || is_built_in(recipe))
        return false;
    if (*recipe->letters && recipe_source(recipe, "letters") >= source)
        return false;
    return recipe_source(recipe, "traced") < source || !recipe_is_traced(recipe);
}

static bool take_figure(Recipe *recipe, const Recipe *stored, const char *path, Source source, Error *error) {
    if (stored->shape != recipe->shape)
        return refuse(error, "%s holds no outline, but a maze of shape %s", path, stored->shape->name);
    recipe_forget(recipe, "from");
    if (!recipe_set(recipe, "traced", stored->traced, source, error))
        return false;
    if (*stored->letters)
        return recipe_set(recipe, "letters", stored->letters, source, error);
    return recipe_set(recipe, "from", stored->from, source, error);
}

static bool read_stored_toy(Recipe *recipe, const InputFile *file, Source source, Error *error) {
    const RecipeSource files = {.file = file, .run_openscad = openscad_run, .output = "./"};
    Recipe stored;
    return recipe_file_read(&files, &stored, error) &&
           take_figure(recipe, &stored, file->name, source, error);
}

bool picture_read(Recipe *recipe, Warnings *warnings, Error *error) {
    if (!names_file_to_read(recipe))
        return true;
    const Source source = recipe_source(recipe, "from");
    memcpy(recipe->picture_path, recipe->from, sizeof recipe->picture_path);
    const char *path = recipe->picture_path;
    if (!os_exists(path) && !strpbrk(path, "./\\"))
        return refuse(error,
                      "--from '%.200s' is not a file, nor one of heart and star; for a name or a number, use "
                      "--letters",
                      path);
    if (!is_stored_toy(path) && os_file_size(path) > SILHOUETTE_MOST_BYTES)
        return refuse(error, "%s is larger than the limit of %d MB for a picture", path, SILHOUETTE_MOST_MB);
    InputFile file = {.name = path};
    const bool done = os_read_file(path, &file.bytes, error) &&
                      (is_stored_toy(path) ? read_stored_toy(recipe, &file, source, error)
                                           : recipe_trace_picture(recipe, &file, source, warnings, error));
    buffer_free(&file.bytes);
    return done;
}

bool picture_read_into_form(const Shape *shape, json_t *values, Warnings *warnings, Error *error) {
    static const char *const fields[] = {"from", "letters", "traced"};
    if (!option_find(shape, "from"))
        return true;
    Recipe recipe = recipe_defaults(shape);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        const char *text = json_string_value(json_object_get(values, fields[i]));
        if (text && *text && !recipe_set(&recipe, fields[i], text, FROM_FLAG, error))
            return false;
    }
    if (!picture_read(&recipe, warnings, error))
        return false;
    for (int i = 0; *recipe.picture_path && i < COUNT_OF(fields); i++)
        json_object_set_new(values, fields[i],
                            json_text(recipe_text(&recipe, option_of(shape, fields[i])).text));
    return true;
}
