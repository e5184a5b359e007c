/* The rect tray: square rooms in columns and rows, and doors as wide as a room. */
#include "base/limits.h"
#include "base/number.h"
#include "kinds/tray/shape.h"
#include "maze/lattices.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

static bool finish(Recipe *recipe, Error *error) {
    if (recipe_is_given(recipe, "cells") &&
        !recipe_exclude(recipe, "size", "cells",
                        "a size and a count of cells decide each other, so give only one", error))
        return false;
    if (!recipe_is_given(recipe, "cells"))
        recipe_put(recipe, option_of(recipe->shape, "cells"), (OptionValue){0});
    return true;
}

/* The corners get the first four screws, opposite ones first. The rest are dealt out to the sides in turn,
 * starting with the long ones, and spread evenly along each. */
static void place_screws(TrayPlan *plan) {
    enum {
        SIDES = 4
    };
    const int x = plan->width / 2 - plan->screw->inset;
    const int y = plan->depth / 2 - plan->screw->inset;
    const Point2 front_left = {-x, -y};
    const Point2 front_right = {x, -y};
    const Point2 back_left = {-x, y};
    const Point2 back_right = {x, y};
    const Point2 corners[SIDES] = {front_left, back_right, front_right, back_left};
    const Segment sides[SIDES] = {{front_left, front_right},
                                  {back_right, back_left},
                                  {front_right, back_right},
                                  {back_left, front_left}};
    const int first_long_side = plan->width < plan->depth ? 2 : 0;

    for (int i = 0; i < plan->screw_count; i++) {
        const int turn = i % SIDES;
        const int round = i / SIDES;
        const int screws_on_side = (plan->screw_count - 1 - turn) / SIDES;
        const Segment side = sides[(first_long_side + turn) % SIDES];
        if (round == 0)
            plan->screws[i] = corners[turn];
        else
            plan->screws[i] = point_between(side.from, side.to, round, screws_on_side + 1);
    }
}

/* The remedy has the same proportions. */
static bool refuse_too_many_cells(const Recipe *recipe, const TrayPlan *plan, Error *error) {
    const double scale = sqrt((double)MAX_FLAT_CELLS / plan->columns / plan->rows);
    const int columns = (int)(plan->columns * scale);
    const int rows = (int)(plan->rows * scale);
    const bool by_cells = tray_options(recipe)->cells.x > 0;
    const Option *option = option_of(recipe->shape, by_cells ? "cells" : "size");
    OptionValue smaller = {.extent = {columns, rows}};
    if (!by_cells)
        smaller.extent = (Extent){columns * plan->pitch + plan->wall, rows * plan->pitch + plan->wall};
    return refuse_option(error, recipe, option->name, option_format(option, smaller).text,
                         "this gives %dx%d cells, past the limit of %d", plan->columns, plan->rows,
                         MAX_FLAT_CELLS);
}

static bool plan_columns(const Recipe *recipe, TrayPlan *plan, Error *error) {
    enum {
        LEAST_CELLS = 2
    };
    const TrayOptions *options = tray_options(recipe);
    const bool by_cells = options->cells.x > 0;
    const int64_t width = by_cells ? (int64_t)options->cells.x * plan->pitch + plan->wall : options->size.x;
    const int64_t depth = by_cells ? (int64_t)options->cells.y * plan->pitch + plan->wall : options->size.y;
    plan->columns = (int)((width - plan->wall) / plan->pitch);
    plan->rows = (int)((depth - plan->wall) / plan->pitch);

    if (plan->columns < LEAST_CELLS || plan->rows < LEAST_CELLS)
        return refuse_as_cramped(plan, error);
    if ((int64_t)plan->columns * plan->rows > MAX_FLAT_CELLS)
        return refuse_too_many_cells(recipe, plan, error);
    if (MAX(width, depth) > MAX_SIDE)
        return refuse_option(error, recipe, "cells", NULL,
                             "this is longer than the limit of %s mm, which holds %d cells each way",
                             MM(MAX_SIDE), (MAX_SIDE - plan->wall) / plan->pitch);

    plan->width = (int)width;
    plan->depth = (int)depth;
    place_screws(plan);
    return true;
}

/* The front left corner of a cell's room. The rooms together are centred on the tray. */
static Point2 room_corner(const TrayPlan *plan, Cell cell) {
    const int rooms_width = plan->columns * plan->pitch - plan->wall;
    const int rooms_depth = plan->rows * plan->pitch - plan->wall;
    return (Point2){cell.x * plan->pitch - rooms_width / 2, cell.y * plan->pitch - rooms_depth / 2};
}

/* Distances are doubled, so that half a channel is a whole number. */
static bool meets_boss(const void *context, Cell cell) {
    const TrayPlan *plan = context;
    const Point2 corner = room_corner(plan, cell);
    const int twice_reach = plan->pitch + 2 * plan->screw->boss;
    for (int i = 0; i < plan->screw_count; i++) {
        const int twice_dx = 2 * (corner.x - plan->screws[i].x) + plan->channel;
        const int twice_dy = 2 * (corner.y - plan->screws[i].y) + plan->channel;
        if (abs(twice_dx) < twice_reach && abs(twice_dy) < twice_reach)
            return true;
    }
    return false;
}

static Grid make_grid(const TrayPlan *plan) {
    return grid_square(plan->columns, plan->rows, (CellMask){meets_boss, plan});
}

static Point2 centre(const TrayPlan *plan, Cell cell) {
    const Point2 low = room_corner(plan, cell);
    return (Point2){low.x + plan->channel / 2, low.y + plan->channel / 2};
}

/* Only the start is asked about, and that is the first cell, with none in front of it. */
static double toward_rim(const TrayPlan *plan, Cell cell) {
    (void)plan;
    (void)cell;
    return -PI / 2;
}

static void add_floor(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Tiles *tiles) {
    const Point2 low = room_corner(plan, grid->cells.at[cell]);
    const Point2 high = {low.x + plan->channel, low.y + plan->channel};
    tiles_add_box(tiles, low, high);
    FOR_EDGES_OF (grid, cell, edge) {
        if (open[edge] && grid_heading(grid, edge, cell) == EAST)
            tiles_add_box(tiles, (Point2){high.x, low.y}, (Point2){high.x + plan->wall, high.y});
        if (open[edge] && grid_heading(grid, edge, cell) == NORTH)
            tiles_add_box(tiles, (Point2){low.x, high.y}, (Point2){high.x, high.y + plan->wall});
    }
}

static void add_edge(const TrayPlan *plan, int offset, Outline *outline) {
    const Point2 low = {-plan->width / 2, -plan->depth / 2};
    outline_add_box(outline, (Point2){low.x - offset, low.y - offset},
                    (Point2){low.x + plan->width + offset, low.y + plan->depth + offset});
}

const int SQUARE_HEADING_ANGLES[] = {[EAST] = 0, [WEST] = 180, [NORTH] = 90, [SOUTH] = 270};

const TrayShape RECT_TRAY = {
    .finish = finish,
    .plan = plan_columns,
    .grid = make_grid,
    .centre = centre,
    .toward_rim = toward_rim,
    .add_floor = add_floor,
    .add_edge = add_edge,
    .slot_percents = {60, 60, 60, 60, 60, 60, 60}, /* a crossing opens to sqrt(2) slots */
    .heading_angles = SQUARE_HEADING_ANGLES,
};
