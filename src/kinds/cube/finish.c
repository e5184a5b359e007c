/* Settles a cube's style, its supports, and the dimensions that follow from its ball. */
#include "kinds/ball.h"
#include "kinds/cube/cube.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

static bool finish_style(Recipe *recipe, Error *error) {
    const bool pva_asked = recipe_is_given(recipe, "supports") && recipe->supports == SUPPORTS_PVA;
    const bool block_asked = recipe_is_given(recipe, "style") && style_is_block(cube_options(recipe)->style);
    /* The solution is made of rods, which overhang in every style. */
    const bool is_body = !recipe_part_is(recipe, PART_SOLUTION);
    if (pva_asked && block_asked && is_body &&
        !recipe_exclude(recipe, "style", "supports", "this style has no overhang for PVA to support", error))
        return false;
    if (!recipe_is_given(recipe, "style"))
        recipe_derive_number(recipe, "style", pva_asked ? STYLE_TUNNEL : STYLE_LATTICE);
    return true;
}

bool cube_finish(Recipe *recipe, Warnings *warnings, Error *error) {
    enum {
        USUAL_DRAIN = 2000
    };
    const CubeOptions *options = cube_options(recipe);
    if (!ball_finish(recipe, warnings, error))
        return false;
    if (!finish_style(recipe, error))
        return false;
    if (recipe_part_is(recipe, PART_CAP) && options->style == STYLE_SKELETON)
        return refuse_option(error, recipe, "part", PART_ALL, "a skeleton has no holes for caps to close");

    const bool makes_cube = recipe_part_is(recipe, PART_ALL) || recipe_part_is(recipe, PART_MAZE);
    const bool has_ceilings = makes_cube && options->style == STYLE_TUNNEL;
    if (!recipe_is_given(recipe, "supports"))
        recipe->supports = has_ceilings ? SUPPORTS_PVA : SUPPORTS_NONE;
    if (has_ceilings && recipe->supports == SUPPORTS_NONE)
        warn_about_option(
            warnings, recipe, "style", "lattice",
            "without PVA the ceilings of a tunnel cube sag, and ordinary supports cannot be taken out");
    if (!recipe_is_given(recipe, "pitch"))
        recipe_derive_number(recipe, "pitch", cube_usual_pitch(recipe));
    if (options->style != STYLE_TUNNEL &&
        !recipe_forbid_flag(recipe, "drain", "only a tunnel cube has drain holes", error))
        return false;
    if (!recipe_is_given(recipe, "drain"))
        recipe_derive_number(recipe, "drain", MIN(USUAL_DRAIN, cube_largest_drain(recipe)));
    return true;
}

/* A .scad that was written with PVA may since have been changed to a style that needs none. */
void cube_reconcile(Recipe *recipe) {
    if (recipe_is_given(recipe, "style") && style_is_block(cube_options(recipe)->style) &&
        !recipe_part_is(recipe, PART_SOLUTION))
        recipe_forget(recipe, "supports");
}
