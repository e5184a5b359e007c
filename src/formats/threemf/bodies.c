#include "formats/threemf/bodies.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "formats/threemf/threemf.h"

/* How the recipe starts, in a name that file_object_name_with_recipe() made. */
#define RECIPE_IN_NAME " {\"format\""

/* A few nested groups can stand for billions of copies. */
enum {
    DEEPEST = 32,
    MOST_PLACINGS = 200000
};

typedef struct {
    const SavedModel *model;
    SavedBodies *bodies;
    int placings, meshes;
    int64_t triangles, vertices;
} Listing;

/* What is said of a group holds for all that is in it, unless that is only "print it". */
static void apply_marking(SavedBody *body, const Marking *marking) {
    if (body->use == USE_PRINTED)
        body->use = marking->use;
    if (!marking->name)
        return;
    body->name = marking->name;
    const char *recipe = strstr(marking->name, RECIPE_IN_NAME);
    if (recipe)
        body->recipe = recipe + 1;
}

/* Where a triangle of the file lies once the collapsed ones before it are gone. */
static int place_of_triangle(const SavedObject *object, int triangle) {
    int low = 0;
    int high = object->collapsed.count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (object->collapsed.at[middle] < triangle)
            low = middle + 1;
        else
            high = middle;
    }
    return triangle - low;
}

static void add_run(Listing *listing, SavedBody body, int first, int end) {
    body.first = place_of_triangle(body.object, first);
    body.count = place_of_triangle(body.object, end) - body.first;
    PUSH(*listing->bodies, body);
}

/* Triangles that no volume claims are printed by other slicers. They join the volume before them if that is
 * printed, since they are most likely an edit of it. A recipe of the whole object goes to its first volume.
 */
static void add_volumes(Listing *listing, SavedBody whole) {
    const SavedObject *object = whole.object;
    const int count = object->triangle_count;
    int next = 0;
    for (int i = 0; i < object->volumes.count; i++) {
        const Volume *volume = &object->volumes.at[i];
        const int first = CLAMP(volume->first, next, count);
        if (first > next)
            add_run(listing, whole, next, first);
        SavedBody body = whole;
        apply_marking(&body, &volume->marking);
        next = volume->last < count ? MAX(volume->last + 1, first) : count;
        if (volume->marking.use == USE_PRINTED) {
            const bool is_last = i == object->volumes.count - 1;
            next = is_last ? count : CLAMP(volume[1].first, next, count);
        }
        add_run(listing, body, first, next);
        whole.recipe = NULL;
    }
    if (next < count || object->volumes.count == 0)
        add_run(listing, whole, next, count);
}

static bool add_mesh(Listing *listing, SavedBody body, Error *error) {
    listing->triangles += body.object->triangle_count;
    listing->vertices += body.object->vertex_count;
    if (MAX(listing->triangles, listing->vertices) > MAX_READ_TRIANGLES)
        return fail(error, "its objects add up to more than the limit of %d triangles", MAX_READ_TRIANGLES);
    const char *own_recipe = metadata_value(body.object->metadata, RECIPE_METADATA);
    if (own_recipe)
        body.recipe = own_recipe;
    body.mesh = -1;
    if (saved_has_mesh(body.object))
        body.mesh = listing->meshes++;
    add_volumes(listing, body);
    return true;
}

/* `body` holds what has been said so far, on the way down from the build. */
static bool add_placing(Listing *listing, const Placing *placing, SavedBody body, int depth, Error *error) {
    const SavedObject *object = &listing->model->objects.at[placing->object];
    listing->placings += 1 + object->volumes.count;
    if (depth > DEEPEST || listing->placings > MOST_PLACINGS)
        return fail(error, "its components are nested too deeply, or are too many");
    if (object->triangle_count > 0 && object->components.count > 0)
        return fail(error, "object %d has both a mesh and components", object->id);
    body.object = object;
    if (depth == 0)
        body.item_object = object;
    if (object->name)
        body.name = object->name;
    apply_marking(&body, &placing->marking);
    apply_marking(&body, &object->marking);
    if (object->components.count == 0)
        return add_mesh(listing, body, error);
    for (int i = 0; i < object->components.count; i++) {
        if (!add_placing(listing, &object->components.at[i], body, depth + 1, error))
            return false;
    }
    return true;
}

/* In format 1 only the model has a recipe. Cura saves that of the last file that it loaded, whatever is on
 * the plate, so it counts only if the first object is not named as another maze. */
static void give_model_recipe(const SavedModel *model, SavedBodies *bodies) {
    if (metadata_value(model->metadata, OBJECT_RECIPES_METADATA))
        return;
    SavedBody *first = NULL;
    for (int i = bodies->count - 1; i >= 0; i--) {
        if (bodies->at[i].recipe)
            return;
        if (bodies->at[i].use == USE_PRINTED)
            first = &bodies->at[i];
    }
    if (!first)
        return;
    const char *title = metadata_value(model->metadata, "Title");
    const char *name = first->object->name;
    if (title && name && text_loosely_starts_with(name, "maze-") && !text_loosely_starts_with(name, title))
        return;
    first->recipe = metadata_value(model->metadata, RECIPE_METADATA);
}

bool saved_bodies(const SavedModel *model, SavedBodies *bodies, Error *error) {
    Listing listing = {.model = model, .bodies = bodies};
    for (int i = 0; i < model->build.count; i++) {
        if (!add_placing(&listing, &model->build.at[i], (SavedBody){0}, 0, error))
            return false;
    }
    give_model_recipe(model, bodies);
    return true;
}
