/* The search: everywhere that a ball can get to from the start of its course. */
#pragma once

#include "base/progress.h"
#include "verify/ball.h"
#include "verify/verdict.h"

/* A place that the ball's centre has reached. */
typedef struct {
    Vector at;
    Breach breach;    /* the first designed surface that it passed on its way here */
    Vector breach_at; /* where it did */
    int cell;         /* whose centre it is at, or NOT_A_CELL */
} Spot;

enum {
    NO_SPOT = -1,
    NOT_A_CELL = -1
};

/* Release it with flood_free(). */
typedef struct {
    const Ball *ball;
    LIST(Spot) spots; /* in the order in which they were reached */
    Spot breach;      /* the first that lies past a designed surface, if any does */
    int escape;       /* the spot that is outside the maze, or NO_SPOT */
    bool *is_cell_reached;
    int cells_reached;

    /* A hash table of voxels: the mesher gives each a number, as it would a vertex. */
    Vector origin;
    double voxel_size;
    Mesh voxel_points;
    Mesher voxels;
    IntList spot_in_voxel, cell_in_voxel;
} Flood;

/* `start` must be clear of the surface. It stops early if the ball escapes, or the work is cancelled. */
void flood_fill(Flood *flood, const Ball *ball, Vector start, Progress progress);
void flood_free(Flood *flood);

/* The nearest spot within a voxel's diagonal of a point, or NO_SPOT. */
int flood_spot_near(Flood *flood, Vector point);
