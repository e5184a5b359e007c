/* What the ways of opening a grid's edges share. Each is written once for every grid. scad/carve.scad draws
 * the same random numbers in the same order, and released recipes depend on that order. */
#pragma once

#include "base/progress.h"
#include "base/random.h"
#include "maze/grid.h"

enum {
    NO_EDGE = -1,
    MAX_NEIGHBOURS = 6 /* of a cell in any grid */
};

/* Marks edges in `open`, which starts with none, until every cell is joined. A slow one shows its progress,
 * and stops short if that cancels. */
typedef void Carver(const Grid *grid, Random *random, Progress progress, bool *open);

/* Draws any one of the cell's edges. */
static inline int carve_any_edge(const Grid *grid, Random *random, int cell) {
    const int count = grid->first[cell + 1] - grid->first[cell];
    return grid->touching[grid->first[cell] + random_below(random, count)];
}

/* Draws one of the cell's edges whose far cell has `joined` equal to `wanted`. With none to choose from it
 * draws no number, and returns NO_EDGE. */
int carve_pick_edge(const Grid *grid, Random *random, int cell, const bool *joined, bool wanted);

/* Joins whatever the open edges leave apart, trying the other edges in random order. One that is marked in
 * `avoided`, which may be NULL, is opened only if nothing else will join its two sides. */
void carve_join_all(const Grid *grid, Random *random, const bool *avoided, bool *open);

/* One path from the anchor to a border cell, through as many cells as can be found. Returns its length. */
int carve_labyrinth(const Grid *grid, Random *random, bool *open);

/* Opens `percent` of the walls that can go without leaving a corner post alone. */
void carve_loops(const Grid *grid, Random *random, int percent, bool *open);
