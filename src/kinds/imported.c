/* A model of the user's, to be packed with print settings. The engine reads its mesh into the one part. */
#include "design/kind.h"
#include "geometry/support.h"
#include "recipe/conflicts.h"

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    (void)warnings, (void)error;
    if (recipe_source(recipe, "walls-begin") == FROM_FLAG &&
        recipe_source(recipe, "colour-change") != FROM_FLAG)
        recipe->colour_change = true;
    if (!recipe_is_given(recipe, "supports"))
        recipe->supports = SUPPORTS_NONE;
    return true;
}

static bool lay_out(Design *design, Error *error) {
    enum {
        ANY_SHELLS = 0
    };
    (void)error;
    const bool has_pva = design->recipe.supports == SUPPORTS_PVA;
    design_add_part(design, "", ANY_SHELLS, has_pva ? OVERHANGS_SOLUBLE : OVERHANGS_NONE);
    return true;
}

static void build(Design *design) {
    Part *part = &design->parts.at[0];
    if (part->needs_support_body)
        support_box(&part->mesh, &part->support);
}

static int walls_begin(const Design *design) {
    return recipe_is_given(&design->recipe, "walls-begin") ? design->recipe.walls_begin : 0;
}

const Kind IMPORTED_KIND = {.finish = finish, .lay_out = lay_out, .build = build, .walls_begin = walls_begin};
