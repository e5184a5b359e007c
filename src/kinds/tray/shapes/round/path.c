/* Paths along the middle of a round tray's channels. */
#include "kinds/tray/shape.h"
#include "kinds/tray/shapes/round/round.h"
#include "maze/grid.h"

static double middle_radius(const TrayPlan *plan, Cell cell) {
    return cell.y == HUB_RING ? 0 : ring_inner_radius(plan, cell.y) + plan->channel / 2.0;
}

Point2 round_centre(const TrayPlan *plan, Cell cell) {
    return on_circle(middle_radius(plan, cell), middle_angle(plan, cell));
}

/* The angle at which a path crosses from a cell to its neighbour, or ends in it. */
static double crossing(const TrayPlan *plan, const Grid *grid, int cell, int neighbour) {
    const Cell here = grid->cells.at[cell];
    if (neighbour == NO_CELL)
        return middle_angle(plan, here);
    switch (grid_heading(grid, grid_edge_between(grid, cell, neighbour), cell)) {
    case INWARD:
        return middle_angle(plan, here);
    case OUTWARD:
        return middle_angle(plan, grid->cells.at[neighbour]);
    case ANTICLOCKWISE:
        return ray_angle(plan, 2 * (here.x + ANTICLOCKWISE_END), here.z);
    default:
        return ray_angle(plan, 2 * (here.x + CLOCKWISE_END), here.z);
    }
}

static bool is_in_same_ring(const Grid *grid, int cell, int neighbour) {
    return neighbour != NO_CELL && grid->cells.at[neighbour].y == grid->cells.at[cell].y;
}

void round_add_turns(const TrayPlan *plan, const Grid *grid, int before, int cell, int after,
                     Polyline *path) {
    /* Chords must stay long enough for a ribbon half as wide as the channel to turn between them. */
    const double most_chords_per_channel = 2.5;
    const double least_angle = 1e-9;
    const double radius = middle_radius(plan, grid->cells.at[cell]);
    const double from = crossing(plan, grid, cell, before);
    const double to = crossing(plan, grid, cell, after);
    const bool enters_ring = !is_in_same_ring(grid, cell, before);
    const bool leaves_ring = !is_in_same_ring(grid, cell, after);

    if (enters_ring)
        PUSH(*path, on_circle(radius, from));
    const int most_chords = (int)(fabs(to - from) * radius * most_chords_per_channel / plan->channel);
    add_chords(path, radius, from, to, MIN(arc_steps(radius, to - from), most_chords));
    const bool moves = radius > 0 && fabs(to - from) > least_angle;
    if (moves && (leaves_ring || !enters_ring))
        PUSH(*path, on_circle(radius, to));
}

/* The nodes of a cell that lie farthest toward its two ends. */
typedef struct {
    int at_end[2];
} Stretch;

/* A door into a ring with twice the cells is not at the middle of the inner cell, so it gets a node of its
 * own. */
static void link_through_door(const TrayPlan *plan, const Grid *grid, Edge edge, Stretch *inner_stretch,
                              Track *track) {
    const Cell inner = grid->cells.at[edge.a];
    const Cell outer = grid->cells.at[edge.b];
    if (inner.y == HUB_RING || inner.z == outer.z) {
        track_link(track, edge.a, edge.b, BEND_NONE);
        return;
    }
    const int end = outer.x % 2 == 0 ? CLOCKWISE_END : ANTICLOCKWISE_END;
    const int door = track_add_node(track, on_circle(middle_radius(plan, inner), middle_angle(plan, outer)));
    track_link(track, edge.a, door, end == CLOCKWISE_END ? BEND_CLOCKWISE : BEND_ANTICLOCKWISE);
    track_link(track, door, edge.b, BEND_NONE);
    inner_stretch->at_end[end] = door;
}

void round_link_track(const TrayPlan *plan, const Grid *grid, const bool *open, Track *track) {
    Stretch *stretches = NEW(Stretch, grid->cells.count);
    for (int cell = 0; cell < grid->cells.count; cell++)
        stretches[cell] = (Stretch){{cell, cell}};
    for (int i = 0; i < grid->edges.count; i++) {
        const Edge edge = grid->edges.at[i];
        if (open[i] && edge.heading == OUTWARD)
            link_through_door(plan, grid, edge, &stretches[edge.a], track);
    }
    for (int i = 0; i < grid->edges.count; i++) {
        const Edge edge = grid->edges.at[i];
        if (open[i] && edge.heading == ANTICLOCKWISE)
            track_link(track, stretches[edge.a].at_end[ANTICLOCKWISE_END],
                       stretches[edge.b].at_end[CLOCKWISE_END], BEND_ANTICLOCKWISE);
    }
    free(stretches);
}
