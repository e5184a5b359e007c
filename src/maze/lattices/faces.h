/* The lattice on the six faces of a cube. Each face is seen from outside, with x to the right and y upward:
 * the four sides as they stand, and the top and the bottom as they unfold from the front.
 *
 *          o   o   o            A face of size 4. Its cells (o) lie where x + y is odd, with x and y from
 *        o   o   o   o          1 - size to size - 1, so that every passage runs along a diagonal. A Cell's z
 *          o   o   o            is its face.
 *        o   o   o   o
 *          o   o   o            A cell at a border has one more passage, a crossing. It runs along a diagonal
 *        o   o   o   o          to the cube's edge, and on to the cell's mirror image in the next face. All
 *          o   o   o            crossings of one edge lean the same way.
 *
 * scad/faces_lattice.scad repeats it. */
#pragma once

#include "maze/grid.h"

enum {
    FACE_FRONT,
    FACE_RIGHT,
    FACE_BACK,
    FACE_LEFT,
    FACE_TOP,
    FACE_BOTTOM,
    FACE_COUNT
};

/* Both run anticlockwise. Diagonal i lies between borders i and i + 1. */
enum {
    BORDER_RIGHT,
    BORDER_UP,
    BORDER_LEFT,
    BORDER_DOWN,
    BORDERS,
    NO_BORDER = -1
};
enum {
    UP_RIGHT,
    UP_LEFT,
    DOWN_LEFT,
    DOWN_RIGHT,
    DIAGONALS
};

/* The one passage of the anchor, which is the start. */
enum {
    START_DIAGONAL = DOWN_RIGHT
};

/* The start and every possible goal are on top, and at none of its borders. No passage crosses the edge
 * between the front and the bottom, which leaves room for a label. Release it with grid_free(). */
Grid grid_faces(int size);

/* A point of a face, whose z is its height over the cube's centre, in the cube's own axes. */
Point3 face_to_space(int face, Point3 point);

int face_beyond(int face, int border);

/* The diagonal along which crossings leave by that border. */
int face_lean(int face, int border);

Point2 border_step(int border);
Point2 diagonal_step(int diagonal);

int faces_cell_number(int size, Cell cell);

/* The border that a step from the cell would cross, or NO_BORDER. */
int faces_border_ahead(int size, Cell cell, int diagonal);

/* The edge that leaves a cell along a diagonal, or NO_EDGE. */
int faces_edge_along(const Grid *grid, int cell, int diagonal);

/* The diagonal along which a cell is left for its neighbour. */
int faces_diagonal_to(const Grid *grid, int cell, int neighbour);

/* Whether the wall between a cell's two upper passages would begin in mid-air, and so needs a bar. */
bool faces_needs_bar(const Grid *grid, const bool *open, int cell);
