/* A level from a carver that cannot plan one: several mazes are carved and measured, and one is picked by its
 * rank. */
#pragma once

#include "maze/maze.h"

enum {
    CANDIDATES = 16
};

/* Opens the edges of a maze that has none open yet. The order's difficulty must not be DIFFICULTY_ANY.
 * It stops short if the order's progress cancels. */
void carve_for_difficulty(const Grid *grid, const MazeOrder *order, Random *random, Maze *maze);
