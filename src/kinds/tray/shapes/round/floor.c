/* The floor of a round tray. Spokes and doors have parallel sides, so that a spoke is as thick as asked at
 * every radius. A door through a ring's wall belongs to the outer of its two cells. It spans that cell from
 * spoke to spoke, so that no stub of wall is left; a narrow one lies in the cell's middle. */
#include "kinds/tray/shape.h"
#include "kinds/tray/shapes/round/round.h"
#include "maze/grid.h"

/* The two sides of a ray from the middle of the tray. */
enum {
    RIGHT = -1,
    LEFT = 1
};

/* A point on a circle. Its angle keeps rising past a full turn, while equal places give equal points. */
typedef struct {
    Point2 at;
    double angle;
} Station;

/* The point of a circle that lies `aside` to the left of a ray. */
static Station station(const TrayPlan *plan, int halves, int count, int radius, double aside) {
    const double turn = asin(aside / radius);
    return (Station){on_circle(radius, ray_angle(plan, halves % (2 * count), count) + turn),
                     ray_angle(plan, halves, count) + turn};
}

static void add_arc(Polyline *line, int radius, Station from, Station to) {
    PUSH(*line, from.at);
    add_chords(line, radius, from.angle, to.angle, arc_steps(radius, to.angle - from.angle));
    PUSH(*line, to.at);
}

static Station spoke_side(const TrayPlan *plan, Cell cell, int end, int radius, int side) {
    return station(plan, 2 * (cell.x + end), cell.z, radius, side * plan->wall / 2.0);
}

static Station door_side(const TrayPlan *plan, Cell outer, int radius, int side) {
    if (plan->narrow_doors)
        return station(plan, 2 * outer.x + 1, outer.z, radius, side * plan->channel / 2.0);
    if (side == LEFT)
        return spoke_side(plan, outer, ANTICLOCKWISE_END, radius, RIGHT);
    return spoke_side(plan, outer, CLOCKWISE_END, radius, LEFT);
}

static int outer_radius(const TrayPlan *plan, Cell cell) {
    return ring_inner_radius(plan, cell.y) + plan->channel;
}

/* The outer side of a room, anticlockwise, and the doors in it. */
static void add_outer_side(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Polyline *room,
                           Tiles *tiles) {
    const Cell here = grid->cells.at[cell];
    const int radius = outer_radius(plan, here);
    Station from = spoke_side(plan, here, CLOCKWISE_END, radius, LEFT);
    Station last = spoke_side(plan, here, ANTICLOCKWISE_END, radius, RIGHT);
    if (here.y == HUB_RING) { /* a full turn, with no spokes */
        from = station(plan, 0, 1, radius, 0);
        last = station(plan, 2, 1, radius, 0);
    }
    FOR_EDGES_OF (grid, cell, edge) {
        if (!open[edge] || grid_heading(grid, edge, cell) != OUTWARD)
            continue;
        const Cell beyond = grid->cells.at[grid->edges.at[edge].b];
        const Station near = door_side(plan, beyond, radius, RIGHT);
        add_arc(room, radius, from, near);
        from = door_side(plan, beyond, radius, LEFT);
        const int far_radius = radius + plan->wall;
        tiles_add(tiles,
                  (Point2[]){from.at, near.at, door_side(plan, beyond, far_radius, RIGHT).at,
                             door_side(plan, beyond, far_radius, LEFT).at},
                  4);
    }
    add_arc(room, radius, from, last);
}

/* The opening in the spoke at a cell's anticlockwise end. */
static void add_spoke_door(const TrayPlan *plan, Cell cell, Tiles *tiles) {
    const int inner = ring_inner_radius(plan, cell.y);
    const int outer = outer_radius(plan, cell);
    const Point2 door[] = {spoke_side(plan, cell, ANTICLOCKWISE_END, inner, RIGHT).at,
                           spoke_side(plan, cell, ANTICLOCKWISE_END, outer, RIGHT).at,
                           spoke_side(plan, cell, ANTICLOCKWISE_END, outer, LEFT).at,
                           spoke_side(plan, cell, ANTICLOCKWISE_END, inner, LEFT).at};
    tiles_add(tiles, door, COUNT_OF(door));
}

/* The inner side of a room, clockwise, and the door in its anticlockwise spoke. */
static void add_inner_side(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Polyline *room,
                           Tiles *tiles) {
    const Cell here = grid->cells.at[cell];
    const int radius = ring_inner_radius(plan, here.y);
    Station from = spoke_side(plan, here, ANTICLOCKWISE_END, radius, RIGHT);
    FOR_EDGES_OF (grid, cell, edge) {
        if (!open[edge])
            continue;
        const int heading = grid_heading(grid, edge, cell);
        if (heading == INWARD) {
            add_arc(room, radius, from, door_side(plan, here, radius, LEFT));
            from = door_side(plan, here, radius, RIGHT);
        } else if (heading == ANTICLOCKWISE) {
            add_spoke_door(plan, here, tiles);
        }
    }
    add_arc(room, radius, from, spoke_side(plan, here, CLOCKWISE_END, radius, LEFT));
}

void round_add_floor(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Tiles *tiles) {
    Polyline room = {0};
    add_outer_side(plan, grid, open, cell, &room, tiles);
    if (grid->cells.at[cell].y != HUB_RING)
        add_inner_side(plan, grid, open, cell, &room, tiles);
    tiles_add(tiles, room.at, room.count);
    free(room.at);
}
