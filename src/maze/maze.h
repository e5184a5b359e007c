/* A maze: which edges of a grid are open, and the way through. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "maze/algorithms.h"

/* All that picks a maze on a grid. */
typedef struct {
    int seed;
    const Algorithm *algorithm;
    Difficulty difficulty;
    int loops;      /* the percentage of spare walls to open */
    bool labyrinth; /* one path, for which the three above do not count */
    Progress progress;
} MazeOrder;

enum {
    UNMEASURED = -1,
    REAL_CHOICE_DEPTH = 4 /* a wrong way that is shallower is dismissed at a glance */
};

typedef struct {
    int solution_cells;
    int decisions;    /* cells on the solution where there is more than one way on */
    int real_choices; /* those before the goal where a wrong way runs REAL_CHOICE_DEPTH cells deep */
    int dead_ends;
    int pushes;   /* moves of a lid toward closed, however long */
    int flypasts; /* turns on the solution where the passage also runs straight on */
    /* The expected steps of a random walk from start to goal; UNMEASURED if too costly to find. */
    double shake_steps;
    double random_tilts; /* see tilts.h; UNMEASURED until the maze's cells have places */
    Difficulty level;    /* as it plays, whatever was asked for */
} Metrics;

typedef struct {
    bool *open; /* for each edge of the grid */
    bool *used; /* for each cell; false only for those that a labyrinth fills in */
    int start, goal;
    IntList solution; /* a shortest path, from start to goal */
    Metrics metrics;
    uint64_t fingerprint; /* a hash of its ends and its passages, which tells it from others on its grid */
} Maze;

void maze_free(Maze *maze);

void warn_if_unmeasured(const Maze *maze, Warnings *warnings);

/* How many open edges a cell has. */
int maze_ways(const Grid *grid, const Maze *maze, int cell);

/* Sets the start, the goal and the solution from the open edges. One end is the grid's anchor, and the other
 * the border cell that is farthest from it. */
void maze_solve(const Grid *grid, Maze *maze);

/* The same, where the end that is not the grid's anchor is given. */
void maze_solve_to(const Grid *grid, Maze *maze, int far_end);

/* Marks the edges, open or not, that lead straight on where a path of cells turns. */
void path_mark_overshoots(const Grid *grid, const IntList *path, bool *edges);

/* The counts and the level of a solved maze. */
Metrics maze_count(const Grid *grid, const Maze *maze);

/* shake_steps of a solved maze. */
double maze_shake_steps(const Grid *grid, const Maze *maze);

/* shake_steps, exactly, on the tree that is left when each cell keeps only its first link toward the goal.
 * For a maze without loops that is the maze itself. */
int64_t maze_tree_shake_steps(const Grid *grid, const Maze *maze);
