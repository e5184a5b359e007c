#include "kinds/text/text.h"

#include "base/limits.h"
#include "maze/lattices.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

static bool forbid_flags(Recipe *recipe, const char *const *names, const char *reason, Error *error) {
    for (; *names; names++) {
        if (!recipe_forbid_flag(recipe, *names, reason, error))
            return false;
    }
    return true;
}

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    static const char *const of_tiles[] = {"wall-tile", "floor-tile", NULL};
    static const char *const of_mazes[] = {"algorithm", "difficulty", "loops", "labyrinth", "solution", NULL};
    (void)warnings;
    if (text_options(recipe)->style != STYLE_BLOCKS &&
        !forbid_flags(recipe, of_tiles, "only blocks are drawn with tiles", error))
        return false;
    if (text_options(recipe)->style == STYLE_10PRINT)
        return forbid_flags(recipe, of_mazes, "10print is a pattern with no way through", error);
    return true;
}

/* Characters from one wall to the next: a cell drawn with lines has room for a wide mouse. */
static int cell_step(const Recipe *recipe, Axis axis) {
    return axis == ACROSS && text_options(recipe)->style == STYLE_LINES ? 3 : 2;
}

/* The characters along an axis, but for its last wall. */
static int room(const Recipe *recipe, Axis axis) {
    return (axis == ACROSS ? text_options(recipe)->size.x : text_options(recipe)->size.y) - 1;
}

int text_cells(const Recipe *recipe, Axis axis) {
    return room(recipe, axis) / cell_step(recipe, axis);
}

/* The characters that the cells leave over. */
static int spare(const Recipe *recipe, Axis axis) {
    return room(recipe, axis) % cell_step(recipe, axis);
}

/* With blocks they thicken the middle wall, which keeps every passage one tile wide. With lines they widen
 * the last cells. */
static int place_of_spare(const Recipe *recipe, Axis axis) {
    const int cells = text_cells(recipe, axis);
    const int cells_before_middle = (cells + 1) / 2;
    return text_options(recipe)->style == STYLE_BLOCKS ? 2 * cells_before_middle : 2 * cells - 1;
}

int text_span(const Recipe *recipe, Axis axis, int place) {
    const bool is_cell = place % 2 == 1;
    const int usual = is_cell ? cell_step(recipe, axis) - 1 : 1;
    return place == place_of_spare(recipe, axis) ? usual + spare(recipe, axis) : usual;
}

static int first_character_of_cell(const Recipe *recipe, Axis axis, int cell) {
    const int usual = cell * cell_step(recipe, axis) + 1;
    const int place = 2 * cell + 1;
    return place > place_of_spare(recipe, axis) ? usual + spare(recipe, axis) : usual;
}

/* A cell's column and row, in thousandths as the microns of other kinds are. */
static Point3 cell_centre(const Design *design, int cell) {
    const Cell at = design->grid.cells.at[cell];
    return (Point3){1000 * first_character_of_cell(&design->recipe, ACROSS, at.x),
                    1000 * first_character_of_cell(&design->recipe, DOWNWARD, at.y), 0};
}

static bool lay_out(Design *design, Error *error) {
    const Recipe *recipe = &design->recipe;
    const int columns = text_cells(recipe, ACROSS);
    const int rows = text_cells(recipe, DOWNWARD);
    if ((int64_t)MAX(columns, 1) * MAX(rows, 1) > MAX_FLAT_CELLS)
        return refuse_option(error, recipe, "size", "1001x1001", "this is past the limit of %d cells",
                             MAX_FLAT_CELLS);
    if (text_options(recipe)->style == STYLE_10PRINT)
        return true;
    const bool has_lines = text_options(recipe)->style == STYLE_LINES;
    const int least_cells = has_lines ? 2 : 1; /* the mouse and the cheese take one each */
    if (columns * rows < least_cells)
        return refuse_option(error, recipe, "size", has_lines ? "7x3" : "3x3",
                             "this is too small for a maze");

    /* The way in is at the top left, and the way out is anywhere in the bottom row. */
    design->grid = grid_square(columns, rows, (CellMask){0});
    for (int cell = 0; cell < design->grid.cells.count; cell++)
        design->grid.cells.at[cell].on_border = design->grid.cells.at[cell].y == rows - 1;
    return true;
}

const Kind TEXT_KIND = {
    .finish = finish,
    .lay_out = lay_out,
    .usual_algorithm = "prim",
    .size_options = (const char *const[]){"size", NULL},
    .many_cells = 100000,
    .most_cells = MAX_FLAT_CELLS,
    .cell_centre = cell_centre,
    .write_text = text_draw,
};
