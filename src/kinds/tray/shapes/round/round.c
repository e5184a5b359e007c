/* The round tray: how many rings of cells fit around its hub, and where its screws go. */
#include "kinds/tray/shapes/round/round.h"

#include "base/arithmetic.h"
#include "base/limits.h"
#include "maze/lattices.h"

enum {
    FIRST_RING_CELLS = 4,
    SPARE_CELL_WIDTH = 100 /* beyond a door and a wall */
};

/* A ring has twice as many cells as the one inside it if they have room, or else as many. A cell needs the
 * width of a door and a wall, as far in as the middle of the ring that its door leads to: with less, a spoke
 * would narrow the turn into the door. */
static int ring_cells(const TrayPlan *plan, int ring, int cells_inside) {
    if (ring == 0)
        return FIRST_RING_CELLS;
    const double half_angle = PI / (2 * cells_inside);
    /* Two terms of the series, since C and OpenSCAD may round sin() differently. */
    const double sine = half_angle * (1 - half_angle * half_angle / 6);
    const double middle_inside = plan->hub + ring * plan->pitch - plan->channel / 2.0;
    const double doubled_cell_width = 2 * sine * middle_inside;
    return doubled_cell_width >= plan->pitch + SPARE_CELL_WIDTH ? 2 * cells_inside : cells_inside;
}

/* Room for four doors, and for eight cells in the second ring, so that four bosses cannot fill it. */
static int least_hub(const TrayPlan *plan) {
    enum {
        FOUR_DOORS_PERCENT = 75,     /* of the pitch; 1 / sqrt(2) is the least */
        OCTAGON_RADIUS_PERCENT = 131 /* of its side */
    };
    const int first_ring_middle = percent_of(plan->pitch + SPARE_CELL_WIDTH, OCTAGON_RADIUS_PERCENT);
    return MAX(percent_of(plan->pitch, FOUR_DOORS_PERCENT),
               first_ring_middle - plan->pitch + plan->channel / 2);
}

/* The hub takes up what the rings leave, so that channels, walls and diameter are all as asked. Returns
 * false if that gives too many cells. */
static bool fit_rings(TrayPlan *plan, int diameter) {
    const int inside = diameter / 2 - plan->wall;
    plan->rings = (inside - least_hub(plan)) / plan->pitch;
    plan->hub = inside - plan->rings * plan->pitch;
    int total = 1;
    for (int ring = 0; ring < plan->rings; ring++) {
        plan->outer_cells = ring_cells(plan, ring, plan->outer_cells);
        total += plan->outer_cells;
        if (total > MAX_FLAT_CELLS)
            return false;
    }
    return true;
}

static int largest_diameter_below(TrayPlan plan, int too_large) {
    int diameter = round_down_to(too_large, MICRONS_PER_MM);
    while (!fit_rings(&plan, diameter))
        diameter -= MICRONS_PER_MM;
    return diameter;
}

static bool plan_rings(const Recipe *recipe, TrayPlan *plan, Error *error) {
    const int diameter = tray_options(recipe)->diameter;
    plan->width = diameter;
    plan->depth = diameter;
    if (!fit_rings(plan, diameter))
        return refuse_large_diameter(recipe, largest_diameter_below(*plan, diameter), error);
    if (plan->rings < MIN_RINGS)
        return refuse_as_cramped(plan, error);
    plan->goal_room = 2 * MIN(plan->hub, plan->channel);

    const int screw_radius = diameter / 2 - plan->screw->inset;
    for (int i = 0; i < plan->screw_count; i++) {
        /* Not on_circle(), whose rounding could move a released recipe's screw by a micron. */
        const double angle = 2 * PI * i / plan->screw_count;
        plan->screws[i] =
            (Point2){(int)lround(screw_radius * cos(angle)), (int)lround(screw_radius * sin(angle))};
    }
    return true;
}

/* Angles here are in turns. The grid is turned back by half a cell of the outer ring, so that a boss at a
 * cardinal point takes up one cell, not two. */
static bool meets_boss(const void *context, Cell cell) {
    const TrayPlan *plan = context;
    if (plan->screw_count == 0)
        return false;
    const int boss = plan->screw->boss;
    const double screw_radius = plan->screws[0].x;
    const int inner = ring_inner_radius(plan, cell.y);
    if (inner + plan->channel <= screw_radius - boss || inner >= screw_radius + boss)
        return false;

    /* The tangent stands in for the boss's half angle, and errs on the safe side. */
    const double half_boss = boss / sqrt(screw_radius * screw_radius - (double)boss * boss) / (2 * PI);
    const double half_cell = 0.5 / cell.z;
    const double middle = (cell.x + 0.5) / cell.z - 0.5 / plan->outer_cells;
    for (int i = 0; i < plan->screw_count; i++) {
        const double apart = fabs(middle - (double)i / plan->screw_count);
        if (fmin(apart, 1 - apart) < half_cell + half_boss)
            return true;
    }
    return false;
}

static Grid make_grid(const TrayPlan *plan) {
    IntList counts = {0};
    int cells = 0;
    for (int ring = 0; ring < plan->rings; ring++) {
        cells = ring_cells(plan, ring, cells);
        PUSH(counts, cells);
    }
    const Grid grid = grid_polar(&counts, (CellMask){meets_boss, plan});
    free(counts.at);
    return grid;
}

/* The rim is what the hand holds, so it gets twice the usual sides. */
static void add_edge(const TrayPlan *plan, int offset, Outline *outline) {
    const double radius = plan->width / 2.0;
    outline_add_polygon(outline, (Point2){0, 0}, radius + offset, 2 * circle_sides(radius), 0);
}

static const char *const HEADING_NAMES[] = {
    [ANTICLOCKWISE] = "anticlockwise", [CLOCKWISE] = "clockwise", [OUTWARD] = "outward", [INWARD] = "inward"};

const TrayShape ROUND_TRAY = {
    .plan = plan_rings,
    .grid = make_grid,
    .centre = round_centre,
    .toward_rim = middle_angle,
    .add_floor = round_add_floor,
    .add_edge = add_edge,
    .add_turns = round_add_turns,
    .link_track = round_link_track,
    /* A curved crossing opens a little more than a square one. */
    .slot_percents = {59, 59, 59, 59, 59, 59, 59},
    .is_circle = true,
    .heading_names = HEADING_NAMES,
};
