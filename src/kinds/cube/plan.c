#include "kinds/cube/plan.h"

#include <stdint.h>

#include "base/arithmetic.h"
#include "base/limits.h"
#include "base/number.h"
#include "recipe/complaints.h"

bool style_is_block(int style) {
    return style == STYLE_LATTICE || style == STYLE_SOLID;
}

static int passage_radius(const Recipe *recipe) {
    return divide_rounding_up(recipe->ball + recipe->clearance, 2);
}

/* A pointed ceiling over a round space makes a passage a quarter higher than it is wide. */
static int pitch_for_pointed_ceiling(const Recipe *recipe) {
    const int width = 2 * passage_radius(recipe);
    return width + divide_rounding_up(width, 4) + recipe->wall;
}

static int tube_diameter(const Recipe *recipe) {
    return 2 * (passage_radius(recipe) + recipe->wall);
}

/* Neighbouring tubes stand a wall's thickness apart. */
int cube_usual_pitch(const Recipe *recipe) {
    return MAX(tube_diameter(recipe) + recipe->wall, pitch_for_pointed_ceiling(recipe));
}

static int least_pitch(const Recipe *recipe) {
    enum {
        GAP_BETWEEN_TUBES = 400
    };
    if (style_is_block(cube_options(recipe)->style))
        return MAX(tube_diameter(recipe), pitch_for_pointed_ceiling(recipe));
    return tube_diameter(recipe) + GAP_BETWEEN_TUBES;
}

/* A drain must hold the ball in, and leave some of its node standing. */
int cube_largest_drain(const Recipe *recipe) {
    enum {
        PERCENT_OF_BALL = 70
    };
    return MIN(percent_of(recipe->ball, PERCENT_OF_BALL), passage_radius(recipe));
}

static bool check_cells(const Recipe *recipe, const CubePlan *plan, Error *error) {
    const Extent cells = plan->cells;
    const int64_t count = (int64_t)cells.x * cells.y * cells.z;
    const int64_t most_in_a_row = MAX(MAX(cells.x, cells.y), cells.z);
    if (count < 2)
        return refuse_option(error, recipe, "cells", "2",
                             "one cell has no room for both an entrance and an exit");
    if (count > MAX_CUBE_CELLS)
        return refuse_option(error, recipe, "cells", "40", "this is past the limit of %d cells",
                             MAX_CUBE_CELLS);
    if (most_in_a_row * plan->pitch > MAX_SIDE)
        return refuse_option(error, recipe, "cells", NULL,
                             "this is longer than the limit of %s mm, which holds %d cells each way",
                             MM(MAX_SIDE), MAX_SIDE / plan->pitch);
    return true;
}

bool cube_plan(const Recipe *recipe, CubePlan *plan, Error *error) {
    enum {
        /* A tunnel is made of flat faces, whose middles cut into its round space. */
        MOST_BALL_PER_CLEARANCE = 16
    };
    const CubeOptions *options = cube_options(recipe);
    *plan = (CubePlan){.cells = options->cells,
                       .pitch = round_up_to(options->pitch, 2),
                       .wall = recipe->wall,
                       .radius = passage_radius(recipe),
                       .ball = recipe->ball,
                       .drain = options->drain};
    if (!check_cells(recipe, plan, error))
        return false;

    const bool is_tunnel = options->style == STYLE_TUNNEL;
    const int least_clearance = divide_rounding_up(recipe->ball, MOST_BALL_PER_CLEARANCE);
    if (is_tunnel && recipe->clearance < least_clearance)
        return refuse_option(error, recipe, "clearance", MM(least_clearance),
                             "this is too small for a ball of %s mm in a tunnel", MM(recipe->ball));
    if (options->pitch < least_pitch(recipe))
        return refuse_option(error, recipe, "pitch", MM(least_pitch(recipe)),
                             "this is too small for a ball of %s mm and walls of %s mm", MM(recipe->ball),
                             MM(recipe->wall));
    if (is_tunnel && options->drain > cube_largest_drain(recipe))
        return refuse_option(error, recipe, "drain", MM(cube_largest_drain(recipe)),
                             "this is too large for a ball of %s mm", MM(recipe->ball));
    return true;
}
