#include "cli/inputs.h"

#include <string.h>

#include "base/text.h"
#include "cli/console.h"
#include "cli/picture.h"
#include "container/zip_read.h"
#include "design/remedies.h"
#include "design/seeds.h"
#include "design/steps.h"
#include "os/os.h"
#include "recipe/command.h"
#include "recipe/names.h"
#include "recipe/profile.h"
#include "slicers/project_steps.h"

bool input_read(const char *path, InputFile *file, Error *error) {
    *file = (InputFile){.name = path};
    return os_read_file(path, &file->bytes, error);
}

static bool is_large_zip(const char *path) {
    enum {
        SIGNATURE_SIZE = 4
    };
    if (os_file_size(path) <= MAX_INPUT_BYTES)
        return false;
    Buffer start = {0};
    Error unreadable;
    const bool is_zip = os_read_start(path, SIGNATURE_SIZE, &start, &unreadable) && has_zip_signature(&start);
    buffer_free(&start);
    return is_zip;
}

bool input_read_settings(const char *path, InputFile *file, Error *error) {
    if (!is_large_zip(path))
        return input_read(path, file, error);
    *file = (InputFile){.name = path};
    return os_read_start(path, SIZE_MAX, &file->bytes, error);
}

static bool read_profile(const char *name, InputFile *file, Error *error) {
    *file = (InputFile){.name = name};
    if (profile_built_in(name, &file->bytes) || input_read(name, file, error))
        return true;
    const bool looks_like_path = strpbrk(name, "./\\") != NULL;
    if (!looks_like_path)
        error_set(error, STATUS_REFUSED,
                  "--profile '%s' is not a file, nor one of solid, draft, pva, child, key-ring, cash-box and "
                  "collector",
                  name);
    return false;
}

static bool apply_profile(const char *name, Recipe *recipe, Error *error) {
    if (!profile_suits(name, recipe->shape, error))
        return false;
    InputFile file;
    const bool done = read_profile(name, &file, error) && profile_apply(&file, FROM_PROFILE, recipe, error);
    buffer_free(&file.bytes);
    return done;
}

/* It goes on after a wrong flag, so that the remedies for that are tried with all the others. */
static bool take_flags(const Arguments *arguments, Recipe *recipe, Error *error) {
    bool done = true;
    for (int i = 0; i < arguments->flags.count; i++) {
        const Flag *flag = &arguments->flags.at[i];
        Error later;
        if (!recipe_set(recipe, flag->name, flag->value, FROM_FLAG, done ? error : &later))
            done = false;
    }
    if (!done && recipe->shape->kind)
        remedies_try(error, recipe, recipe_lays_out, NULL);
    return done;
}

static bool read_labels(const char *path, Recipe *recipe, Warnings *warnings, Error *error) {
    InputFile file = {0};
    const bool done =
        !path || (input_read(path, &file, error) && recipe_read_names(recipe, &file, warnings, error));
    buffer_free(&file.bytes);
    return done;
}

bool input_toy(const Arguments *arguments, const Shape *shape, const Recipe *stored, Recipe *recipe,
               Warnings *warnings, Error *error) {
    *recipe = recipe_defaults(shape);
    const char *profile = arguments_value(arguments, "profile");
    if (profile && shape_has(shape, IS_PRINTED) && !apply_profile(profile, recipe, error))
        return false;
    if (stored)
        recipe_take_stored(recipe, stored);
    if (!take_flags(arguments, recipe, error) || !picture_read(recipe, warnings, error) ||
        !read_labels(arguments_value(arguments, "labels"), recipe, warnings, error))
        return false;
    if (!recipe_lacks_seed(recipe))
        return true;
    recipe_bring_up_to_date(recipe, warnings);
    return recipe_pick_seed(recipe, os_entropy(), error);
}

bool input_recipe(const Arguments *arguments, const Shape *shape, const Recipe *stored, Recipe *recipe,
                  Error *error) {
    Warnings warnings = {0};
    const bool done = input_toy(arguments, shape, stored, recipe, &warnings, error);
    console_warnings(&warnings);
    return done;
}

void warn_if_project_is_left_out(const InputFile *file, const Arguments *arguments, Warnings *warnings) {
    bool writes_3mf = arguments->outputs.count == 0;
    for (int i = 0; i < arguments->outputs.count; i++)
        writes_3mf |= text_loosely_ends_with(arguments->outputs.at[i], ".3mf");
    if (!writes_3mf || arguments_value(arguments, "project") || !holds_project(file))
        return;
    Buffer flag = {0};
    command_add_flag(&flag, "project", file->name);
    warn(warnings, "the printer and the settings in %.300s are left out; to keep them, add%.400s", file->name,
         flag.data);
    buffer_free(&flag);
}
