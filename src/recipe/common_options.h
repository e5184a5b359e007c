/* Tables of the options that several kinds share. A kind lists those that it takes among its own, in the
 * order that commands and files have them. Each table ends with a row of all zeros. */
#pragma once

#include "maze/maze.h"
#include "recipe/options.h"

/* ---- The maze ---- */

extern const Option SEED_OPTION[];

/* They differ in the usual algorithm: the backtracker, the same with the classic pattern for rings among the
 * choices, and Prim's. */
extern const Option WINDING_ALGORITHM_OPTION[], RING_ALGORITHM_OPTION[], BRANCHING_ALGORITHM_OPTION[];

extern const Option DIFFICULTY_OPTION[], LOOP_OPTIONS[];

/* The members of that row, for a kind whose forms start at another level. */
#define DIFFICULTY_ROW                                                                                       \
    "difficulty", TYPE_CHOICE, COMMON(difficulty), ROLE_GEOMETRY, "Maze", "How hard the maze is to solve",   \
        "any", .choices = DIFFICULTY_NAMES, .label = "Difficulty", .rank = 3,                                \
               .when = {"labyrinth", "false"}, .titles = DIFFICULTY_TITLES
extern const ChoiceTitle DIFFICULTY_TITLES[];

/* ---- A toy ---- */

/* The members of the row that selects among a toy's parts. `names` starts with PART_MAZE and has PART_ALL. */
#define PART_ROW(names, their_titles)                                                                        \
    "part", TYPE_CHOICE, COMMON(part), ROLE_GEOMETRY, "Parts", "Every part that the toy needs, or just one", \
        PART_ALL, .choices = (names), .label = "Part", .titles = (their_titles)

extern const Option LABEL_OPTION[], SHOW_SEED_OPTION[], COUNT_OPTION[];

/* ---- Printing ---- */

extern const Option PROFILE_OPTION[], COLOUR_CHANGE_OPTION[], LAYER_OPTIONS[], PVA_OPTIONS[],
    PRINTER_OPTIONS[];

/* ---- Output ---- */

extern const Option SOLUTION_OPTION[], PRESET_OPTION[], MAZE_NAME_OPTION[], JSON_OPTION[];

/* The tables that end the list of every toy. */
#define TOY_OUTPUT_OPTIONS PRINTER_OPTIONS, SOLUTION_OPTION, PRESET_OPTION, MAZE_NAME_OPTION, JSON_OPTION
