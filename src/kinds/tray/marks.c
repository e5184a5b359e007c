#include "kinds/tray/marks.h"

#include "base/number.h"
#include "maze/grid.h"

static int usual_depth(const TrayPlan *plan) {
    enum {
        MOST_DEPTH = 600
    };
    return MIN(MOST_DEPTH, plan->base / 3);
}

/* Any pit that a printer can make would catch the ball. But a ball never touches the floor within its radius
 * of a wall, so the arrowhead lies there, and points in from the rim. */
Pit start_arrowhead(const TrayPlan *plan, Cell start) {
    const double half_base_per_channel = 0.3; /* what the corner cell of a hex tray has room for */
    const double radius = plan->ball / 2.0;
    const double half_base = fmin(half_base_per_channel * plan->channel, radius);
    const double to_rim = plan->channel / 2.0;
    const double cut_off =
        plan->shape->has_round_rooms ? to_rim - sqrt(to_rim * to_rim - half_base * half_base) : 0;
    const double gap_to_rim = cut_off + half_base / 8;
    const Point2 middle = plan->shape->centre(plan, start);
    const double outward = plan->shape->toward_rim(plan, start);
    const Point2 corners[] = {point_moved(middle, outward, to_rim - radius, 0),
                              point_moved(middle, outward, to_rim - gap_to_rim, -half_base),
                              point_moved(middle, outward, to_rim - gap_to_rim, half_base)};
    Pit pit = {.depth = usual_depth(plan)};
    outline_add_loop(&pit.rim, corners, COUNT_OF(corners));
    outline_add_loop(&pit.bottom, corners, COUNT_OF(corners));
    return pit;
}

/* A cone, cut off where the ball touches its side and its bottom at once. So the ball has no run-up, and
 * stays until the tray is tilted as steeply as the cone. */
Pit goal_dimple(const TrayPlan *plan, Cell goal) {
    const double slope = 25 * PI / 180;
    const double most_radius_per_channel = 0.4;
    const double radius = plan->ball / 2.0;
    const double bottom_radius = radius * tan(slope / 2);
    const double to_hold_ball = radius * (1 - cos(slope));
    const double to_fit_channel = (most_radius_per_channel * plan->channel - bottom_radius) * tan(slope);
    const double wanted = fmax(usual_depth(plan), to_hold_ball);
    Pit pit = {.depth = MIN((int)fmin(wanted, to_fit_channel), plan->base / 2)};

    const double rim_radius = bottom_radius + pit.depth / tan(slope);
    const Point2 middle = plan->shape->centre(plan, goal);
    outline_add_polygon(&pit.rim, middle, rim_radius, circle_sides(rim_radius), 0);
    outline_add_polygon(&pit.bottom, middle, bottom_radius, circle_sides(rim_radius), 0);
    return pit;
}

int deepest_mark(const TrayPlan *plan) {
    Pit dimple = goal_dimple(plan, (Cell){0});
    const int depth = MAX(usual_depth(plan), dimple.depth);
    pit_free(&dimple);
    return depth;
}

void pit_mesh(const Pit *pit, int floor_z, Mesher *mesher) {
    if (pit->depth == 0)
        return;
    relief_slopes(mesher, &pit->rim, floor_z, &pit->bottom, floor_z - pit->depth);
    relief_face(mesher, (const Outline *[]){&pit->bottom}, 1, floor_z - pit->depth, true);
}

void pit_free(Pit *pit) {
    outline_free(&pit->rim);
    outline_free(&pit->bottom);
}
