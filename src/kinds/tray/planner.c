#include "kinds/tray/planner.h"

#include "base/arithmetic.h"
#include "kinds/tray/lid.h"
#include "kinds/tray/shape.h"
#include "maze/algorithms.h"

static bool has_room_for_a_maze(const Grid *grid) {
    int on_border = 0;
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (grid->cells.at[cell].on_border)
            on_border++;
    }
    return on_border >= 2 && grid_is_connected(grid);
}

/* The chamfer at the foot makes up for elephant's foot, or is the one that the lid hooks under. The one at
 * the top leaves most of a wall for a sheet to lie on, and may be larger where lips widen the rim. */
static void plan_chamfers(TrayPlan *plan) {
    enum {
        USUAL = 400,
        MOST_WITH_LIPS = 800,
        PERCENT_OF_WALL = 30,
        FOOT_SLOPE_PERCENT = 95 /* so that rounding leaves it steeper than 45 degrees */
    };
    plan->foot_chamfer = plan->lid->chamfer ? plan->lid->chamfer : MIN(USUAL, plan->base / 2);
    plan->foot_inset =
        plan->lid->chamfer ? plan->lid->chamfer : percent_of(plan->foot_chamfer, FOOT_SLOPE_PERCENT);
    const int wanted = plan->lid->has_sheet ? MIN(USUAL, percent_of(plan->wall, PERCENT_OF_WALL))
                                            : MIN(MOST_WITH_LIPS, plan->wall / 2);
    plan->top_chamfer = MIN(wanted, (plan->height - plan->base) / 4);
}

bool tray_try_plan(const Recipe *recipe, TrayPlan *plan, Grid *grid, Error *error) {
    const TrayOptions *options = tray_options(recipe);
    const TrayShape *shape = recipe->shape->variant;
    const Lid *lid = lid_chosen(options->lid);
    const int channel = recipe->ball + recipe->clearance;
    *plan = (TrayPlan){.shape = shape,
                       .lid = lid,
                       .ball = recipe->ball,
                       .channel = channel,
                       .narrow_doors = algorithm_named(algorithm_name(recipe->algorithm))->has_pattern,
                       .wall = recipe->wall,
                       .base = options->base,
                       .height = options->base + channel,
                       .pitch = channel + recipe->wall,
                       .goal_room = channel,
                       .screw = screw_size(options->screw),
                       .screw_count = lid->has_screws ? options->screws : 0};
    if (!shape->plan(recipe, plan, error) || !lid->plan(recipe, plan, error))
        return false;
    plan_chamfers(plan);

    grid_free(grid);
    *grid = shape->grid(plan);
    if (!has_room_for_a_maze(grid))
        return refuse_as_cramped(plan, error);
    return true;
}

void tray_plan_free(TrayPlan *plan) {
    if (plan->shape->free_plan)
        plan->shape->free_plan(plan);
}
