#include "desktop/prusa/maze_kinds.h"

#include <string.h>

#include "base/text.h"
#include "design/steps.h"
#include "desktop/openscad.h"
#include "desktop/prusa/data_folder.h"
#include "desktop/prusa/kind_name.h"
#include "desktop/record.h"
#include "engine/make/job.h"
#include "formats/recipe_file.h"
#include "formats/scad/presets.h"
#include "os/os.h"
#include "recipe/conflicts.h"
#include "recipe/profile.h"
#include "recipe/stored.h"

/* Of the files that `plugin add` writes, which hold a stored recipe and nothing else. */
#define OWN_EXTENSION ".recipe"
#define REMOVED_FOLDER PRUSA_FAVOURITES "/removed"

/* ---- From a recipe to a kind ---- */

static void start_as_a_form(Recipe *recipe) {
    FOR_OPTIONS_OF (recipe->shape, option) {
        Error never;
        if (option->start && !recipe_is_given(recipe, option->name))
            recipe_set(recipe, option->name, option->start, FROM_PROFILE, &never);
    }
}

static bool can_be_laid_out(const Recipe *recipe, Error *error) {
    const char *const bare_mesh = ".stl";
    Request request = {.recipe = *recipe, .outputs = &bare_mesh, .output_count = 1};
    Job job = {0};
    bool done =
        recipe_set(&request.recipe, "seed", "1", FROM_FLAG, error) && job_prepare(&job, &request, error);
    if (done && (plate_has_overhangs(&job.plate, OVERHANGS_SOLUBLE) ||
                 plate_has_overhangs(&job.plate, OVERHANGS_SLICER)))
        done = refuse(error, "this maze needs supports, which a gallery shape cannot carry; make it with "
                             "--open prusa instead");
    job_free(&job);
    return done;
}

bool recipe_make_kind(Recipe *recipe, Error *error) {
    if (!shape_has(recipe->shape, IS_TOY))
        return refuse_shape(recipe->shape->name, error);
    static const char *const not_of_a_kind[] = {"seed", "count", "skip", "every-seed", "names", "slicer"};
    for (int i = 0; i < COUNT_OF(not_of_a_kind); i++)
        recipe_forget(recipe, not_of_a_kind[i]);
    if (!recipe_is_given(recipe, "difficulty")) /* it may have been picked along with the seed */
        recipe_forget(recipe, "difficulty");
    start_as_a_form(recipe);
    Warnings ignored = {0};
    return recipe_set(recipe, "part", "all", FROM_FILE, error) && recipe_finish(recipe, &ignored, error) &&
           can_be_laid_out(recipe, error);
}

/* ---- The list ---- */

const MazeKind *maze_kinds_named(const MazeKinds *kinds, const char *name) {
    for (int i = 0; i < kinds->list.count; i++) {
        if (kind_names_clash(name, kinds->list.at[i].name))
            return &kinds->list.at[i];
    }
    return NULL;
}

const MazeKind *maze_kinds_with(const MazeKinds *kinds, const Recipe *recipe) {
    char *wanted = recipe_stored_text(recipe);
    const MazeKind *found = NULL;
    for (int i = 0; !found && i < kinds->list.count; i++) {
        char *stored = recipe_stored_text(&kinds->list.at[i].recipe);
        if (kinds->list.at[i].file && strcmp(stored, wanted) == 0)
            found = &kinds->list.at[i];
        free(stored);
    }
    free(wanted);
    return found;
}

/* Takes over `stem`, and numbers it if a kind has that name. */
static char *unused_name(const MazeKinds *kinds, char *stem) {
    char *name = copy_string(stem);
    for (int number = 2; maze_kinds_named(kinds, name); number++) {
        free(name);
        name = format_string("%s_%d", stem, number);
    }
    free(stem);
    return name;
}

/* A kind keeps its name while others come and go. `plugin add` has chosen one and called its file so. Any
 * other file's kind gets one that depends on its recipe alone. */
static char *lasting_name(const Recipe *recipe, const char *file) {
    char *chosen = text_loosely_ends_with(file, OWN_EXTENSION) ? kind_name_in_file_name(recipe, file) : NULL;
    return chosen ? chosen : kind_name_with_checksum(recipe);
}

/* A second file of the same kind gets a row with the first one's name, so that removing the kind finds both.
 */
static void add_favourite(MazeKinds *kinds, const Recipe *recipe, const char *file) {
    const MazeKind *same = maze_kinds_with(kinds, recipe);
    char *name = same ? copy_string(same->name) : unused_name(kinds, lasting_name(recipe, file));
    PUSH(kinds->list, (MazeKind){name, *recipe, copy_string(file)});
}

void maze_kinds_free(MazeKinds *kinds) {
    for (int i = 0; i < kinds->list.count; i++) {
        free(kinds->list.at[i].name);
        free(kinds->list.at[i].file);
    }
    free(kinds->list.at);
    names_free(&kinds->problems);
    free(kinds->listing);
}

/* ---- Reading the favourites ---- */

static char *favourite_path(const char *folder, const char *file) {
    char *name = format_string(PRUSA_FAVOURITES "/%s", file);
    char *path = path_join(folder, name);
    free(name);
    return path;
}

static Names favourite_files(const char *folder) {
    static const char *const extensions[] = {OWN_EXTENSION, ".3mf", ".scad", ".json"};
    char *path = path_join(folder, PRUSA_FAVOURITES);
    Names all = os_list_folder(path);
    Names files = {0};
    for (int i = 0; i < all.count; i++) {
        for (int j = 0; j < COUNT_OF(extensions); j++) {
            if (all.at[i][0] != '.' && text_loosely_ends_with(all.at[i], extensions[j]))
                PUSH(files, copy_string(all.at[i]));
        }
    }
    names_free(&all);
    free(path);
    return files;
}

static char *listing_of(const char *folder) {
    Names files = favourite_files(folder);
    Buffer listing = {0};
    buffer_add_text(&listing, "");
    for (int i = 0; i < files.count; i++) {
        char *path = favourite_path(folder, files.at[i]);
        buffer_printf(&listing, "%s/%lld/", files.at[i], os_file_size(path));
        free(path);
    }
    names_free(&files);
    return listing.data;
}

bool maze_kinds_are_outdated(const MazeKinds *kinds, const char *folder) {
    char *listing = listing_of(folder);
    const bool differs = strcmp(listing, kinds->listing) != 0;
    free(listing);
    return differs;
}

static bool read_recipe(const RecipeSource *source, Recipe *recipe, Error *error) {
    const InputFile *file = source->file;
    const bool is_own = text_loosely_ends_with(file->name, OWN_EXTENSION);
    if (!is_own && !recipe_file_read(source, recipe, error))
        return false;
    const bool done = (!is_own || recipe_from_stored(buffer_text(&file->bytes), recipe, error)) &&
                      recipe_make_kind(recipe, error);
    if (!done)
        error_add_context(error, "%s", file->name);
    return done;
}

static void take_recipe(MazeKinds *kinds, const RecipeSource *source) {
    Recipe recipe;
    Error error;
    if (read_recipe(source, &recipe, &error))
        add_favourite(kinds, &recipe, path_file_name(source->file->name));
    else
        PUSH(kinds->problems, copy_string(error_line(&error).text));
}

/* Each preset is a kind. OpenSCAD keeps those of design.scad in design.json. */
static void take_presets(MazeKinds *kinds, RecipeSource source) {
    const char *path = source.file->name;
    char *design_path = format_string("%.*s.scad", (int)(strlen(path) - strlen(".json")), path);
    InputFile design = {.name = design_path};
    Error missing;
    if (os_read_file(design_path, &design.bytes, &missing))
        source.beside = &design;
    Presets presets = {0};
    Error told_by_take_recipe;
    if (!presets_read(source.file, &presets, &told_by_take_recipe) || !json_object_size(presets.sets))
        take_recipe(kinds, &source);
    for (void *at = json_object_iter(presets.sets); at; at = json_object_iter_next(presets.sets, at)) {
        source.preset = json_object_iter_key(at);
        take_recipe(kinds, &source);
    }
    presets_free(&presets);
    buffer_free(&design.bytes);
    free(design_path);
}

static void take_file(MazeKinds *kinds, const char *folder, const char *name) {
    char *path = favourite_path(folder, name);
    char *record = path_join(folder, PRUSA_RECORD);
    const bool has_presets = text_loosely_ends_with(name, ".json");
    /* OpenSCAD needs a whole path, and leaves its temporary files beside our record, outside the favourites.
     */
    InputFile file = {.name = has_presets || text_loosely_ends_with(name, ".scad") ? path : name};
    const RecipeSource source = {.file = &file, .run_openscad = openscad_run, .output = record};
    Error error;
    if (!os_read_file(path, &file.bytes, &error))
        PUSH(kinds->problems, copy_string(error_line(&error).text));
    else if (has_presets)
        take_presets(kinds, source);
    else
        take_recipe(kinds, &source);
    buffer_free(&file.bytes);
    free(record);
    free(path);
}

static void add_own_kind(MazeKinds *kinds, const char *name, Recipe recipe) {
    Error not_for_a_gallery;
    if (recipe_make_kind(&recipe, &not_for_a_gallery))
        PUSH(kinds->list, (MazeKind){copy_string(name), recipe});
}

MazeKinds maze_kinds_read(const char *folder) {
    MazeKinds kinds = {.listing = listing_of(folder)};
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++)
        add_own_kind(&kinds, shape->name, recipe_defaults(shape));
    for (const Purpose *purpose = PURPOSES; purpose->name; purpose++)
        add_own_kind(&kinds, purpose->name, purpose_recipe(purpose));
    Names files = favourite_files(folder);
    /* Ours come first, so that no file of the user's takes one of their names. */
    for (int i = 0; i < files.count; i++)
        if (text_loosely_ends_with(files.at[i], OWN_EXTENSION))
            take_file(&kinds, folder, files.at[i]);
    for (int i = 0; i < files.count; i++)
        if (!text_loosely_ends_with(files.at[i], OWN_EXTENSION))
            take_file(&kinds, folder, files.at[i]);
    names_free(&files);
    return kinds;
}

/* ---- Changing the favourites ---- */

/* `inner` is from the data folder. */
static char *unused_path(const char *folder, const char *inner, const char *stem, const char *extension) {
    for (int number = 1;; number++) {
        char *name = number == 1 ? format_string("%s/%s%s", inner, stem, extension)
                                 : format_string("%s/%s_%d%s", inner, stem, number, extension);
        char *path = path_join(folder, name);
        free(name);
        if (!os_exists(path))
            return path;
        free(path);
    }
}

bool favourite_save(const char *folder, const MazeKinds *kinds, const Recipe *recipe, Error *error) {
    char *name = unused_name(kinds, kind_name(recipe));
    char *path = unused_path(folder, PRUSA_FAVOURITES, name, OWN_EXTENSION);
    char *text = recipe_stored_text(recipe);
    const bool done = write_with_folder(path, text, strlen(text), error);
    free(text);
    free(path);
    free(name);
    return done;
}

static bool move_to_removed(const char *folder, const char *path, Warnings *warnings, Error *error) {
    char *stem = copy_string(path_file_name(path));
    *strrchr(stem, '.') = '\0';
    char *removed_folder = path_join(folder, REMOVED_FOLDER);
    char *new_path = unused_path(folder, REMOVED_FOLDER, stem, strrchr(path, '.'));
    const bool done = os_make_folder(removed_folder, error) && os_rename(path, new_path, error);
    if (done)
        warn(warnings, "your file is kept as %s", new_path);
    free(new_path);
    free(removed_folder);
    free(stem);
    return done;
}

static bool holds_other_kinds(const MazeKinds *kinds, const MazeKind *kind) {
    for (const MazeKind *other = kinds->list.at; other < kinds->list.at + kinds->list.count; other++) {
        if (other->file && strcmp(other->file, kind->file) == 0 && strcmp(other->name, kind->name) != 0)
            return true;
    }
    return false;
}

bool favourite_remove(const char *folder, const MazeKinds *kinds, const MazeKind *kind, Warnings *warnings,
                      Error *error) {
    char *path = favourite_path(folder, kind->file);
    bool done = true;
    if (holds_other_kinds(kinds, kind))
        done = refuse(error, "%s is one of several presets in %.600s; delete that preset in OpenSCAD",
                      kind->name, path);
    else if (text_loosely_ends_with(kind->file, OWN_EXTENSION))
        done = os_remove(path, error);
    else if (os_exists(path))
        done = move_to_removed(folder, path, warnings, error);
    free(path);
    return done;
}
