/* The way of the lid: as poses, as a line on the tube, and in words. */
#include "base/number.h"
#include "kinds/box/box.h"

bool box_is_open(const Grid *grid, const Maze *maze, int cell, int heading) {
    if (cell == maze->goal && heading == NORTH)
        return true;
    FOR_EDGES_OF (grid, cell, edge) {
        if (grid_heading(grid, edge, cell) == heading)
            return maze->open[edge];
    }
    return false;
}

/* The column of each cell of the solution, counted on through the repeats. The caller frees `at`. */
static IntList box_solution_columns(const Design *design) {
    const Grid *grid = &design->grid;
    const int *path = design->maze.solution.at;
    IntList columns = {0};
    int column = 0;
    PUSH(columns, column);
    for (int i = 1; i < design->maze.solution.count; i++) {
        const int heading = grid_heading(grid, grid_edge_between(grid, path[i - 1], path[i]), path[i - 1]);
        if (heading == EAST)
            column++;
        if (heading == WEST)
            column--;
        PUSH(columns, column);
    }
    return columns;
}

static int solution_row(const Design *design, int step) {
    return design->grid.cells.at[design->maze.solution.at[step]].y;
}

static Pose pose_at(const BoxPlan *plan, double column, double row) {
    return (Pose){box_angle(plan, column) * 180 / PI, box_closed_z(plan) + (int)lround(row * plan->pitch)};
}

/* The nubs would pass along the crests of the cell's walls to the east and the north. */
static void add_walls(const Design *design, int cell, LidCourse *course) {
    const BoxPlan *plan = design->plan;
    const Cell at = design->grid.cells.at[cell];
    const Pose corner = pose_at(plan, at.x + 0.5, at.y + 0.5);
    if (!box_is_open(&design->grid, &design->maze, cell, EAST))
        PUSH(course->walls, (Sweep){pose_at(plan, at.x + 0.5, MAX(at.y - 0.5, 0)), corner});
    if (!box_is_open(&design->grid, &design->maze, cell, NORTH))
        PUSH(course->walls, (Sweep){pose_at(plan, at.x - 0.5, at.y + 0.5), corner});
}

void box_lid_course(const Design *design, LidCourse *course) {
    const BoxPlan *plan = design->plan;
    *course = (LidCourse){.radius = plan->tube_radius,
                          .height = plan->height,
                          .nub_depth = box_closed_z(plan) - box_row_z(plan, 0),
                          .play = plan->clearance,
                          .click = CLICK};
    const IntList columns = box_solution_columns(design);
    for (int i = 0; i < columns.count; i++)
        PUSH(course->way, pose_at(plan, columns.at[i], solution_row(design, i)));
    const Pose last = course->way.at[course->way.count - 1];
    PUSH(course->way, (Pose){last.degrees, box_closed_z(plan) + plan->height - plan->grip});
    free(columns.at);
    for (int cell = 0; cell < design->grid.cells.count; cell++)
        add_walls(design, cell, course);
}

/* On the tube's surface, so that it shows over the grooves. */
void box_route(const Design *design, Route *route) {
    const BoxPlan *plan = design->plan;
    const IntList columns = box_solution_columns(design);
    for (int i = 0; i < columns.count; i++) {
        const int z = box_row_z(plan, solution_row(design, i));
        PUSH(*route, box_point(box_angle(plan, columns.at[i]), plan->tube_radius, z));
    }
    PUSH(*route, box_point(box_angle(plan, columns.at[columns.count - 1]), plan->tube_radius, plan->height));
    free(columns.at);
}

static const char *move_name(const Design *design, int before, int heading) {
    static const char *const names[] = {
        [EAST] = "turn right", [WEST] = "turn left", [NORTH] = "pull", [SOUTH] = "push"};
    (void)design;
    (void)before;
    return names[heading];
}

void box_describe(const Design *design, Description *description) {
    const Recipe *recipe = &design->recipe;
    const BoxPlan *plan = design->plan;
    buffer_printf(
        &description->holding,
        "Hold the tube upright and move the lid. Left and right are for the side that faces you, and a "
        "step is about %d mm.",
        (plan->pitch + MICRONS_PER_MM / 2) / MICRONS_PER_MM);
    describe_moves(design, move_name, &description->moves);
    buffer_add_text(&description->moves, ", and pull the lid off");

    Notes *notes = &description->notes;
    notes_add(notes, "Gift", "put it in the tube, which is %s mm across and %s mm deep inside",
              MM(box_options(recipe)->inside.x), MM(box_options(recipe)->inside.y));
    notes_add(notes, "To close",
              "start with a rib of the lid over a notch in the tube's rim; it clicks when the "
              "ribs of both line up");
}
