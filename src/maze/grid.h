/* Polar, square, hex and cubic cells as one kind of graph. The order of cells and edges decides which maze a
 * seed gives, so it is fixed for good, and scad/grid.scad repeats it. */
#pragma once

#include <stdbool.h>

#include "base/memory.h"
#include "geometry/point.h"

/* Headings come in opposite pairs: `heading ^ 1` turns one round. */
enum {
    EAST,
    WEST,
    NORTH,
    SOUTH,
    UP,
    DOWN,
    CUBIC_HEADINGS
};
enum {
    ANTICLOCKWISE,
    CLOCKWISE,
    OUTWARD,
    INWARD
};

/* Hex headings are EAST and WEST, then the pair at 60 degrees, then the pair at 120. */

enum {
    NO_CELL = -1,
    NO_CORNER = -1,
    HUB_RING = -1
};

typedef struct {
    /* Square and cubic: column, row and floor. Hex: q and r. Polar: place in the ring, ring, cells in the
     * ring. */
    int x, y, z;
    bool on_border;
} Cell;

/* Two neighbours, with a wall between them unless the maze opens it. */
typedef struct {
    int a, b;
    int heading;    /* from a to b */
    int corners[2]; /* where the wall's ends meet other walls; NO_CORNER at the rim, at a boss and in a cube
                     */
} Edge;

typedef struct {
    int first, second;
} EdgePair;

/* One order in which a solution can pass all the regions of a grid, such as the faces of a cube. */
typedef struct {
    bool *shortcuts; /* marks the edges that would skip a region */
} Tour;

typedef struct {
    LIST(Cell) cells;
    LIST(Edge) edges;
    int corner_count;

    /* The edges of cell c, in rising order, are touching[first[c]] up to touching[first[c + 1]]. */
    int *first, *touching;

    /* One end of every solution is the anchor; the other is a border cell far from it. */
    int anchor;
    bool anchor_is_goal;
    bool ends_in_dead_end;
    bool is_pulled_north; /* a lid runs the maze, and a move SOUTH is a push */

    /* Wishes that a carver which plans can meet. Most grids have none. */
    LIST(Tour) tours;            /* above the easy level, the solution follows one of them */
    LIST(EdgePair) costly_pairs; /* few of them should have both edges open */
} Grid;

/* A loop that declares `edge`. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EDGES_OF(grid, cell, edge)                                                                       \
    for (int at_ = (grid)->first[cell], edge = 0;                                                            \
         at_ < (grid)->first[(cell) + 1] && ((edge = (grid)->touching[at_]), true); at_++)

// NOLINTEND(bugprone-macro-parentheses)

static inline int heading_opposite(int heading) {
    return heading ^ 1;
}

/* The cell at the other end of an edge. */
static inline int grid_across(const Grid *grid, int edge, int cell) {
    return grid->edges.at[edge].a + grid->edges.at[edge].b - cell;
}

static inline int grid_heading(const Grid *grid, int edge, int from) {
    return grid->edges.at[edge].heading ^ (grid->edges.at[edge].a != from);
}

/* The edge between two neighbours. */
int grid_edge_between(const Grid *grid, int a, int b);

void grid_mark_edges_of(const Grid *grid, int cell, bool *edges);

void grid_free(Grid *grid);

/* For the makers of grids: leaves out the cells marked in `taken` (which may be NULL), numbers the rest
 * anew, and lists each cell's edges. A taken anchor passes to the next cell. */
void grid_finish(Grid *grid, const bool *taken);

/* Steps from `from` to each cell along the edges marked in `open` (NULL for all), or -1. The caller frees
 * them. */
int *grid_distances(const Grid *grid, const bool *open, int from);

bool grid_is_connected(const Grid *grid);
