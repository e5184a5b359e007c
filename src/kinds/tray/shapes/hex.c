/* The hex tray: six-sided rooms that stand on a corner, and doors as wide as a side. */
#include <assert.h>

#include "base/arithmetic.h"
#include "base/number.h"
#include "kinds/tray/shape.h"
#include "maze/lattices.h"

enum {
    SIDES = 6
};

/* From one row of cells to the next. */
static int row_step(const TrayPlan *plan) {
    return (int)lround(plan->pitch * sqrt(3) / 2);
}

/* From the middle of the outermost cells to the tray's flat side. */
static int rim_margin(const TrayPlan *plan) {
    return plan->wall + divide_rounding_up(plan->channel, 2);
}

/* Across the corners, rounded down. */
static int diameter_for(const TrayPlan *plan, int rings) {
    const int middle_to_flat = rings * row_step(plan) + rim_margin(plan);
    return (int)(middle_to_flat * 4 / sqrt(3));
}

/* The screws are spread evenly along a smaller hexagon, starting at its right corner. */
static void place_screws(TrayPlan *plan) {
    const int y = plan->depth / 2 - plan->screw->inset;
    const int x = (int)lround(y / sqrt(3));
    const Point2 corners[SIDES] = {{2 * x, 0}, {x, y}, {-x, y}, {-2 * x, 0}, {-x, -y}, {x, -y}};
    for (int i = 0; i < plan->screw_count; i++) {
        const int side = SIDES * i / plan->screw_count;
        const int along_side = SIDES * i % plan->screw_count;
        plan->screws[i] =
            point_between(corners[side], corners[(side + 1) % SIDES], along_side, plan->screw_count);
    }
}

static bool plan_rings(const Recipe *recipe, TrayPlan *plan, Error *error) {
    enum {
        MOST_RINGS = 288 /* n rings have 3 n (n + 1) + 1 cells */
    };
    const int diameter = tray_options(recipe)->diameter;
    /* A door is one side of a six-sided room, and is as wide as a channel. */
    plan->pitch = 2 * (int)ceil((plan->channel * sqrt(3) + plan->wall) / 2);
    const int middle_to_corner = diameter / 2;
    const int middle_to_flat = (int)lround(middle_to_corner * sqrt(3) / 2);
    plan->width = diameter;
    plan->depth = 2 * middle_to_flat;
    plan->rings = (middle_to_flat - rim_margin(plan)) / row_step(plan);
    if (plan->rings < MIN_RINGS)
        return refuse_as_cramped(plan, error);
    if (plan->rings > MOST_RINGS)
        return refuse_large_diameter(recipe, diameter_for(plan, MOST_RINGS) + MICRONS_PER_MM, error);
    place_screws(plan);
    return true;
}

static Point2 centre(const TrayPlan *plan, Cell cell) {
    return (Point2){(2 * cell.x + cell.y) * (plan->pitch / 2), cell.y * row_step(plan)};
}

static bool meets_boss(const void *context, Cell cell) {
    const TrayPlan *plan = context;
    const Point2 middle = centre(plan, cell);
    const int64_t cell_radius = lround(plan->pitch / sqrt(3));
    const int64_t reach = plan->screw->boss + cell_radius;
    for (int i = 0; i < plan->screw_count; i++) {
        const int64_t dx = middle.x - plan->screws[i].x;
        const int64_t dy = middle.y - plan->screws[i].y;
        if (dx * dx + dy * dy < reach * reach)
            return true;
    }
    return false;
}

static Grid make_grid(const TrayPlan *plan) {
    return grid_hex(plan->rings, (CellMask){meets_boss, plan});
}

/* Corner k lies at 60 k - 30 degrees, so side k, from corner k to corner k + 1, faces 60 k degrees. */
static Point2 room_corner(const TrayPlan *plan, Point2 middle, int k) {
    static const Point2 steps[SIDES] = {{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}};
    const int half_width = (int)ceil(plan->channel * sqrt(3) / 2);
    const int half_side = divide_rounding_up(plan->channel, 2);
    return (Point2){middle.x + steps[k % SIDES].x * half_width, middle.y + steps[k % SIDES].y * half_side};
}

static bool points_at_rim(const TrayPlan *plan, Cell cell, int k) {
    const int rows_out[SIDES] = {cell.x, cell.x + cell.y, cell.y, -cell.x, -cell.x - cell.y, -cell.y};
    return rows_out[k % SIDES] == plan->rings;
}

static double toward_rim(const TrayPlan *plan, Cell cell) {
    int k = 0;
    while (k < SIDES && !points_at_rim(plan, cell, k))
        k++;
    assert(k < SIDES);
    return k * PI / 3 - PI / 6;
}

/* A corner that points at the rim is cut off, which leaves the rim straight and room for more cells. Where
 * two in a row are, at a corner of the tray, one point between them takes their place. */
static void add_room(const TrayPlan *plan, Cell cell, Tiles *tiles) {
    const Point2 middle = centre(plan, cell);
    const double to_tray_corner = plan->channel / sqrt(3);
    Point2 room[SIDES];
    int count = 0;
    for (int k = 0; k < SIDES; k++) {
        if (!points_at_rim(plan, cell, k))
            room[count++] = room_corner(plan, middle, k);
        else if (points_at_rim(plan, cell, k + 1))
            room[count++] = (Point2){middle.x + steady_round(to_tray_corner * cos(k * PI / 3)),
                                     middle.y + steady_round(to_tray_corner * sin(k * PI / 3))};
    }
    tiles_add(tiles, room, count);
}

static void add_door(const TrayPlan *plan, const Grid *grid, Edge edge, Tiles *tiles) {
    const Point2 here = centre(plan, grid->cells.at[edge.a]);
    const Point2 there = centre(plan, grid->cells.at[edge.b]);
    const int side = edge.heading / 2;
    const int facing_side = side + SIDES / 2;
    const Point2 door[] = {room_corner(plan, here, side + 1), room_corner(plan, here, side),
                           room_corner(plan, there, facing_side + 1), room_corner(plan, there, facing_side)};
    tiles_add(tiles, door, COUNT_OF(door));
}

static void add_floor(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Tiles *tiles) {
    add_room(plan, grid->cells.at[cell], tiles);
    FOR_EDGES_OF (grid, cell, edge) {
        if (open[edge] && grid->edges.at[edge].a == cell)
            add_door(plan, grid, grid->edges.at[edge], tiles);
    }
}

static void add_edge(const TrayPlan *plan, int offset, Outline *outline) {
    const double corner_offset = offset * 2 / sqrt(3);
    outline_add_polygon(outline, (Point2){0, 0}, plan->width / 2.0 + corner_offset, SIDES, 0);
}

static const int HEADING_ANGLES[SIDES] = {0, 180, 60, 240, 120, 300};

const TrayShape HEX_TRAY = {
    .plan = plan_rings,
    .grid = make_grid,
    .centre = centre,
    .toward_rim = toward_rim,
    .add_floor = add_floor,
    .add_edge = add_edge,
    /* Where five or six slots meet, their opening is twice as wide as one of them. */
    .slot_percents = {60, 60, 60, 52, 52, 42, 42},
    .heading_angles = HEADING_ANGLES,
};
