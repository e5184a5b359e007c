/* How hard a maze is to play, on one scale for every toy and size. */
#pragma once

#include "maze/maze.h"

/* Never DIFFICULTY_ANY. Which seeds a set skips depends on it, so a change needs a new recipe format. */
Difficulty rating_of(Metrics metrics);

/* The highest rating that the decoy carver reaches on most grids of that many cells. */
Difficulty rating_in_reach(int cells);
