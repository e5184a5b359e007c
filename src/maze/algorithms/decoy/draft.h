/* What the steps of the decoy carver share: one candidate maze while it is being made. decoy.c describes the
 * method. scad/decoy.scad repeats every step, and released recipes depend on every number in them. */
#pragma once

#include "maze/maze.h"

enum {
    STUB_DEPTH = REAL_CHOICE_DEPTH - 1 /* a stub is a wrong way that is too short to be a choice */
};

/* What a level asks of a maze on one grid. A cell's depth is its number of steps from the route. */
typedef struct {
    int route_cells; /* the route is stretched to this length, */
    int route_reach; /* and on toward any cell that lies deeper than this */
    int decoys;      /* how many wrong ways are planted */
    int decoy_depth; /* each is planted this deep, */
    int decoy_cells; /* and they grow until they have this many cells in all */
    bool is_gentle;  /* no passage runs straight on from a turn of the route */
    bool is_cunning; /* the decoys that tempt get all the room that they can */
} Aims;

typedef struct {
    const Grid *grid;
    Aims aims;
    int *luck;     /* a random number for each edge, all different, which settles every choice */
    IntList route; /* the solution's cells, from the anchor to the far end */
    bool *open;    /* for each edge */
    int deepest;   /* the greatest depth of any cell */
    int lured; /* cells planted, or grown first, in decoys that begin nearer to the goal than the right way */
} Draft;

/* Trees that grow from some cells over the others, one step at a time, so that each cell hangs on one of the
 * nearest roots. Each array has an entry for every cell. */
typedef struct {
    int *depth; /* 0 in a root, and -1 in a cell that no tree reaches */
    int *root;  /* the place, in the list of roots, of the cell's own */
    int *stem;  /* the edge toward the root, or NO_EDGE */
} Forest;

/* No tree crosses an edge marked in `barred`, which may be NULL. Where a cell has a choice of stems, it takes
 * that with the least luck. Release the result with forest_free(). */
Forest forest_grow(const Draft *draft, const IntList *roots, const bool *barred);
void forest_free(Forest *forest);

/* Sets the route. `drawn` is a random number that picks its far end. */
void draft_route(Draft *draft, int drawn);

/* The route runs from the anchor, which may be the start or the goal. */
int draft_cell_from_start(const Draft *draft, int steps);

/* Marks the edges at both ends of the route, and those that lead straight on where it turns. The caller frees
 * the marks. */
bool *draft_avoided_edges(const Draft *draft);

/* Opens the route's edges, and joins every other cell to it. */
void draft_wrong_ways(Draft *draft);
