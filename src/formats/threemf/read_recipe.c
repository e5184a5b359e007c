/* The recipe of a 3MF, for which no mesh is read. */
#include "base/text.h"
#include "formats/threemf/bodies.h"
#include "formats/threemf/read.h"
#include "formats/threemf/scan.h"
#include "formats/threemf/threemf.h"
#include "recipe/stored.h"
#include "recipe/stored_toys.h"

/* The recipe of the whole plate, if no slicer has saved the file since we wrote it. Cura keeps our name as
 * the application, but moves the metadata to the end. */
static const char *original_recipe(const SavedModel *model) {
    const char *application = metadata_value(model->metadata, "Application");
    if (!model->has_metadata_first || !application || !text_loosely_starts_with(application, "Mazesmith"))
        return NULL;
    return metadata_value(model->metadata, RECIPE_METADATA);
}

static bool find_toys(const SavedBodies *bodies, StoredToys *found, Error *error) {
    const char **recipes = NEW(const char *, bodies->count);
    for (int i = 0; i < bodies->count; i++)
        recipes[i] = bodies->at[i].recipe;
    const bool done = stored_toys_find(recipes, bodies->count, found, error);
    free(recipes);
    return done;
}

/* A slicer names a model after its file, and the gallery's are such as Mazesmith-cube.stl. */
static bool is_from_gallery(const SavedBody *body) {
    return body->name && text_loosely_starts_with(body->name, "Mazesmith-") &&
           text_loosely_ends_with(body->name, ".stl");
}

static bool fail_without_recipe(const SavedBodies *bodies, Error *error) {
    for (int i = 0; i < bodies->count; i++) {
        if (is_from_gallery(&bodies->at[i]))
            return fail(
                error,
                "holds no Mazesmith recipe: %.200s is a gallery shape, which is a bare mesh. In "
                "PrusaSlicer choose Help > Show Configuration Folder: mazesmith/used.txt there has the "
                "command for each maze inserted while \"PrusaSlicer with mazes\" ran, the latest last",
                bodies->at[i].name);
    }
    return fail(error,
                "holds no Mazesmith recipe: an STL has none, and a slicer drops it when it saves an older "
                "file, or a part that was renamed. Use the 3MF that Mazesmith wrote, or the command that "
                "it printed");
}

static bool choose_among_bodies(const SavedBodies *bodies, const char *name, Recipe *recipe, Error *error) {
    StoredToys found;
    bool done = find_toys(bodies, &found, error);
    if (done && found.toys.count == 0)
        done = fail_without_recipe(bodies, error);
    const int chosen = done ? stored_toys_choose(&found, name, error) : NO_TOY;
    if (chosen != NO_TOY)
        *recipe = found.toys.at[chosen].recipe;
    stored_toys_free(&found);
    return chosen != NO_TOY;
}

static bool read_whole(ZipReader *package, const char *maze, Recipe *recipe, Error *error) {
    SavedModel model;
    SavedBodies bodies = {0};
    bool done = threemf_scan(package, false, &model, error);
    if (done && !maze && original_recipe(&model))
        done = recipe_from_stored(original_recipe(&model), recipe, error);
    else if (done)
        done = saved_bodies(&model, &bodies, error) && choose_among_bodies(&bodies, maze, recipe, error);
    free(bodies.at);
    saved_model_free(&model);
    return done;
}

bool threemf_read_recipe(const Buffer *bytes, const char *maze, Recipe *recipe, Error *error) {
    ZipReader *package = zip_reader_open(bytes, error);
    if (!package)
        return false;
    SavedModel start = {0};
    bool done = false;
    if (!maze && threemf_scan_start(package, &start) && original_recipe(&start))
        done = recipe_from_stored(original_recipe(&start), recipe, error);
    else
        done = read_whole(package, maze, recipe, error);
    saved_model_free(&start);
    zip_reader_close(package);
    return done;
}

bool threemf_find_toys(const Buffer *bytes, StoredToys *found, Error *error) {
    ZipReader *package = zip_reader_open(bytes, error);
    if (!package)
        return false;
    SavedModel model;
    SavedBodies bodies = {0};
    const bool done = threemf_scan(package, false, &model, error) && saved_bodies(&model, &bodies, error) &&
                      find_toys(&bodies, found, error);
    free(bodies.at);
    saved_model_free(&model);
    zip_reader_close(package);
    return done;
}
