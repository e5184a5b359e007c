/* Square cells whose rows close into rings, numbered along x and then y. */
#include <assert.h>

#include "maze/lattices.h"

/* A corner has the number of the cell whose lower left corner it is. */
static int corner_at(int x, int y, int columns, int rows) {
    return y == 0 || y == rows ? NO_CORNER : y * columns + x % columns;
}

Grid grid_cylinder(int columns, int rows) {
    assert(columns >= 3 && rows >= 1);
    Grid grid = {.corner_count = columns * rows, .is_pulled_north = true};
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const int cell = grid.cells.count;
            const int east = y * columns + (x + 1) % columns;
            PUSH(grid.cells, (Cell){x, y, 0, .on_border = y == rows - 1});

            const int lower_right = corner_at(x + 1, y, columns, rows);
            const int upper_left = corner_at(x, y + 1, columns, rows);
            const int upper_right = corner_at(x + 1, y + 1, columns, rows);
            if (east != grid.anchor)
                PUSH(grid.edges, (Edge){cell, east, EAST, {lower_right, upper_right}});
            if (y + 1 < rows && cell != grid.anchor)
                PUSH(grid.edges, (Edge){cell, cell + columns, NORTH, {upper_left, upper_right}});
        }
    }
    grid_finish(&grid, NULL);
    return grid;
}
