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

/* The members of such a row, from the words for its usual algorithm and the table of those it offers. */
#define ALGORITHM_ROW(usual, names)                                                                          \
    "algorithm", TYPE_CHOICE, COMMON(algorithm), ROLE_GEOMETRY, "Maze", "How the passages are carved",       \
        .follows = (usual), .table = (names), .label = "Passages", .when = {"labyrinth", "false"},           \
        .titles = ALGORITHM_TITLES
extern const ChoiceTitle ALGORITHM_TITLES[];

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

extern const Option PROFILE_OPTION[], COLOUR_CHANGE_OPTION[], LAYER_OPTIONS[], PVA_EXTRUDER_OPTION[],
    PRINTER_OPTIONS[];

/* The members of the row that asks for PVA, but for its default. */
#define SUPPORTS_ROW                                                                                         \
    "supports", TYPE_CHOICE, COMMON(supports), ROLE_PRINTING, "Printing",                                    \
        "Supports of a second filament, which washes out", .choices = SUPPORT_NAMES, .label = "Supports",    \
                                                           .titles = SUPPORT_TITLES
extern const char *const SUPPORT_NAMES[];
extern const ChoiceTitle SUPPORT_TITLES[];

/* The rows of LAYER_OPTIONS, for a kind with another usual infill. */
// clang-format off
#define LAYER_ROWS(usual_infill) \
    {"layer-height", TYPE_LENGTH, COMMON(layer_height), ROLE_PRINTING, "Printing", \
     "The height of a layer", "0.15", .min = 40, .max = 800, .step = 10, \
     .label = "Layer height"}, \
    {"infill", TYPE_INTEGER, COMMON(infill), ROLE_PRINTING, "Printing", \
     "The density of the infill", (usual_infill), .max = 100, .step = 5, .unit = "%", \
     .label = "Infill"}, \
    {"skirt", TYPE_INTEGER, COMMON(skirt), ROLE_PRINTING, "Printing", \
     "Loops of skirt, set by a project or the Cura plugin", "2", .max = 20, .step = 1, \
     .label = "Skirt loops"}
// clang-format on

/* ---- Output ---- */

extern const Option SOLUTION_OPTION[], PRESET_OPTION[], MAZE_NAME_OPTION[], JSON_OPTION[];

/* The tables that end the list of every toy. */
#define TOY_OUTPUT_OPTIONS PRINTER_OPTIONS, SOLUTION_OPTION, PRESET_OPTION, MAZE_NAME_OPTION, JSON_OPTION
