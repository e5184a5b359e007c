/* A tray in words. */
#include "base/number.h"
#include "kinds/tray/tray.h"

/* A tray has no front, so unless its headings have names, moves are told as the ball would tell them: by
 * turns, from the way by which it leaves the start. */
static const char *move_name(const Design *design, int before, int heading) {
    const TrayShape *shape = ((const TrayPlan *)design->plan)->shape;
    if (shape->heading_names)
        return shape->heading_names[heading];
    const int degrees_left = (shape->heading_angles[heading] - shape->heading_angles[before] + 360) % 360;
    switch (degrees_left) {
    case 0:
        return "ahead";
    case 120:
        return "sharp left";
    case 240:
        return "sharp right";
    default:
        return degrees_left < 180 ? "left" : "right";
    }
}

static void tell_ends(const Design *design, Buffer *out) {
    const TrayPlan *plan = design->plan;
    const char *start = plan->lid->has_sheet ? "the arrowhead" : "the entry hole (on paper, the arrowhead)";
    const char *place = design->grid.anchor_is_goal ? " in the middle" : "";
    buffer_printf(out, "Roll the ball from %s to the circle%s.", start, place);
}

/* In radians, for someone at the start who faces the middle of the tray. */
static double angle_to_the_left(const Design *design, int neighbour) {
    const TrayPlan *plan = design->plan;
    const Point2 start = plan->shape->centre(plan, design->grid.cells.at[design->maze.start]);
    const Point2 next = plan->shape->centre(plan, design->grid.cells.at[neighbour]);
    const double to_middle = atan2(-start.y, -start.x);
    return remainder(atan2(next.y - start.y, next.x - start.x) - to_middle, 2 * PI);
}

/* Turns need a way to begin with, and the start's mark does not give it away. */
static void tell_first_way(const Design *design, Buffer *out) {
    static const char *const ordinals[MOST_WAYS] = {"first", "second", "third", "fourth", "fifth", "sixth"};
    const TrayPlan *plan = design->plan;
    const Grid *grid = &design->grid;
    const Maze *maze = &design->maze;
    if (plan->shape->heading_names || maze_ways(grid, maze, maze->start) == 1)
        return;
    const double of_solution = angle_to_the_left(design, maze->solution.at[1]);
    int further_left = 0;
    FOR_EDGES_OF (grid, maze->start, edge) {
        if (maze->open[edge] && angle_to_the_left(design, grid_across(grid, edge, maze->start)) > of_solution)
            further_left++;
    }
    buffer_printf(out, "Facing the middle, take the %s way from the left: ", ordinals[further_left]);
}

static void list_purchases(const Recipe *recipe, const TrayPlan *plan, Description *description) {
    enum {
        TENTH_MM = 100
    };
    describe_purchase(description, 1, "ball", "%s mm", MM(recipe->ball));
    if (plan->screw_count)
        describe_purchase(description, plan->screw_count, "self-tapping screw", "%s x %s", plan->screw->name,
                          MM(plan->screw_length));
    if (!plan->lid->has_sheet)
        return;
    const int rounded_depth = (plan->depth + TENTH_MM / 2) / TENTH_MM * TENTH_MM;
    if (plan->shape->is_circle)
        describe_purchase(description, 1, "clear acrylic disc", "%s x %s mm", MM(plan->width),
                          MM(tray_options(recipe)->sheet));
    else
        describe_purchase(description, 1, "clear acrylic sheet", "%s x %s x %s mm", MM(plan->width),
                          MM(rounded_depth), MM(tray_options(recipe)->sheet));
}

static void add_last_steps(const TrayPlan *plan, Notes *notes) {
    if (!plan->lid->has_sheet) {
        notes_add(notes, "Ball", "press it in through the %s mm hole by the rim", MM(plan->entry));
        return;
    }
    notes_add(notes, "Ball", "put it on the arrowhead");
    if (plan->screw_count)
        notes_add(notes, "To close", "drill the clear sheet by the lid's template, and screw it down gently");
    else if (plan->lid->is_printed)
        notes_add(notes, "To close",
                  "lay the clear sheet in the snap-on ring, and press the tray in face first");
    else
        notes_add(notes, "To close", "glue the clear sheet to the rim");
}

void tray_describe(const Design *design, Description *description) {
    const Recipe *recipe = &design->recipe;
    const TrayPlan *plan = design->plan;
    tell_ends(design, &description->holding);
    tell_first_way(design, &description->moves);
    describe_moves(design, move_name, &description->moves);
    list_purchases(recipe, plan, description);
    description->is_ornament = recipe_part_is(recipe, PART_SOLUTION);
    if (design_part(design, PART_MAZE))
        add_last_steps(plan, &description->notes);
    for (int i = 0; i < plan->screw_count; i++)
        PUSH(description->screws, plan->screws[i]);
}
