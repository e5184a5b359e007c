#include "kinds/tray/plan.h"

#include "base/arithmetic.h"
#include "base/limits.h"
#include "base/number.h"
#include "kinds/tray/lid.h"
#include "kinds/tray/shape.h"
#include "maze/algorithms.h"
#include "recipe/complaints.h"

int advised_length(int microns) {
    return round_up_to(microns, ADVICE_STEP);
}

bool refuse_as_cramped(TrayPlan *plan, Error *error) {
    plan->is_cramped = true;
    return refuse(error, "the tray is too small for its ball and its screws");
}

bool refuse_large_diameter(const Recipe *recipe, int most, Error *error) {
    return refuse_option(error, recipe, "diameter", MM(round_down_to(most, MICRONS_PER_MM)),
                         "with this ball it gives more than the limit of %d cells", MAX_FLAT_CELLS);
}

/* Halves, such as those of cos(60), go the same way on every system, whatever the last bit of its cosine. */
static int nearest_micron(double length) {
    const double past_half = 0.5001;
    return (int)floor(length + past_half);
}

Point2 point_moved(Point2 from, double angle, double ahead, double left) {
    return (Point2){from.x + nearest_micron(ahead * cos(angle) - left * sin(angle)),
                    from.y + nearest_micron(ahead * sin(angle) + left * cos(angle))};
}

Point2 point_between(Point2 a, Point2 b, int part, int whole) {
    return (Point2){a.x + (int)lround((double)(b.x - a.x) * part / whole),
                    a.y + (int)lround((double)(b.y - a.y) * part / whole)};
}

static bool has_room_for_a_maze(const Grid *grid) {
    int on_border = 0;
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (grid->cells.at[cell].on_border)
            on_border++;
    }
    return on_border >= 2 && grid_is_connected(grid);
}

bool tray_try_plan(const Recipe *recipe, TrayPlan *plan, Grid *grid, Error *error) {
    const TrayShape *shape = recipe->shape->variant;
    const Lid *lid = lid_chosen(tray_options(recipe)->lid);
    const int channel = recipe->ball + recipe->clearance;
    *plan = (TrayPlan){.shape = shape,
                       .lid = lid,
                       .ball = recipe->ball,
                       .channel = channel,
                       .narrow_doors = algorithm_named(algorithm_name(recipe->algorithm))->has_pattern,
                       .wall = recipe->wall,
                       .base = tray_options(recipe)->base,
                       .height = tray_options(recipe)->base + channel,
                       .pitch = channel + recipe->wall,
                       .goal_room = channel,
                       .screw = screw_size(tray_options(recipe)->screw),
                       .screw_count = lid->has_screws ? tray_options(recipe)->screws : 0};
    if (!shape->plan(recipe, plan, error) || !lid->plan(recipe, plan, error))
        return false;

    grid_free(grid);
    *grid = shape->grid(plan);
    if (!has_room_for_a_maze(grid))
        return refuse_as_cramped(plan, error);
    return true;
}
