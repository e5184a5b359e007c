#include "kinds/cube/cube.h"

bool cube_is_ornament(const Recipe *recipe) {
    return recipe_part_is(recipe, PART_SOLUTION) || cube_options(recipe)->style == STYLE_SKELETON;
}

int cube_exit_of(const Design *design) {
    return cube_exit_heading(design->plan, design->grid.cells.at[design->maze.goal]);
}
