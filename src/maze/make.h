/* From an order to a maze. */
#pragma once

#include "maze/maze.h"

/* Carves, solves and measures a maze on a connected grid. Free it even after a failure. */
bool maze_make(const Grid *grid, const MazeOrder *order, Maze *maze, Error *error);

/* About how many cells the backtracker carves in the time that this order takes. */
int64_t maze_work(const Grid *grid, const MazeOrder *order);

/* Whether carving alone takes long enough for a person to want to see progress. */
bool maze_is_slow(const Grid *grid, const MazeOrder *order);
