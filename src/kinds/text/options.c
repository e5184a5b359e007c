#include "kinds/text/options.h"

#include "recipe/common_options.h"

// clang-format off
static const char *const TEXT_STYLES[] = {"blocks", "lines", "10print", NULL};

static const Option OWN_OPTIONS[] = {
    {"size", TYPE_COUNTS, OWN(TextOptions, size), ROLE_GEOMETRY, "Text",
     "Columns and rows of tiles", "27x11", .min = 1, .max = 750001, .step = 1, .dimensions = 2,
     .label = "Size", .rank = 2},
    {"style", TYPE_CHOICE, OWN(TextOptions, style), ROLE_GEOMETRY, "Text",
     "Tiles, box-drawing lines, or random diagonals", "blocks", .choices = TEXT_STYLES,
     .label = "Style"},
    {"wall-tile", TYPE_TEXT, OWN(TextOptions, wall_tile), ROLE_GEOMETRY, "Text",
     "What a wall is drawn with", .preset = "▓",
     .label = "Wall tile"},
    {"floor-tile", TYPE_TEXT, OWN(TextOptions, floor_tile), ROLE_GEOMETRY, "Text",
     "What the floor is drawn with", .preset = "░",
     .label = "Floor tile"},
    {0}};

const Option *const TEXT_OPTIONS[] = {
    SEED_OPTION, BRANCHING_ALGORITHM_OPTION, DIFFICULTY_OPTION, LOOP_OPTIONS,
    OWN_OPTIONS, SOLUTION_OPTION, JSON_OPTION, NULL};
// clang-format on
