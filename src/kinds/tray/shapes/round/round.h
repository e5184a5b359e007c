/* What the files of the round tray share: places in its rings. Rings count from 0, next to the hub. Angles
 * are in radians, anticlockwise from +x. */
#pragma once

#include "base/number.h"
#include "kinds/tray/shape.h"
#include "maze/grid.h"

/* A cell's two ends. */
enum {
    CLOCKWISE_END = 0,
    ANTICLOCKWISE_END = 1
};

static inline int ring_inner_radius(const TrayPlan *plan, int ring) {
    return plan->hub + plan->wall + ring * plan->pitch;
}

static inline Point2 on_circle(double radius, double angle) {
    return (Point2){steady_round(radius * cos(angle)), steady_round(radius * sin(angle))};
}

/* `halves` counts half cells anticlockwise, in a ring of `count` cells. */
static inline double ray_angle(const TrayPlan *plan, int halves, int count) {
    return PI * halves / count - PI / plan->outer_cells;
}

static inline double middle_angle(const TrayPlan *plan, Cell cell) {
    return ray_angle(plan, 2 * cell.x + 1, cell.z);
}

/* The points that cut an arc into `steps` chords, without its two ends. */
static inline void add_chords(Polyline *line, double radius, double from, double to, int steps) {
    for (int i = 1; i < steps; i++)
        PUSH(*line, on_circle(radius, from + (to - from) * i / steps));
}

/* The members of ROUND_TRAY that floor.c and path.c hold. */
void round_add_floor(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Tiles *tiles);
Point2 round_centre(const TrayPlan *plan, Cell cell);
void round_add_turns(const TrayPlan *plan, const Grid *grid, int before, int cell, int after, Polyline *path);
void round_link_track(const TrayPlan *plan, const Grid *grid, const bool *open, Track *track);
