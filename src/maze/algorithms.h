/* The table of algorithms that carve a maze. Each has a file in algorithms/. */
#pragma once

#include "maze/carve.h"

typedef enum {
    DIFFICULTY_ANY,
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTY_EXTREME
} Difficulty;

/* "any", "easy" and so on, and then NULL. */
extern const char *const DIFFICULTY_NAMES[];

/* As a Carver, but it aims at a level, and returns the border cell at which the solution is to end. */
typedef int Planner(const Grid *grid, Difficulty difficulty, Random *random, bool *open);

typedef struct {
    const char *name;
    /* One of these two is set. With a carver, a level is picked from several mazes (difficulty.h). */
    Carver *carve;
    Planner *plan;
    bool needs_rings; /* it works only on a polar grid */
    bool has_pattern; /* its look would be lost if an easy maze's passages were moved afterwards */
    bool wanders;     /* by random walks, whose time grows with the square of the grid's length */
} Algorithm;

/* How many mazes the decoy carver drafts on this grid. */
int decoy_drafts(const Grid *grid);

/* How many real choices it aims at. The level must not be DIFFICULTY_ANY. */
int decoy_choices(const Grid *grid, Difficulty level);

/* NULL if there is none of that name. */
const Algorithm *algorithm_named(const char *name);

/* The names in turn, and then NULL: of all algorithms, and of those that work on every grid. */
const char *algorithm_name(int index);
const char *algorithm_name_for_any_grid(int index);
