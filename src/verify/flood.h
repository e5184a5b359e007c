/* The search: everywhere that a ball can get to from the start of its course. */
#pragma once

#include "base/progress.h"
#include "verify/ball.h"
#include "verify/verdict.h"

/* The caller frees `is_cell_reached`. */
typedef struct {
    bool *is_cell_reached;
    Verdict escape; /* fails if the ball gets out of the maze, and not by a port */
    Verdict breach; /* fails if it passes through plastic that the design has */
} Reach;

/* `start` must be clear of the surface. It stops early if the ball escapes, or the work is cancelled. */
Reach flood_from(const Ball *ball, Vector start, Progress progress);
