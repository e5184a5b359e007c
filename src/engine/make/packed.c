#include "engine/make/packed.h"

#include <string.h>

#include "base/number.h"
#include "design/steps.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "recipe/options.h"

/* The print settings that a toy's recipe asks for, as a recipe for packing. */
static bool printing_of(const Recipe *toy, const Shape *packing, Recipe *printing, Error *error) {
    Design design = {.recipe = *toy};
    Warnings told_when_made = {0};
    *printing = recipe_defaults(packing);
    const bool done = recipe_finish(&design.recipe, &told_when_made, error) && design_lay_out(&design, error);
    FOR_OPTIONS_OF (packing, option) {
        const Option *own = option_find(toy->shape, option->name);
        if (done && own && own->role == ROLE_PRINTING)
            recipe_set(printing, option->name, recipe_text(&design.recipe, own).text, FROM_FILE, error);
    }
    if (done && design.parts.count && design.parts.at[0].walls_begin)
        recipe_set(printing, "walls-begin", MM(design.parts.at[0].walls_begin), FROM_FILE, error);
    design_free(&design);
    return done;
}

static void take_unless_flagged(Recipe *recipe, const Recipe *printing) {
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (recipe_source(printing, option->name) == FROM_FILE &&
            recipe_source(recipe, option->name) != FROM_FLAG) {
            Error never;
            recipe_set(recipe, option->name, recipe_text(printing, option).text, FROM_FILE, &never);
        }
    }
}

/* One object has one value of each setting. */
static void warn_of_differences(const Recipe *kept, const Recipe *other, Warnings *warnings) {
    FOR_OPTIONS_OF (kept->shape, option) {
        if (option->role == ROLE_PRINTING &&
            strcmp(recipe_text(kept, option).text, recipe_text(other, option).text) != 0)
            warn_about_option(warnings, kept, option->name, NULL,
                              "the mazes differ in this, and all now have that of the first");
    }
}

static bool take_printing_of_toys(const StoredToy *toys, int count, Recipe *recipe, Warnings *warnings,
                                  Error *error) {
    Recipe first;
    if (!printing_of(&toys[0].recipe, recipe->shape, &first, error))
        return false;
    for (int i = 1; i < count; i++) {
        Recipe other;
        if (!printing_of(&toys[i].recipe, recipe->shape, &other, error))
            return false;
        warn_of_differences(&first, &other, warnings);
    }
    take_unless_flagged(recipe, &first);
    return true;
}

/* Sets `toy` to the first that the model shows, if it shows any. */
static bool take_printing(const Request *request, const ModelFile *file, Recipe *recipe, Recipe *toy,
                          Warnings *warnings, Error *error) {
    if (request->made_from) {
        *toy = *request->made_from;
        return take_printing_of_toys(&(StoredToy){*toy}, 1, recipe, warnings, error);
    }
    StoredToys found;
    bool done = model_file_find_toys(file, &found, error);
    if (done && found.toys.count > 0) {
        *toy = found.toys.at[0].recipe;
        done = take_printing_of_toys(found.toys.at, found.toys.count, recipe, warnings, error);
    }
    stored_toys_free(&found);
    return done;
}

/* Of its first part. It is 0 where the recipe does not say: for a model that was packed before. */
static int height_of(const Recipe *toy) {
    Design design = {.recipe = *toy};
    Warnings told_when_made = {0};
    Error ignored;
    int height = 0;
    if (recipe_finish(&design.recipe, &told_when_made, &ignored) && design_lay_out(&design, &ignored) &&
        design_has_maze(&design) && design_carve(&design, (Progress){0}, &ignored)) {
        design_build(&design);
        height = (int)lround(design.parts.at[0].size_mm.z * MICRONS_PER_MM);
    }
    design_free(&design);
    return height;
}

static bool has_level_face_at(const Mesh *mesh, int height) {
    const double rounding = 2;
    const double to_microns = MICRONS_PER_MM / mesh_units_per_mm(mesh);
    for (int i = 0; i < mesh->triangles.count; i++) {
        const Triangle *triangle = &mesh->triangles.at[i];
        bool is_level = true;
        for (int corner = 0; corner < 3; corner++)
            is_level &= fabs(mesh->vertices.at[triangle->v[corner]].z * to_microns - height) <= rounding;
        if (is_level && mesh_normal(mesh, triangle).z > 0)
            return true;
    }
    return false;
}

/* The user may have scaled the toy, turned it over or set it on something. */
static void check_floor(const Mesh *mesh, const Recipe *toy, Recipe *recipe, Warnings *warnings) {
    const int floor_height = recipe_value(recipe, option_of(recipe->shape, "walls-begin")).number;
    if (recipe_source(recipe, "walls-begin") != FROM_FILE)
        return;
    /* The floor alone proves little, since a plinth may be just as high. */
    const int top = height_of(toy);
    if (has_level_face_at(mesh, floor_height) && (!top || has_level_face_at(mesh, top)))
        return;
    if (recipe->colour_change && recipe_source(recipe, "colour-change") == FROM_FILE) {
        warn_about_option(warnings, recipe, "colour-change", NULL,
                          "this is left out, since the model no longer has its floor at %s mm; give the "
                          "height at which its walls begin",
                          MM(floor_height));
        recipe_forget(recipe, "colour-change");
    }
    recipe_forget(recipe, "walls-begin");
}

static bool check_change_height(const Mesh *mesh, const Recipe *recipe, Error *error) {
    if (recipe->colour_change && !recipe_is_given(recipe, "walls-begin")) {
        error_set(error, STATUS_REFUSED,
                  "a change of colour needs this height, since the model has no known floor");
        error_set_option(error, "walls-begin", "");
        return false;
    }
    const int change = recipe_value(recipe, option_of(recipe->shape, "walls-begin")).number;
    const int height = (int)lround(mesh_size_mm(mesh).z * MICRONS_PER_MM);
    if (recipe_source(recipe, "walls-begin") == FROM_FLAG && change >= height)
        return refuse_option(error, recipe, "walls-begin", NULL,
                             "the colour would never change, since the model is only %s mm tall", MM(height));
    return true;
}

bool packed_read(const Request *request, Part *part, Recipe *recipe, Warnings *warnings, Error *error) {
    ModelFile file;
    Recipe toy = {0};
    bool done = model_file_read(request->model, request->read_package, &file, warnings, error);
    if (done) {
        part->mesh = file.mesh;
        file.mesh = (Mesh){0};
        part->soundness = soundness_of(&part->mesh);
        done = soundness_is_solid(&part->soundness, error) &&
               take_printing(request, &file, recipe, &toy, warnings, error);
        if (!done)
            error_add_context(error, "%s", request->model->name);
    }
    const bool asks_for_colour = recipe->colour_change || recipe_source(recipe, "colour-change") == FROM_FLAG;
    if (done)
        check_floor(&part->mesh, &toy, recipe, warnings);
    if (done && file.has_own_changes && !asks_for_colour)
        warn(warnings, "the changes of filament and the pauses that a slicer added to %.400s are left out",
             request->model->name);
    model_file_free(&file);
    return done && check_change_height(&part->mesh, recipe, error);
}
