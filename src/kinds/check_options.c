/* The options of `check`, which makes nothing and so has no kind. */
#include "kinds/ball.h"
#include "recipe/common_options.h"

// clang-format off
static const Option OWN_OPTIONS[] = {
    {"ball", TYPE_LENGTH, NO_FIELD, ROLE_RUN, "Ball and walls",
     "Tries a ball of this diameter", .follows = "the one that the maze was made for", .min = 1000, .max = 50000,
     .picks = COMMON_BALLS},
    {"pva-extruder", TYPE_INTEGER, NO_FIELD, ROLE_RUN, "Printing",
     "With --gcode: an extruder whose filament is soluble, counted from 1", .follows = "those that the G-code names",
     .min = 1, .max = 16, .step = 1},
    {"filament", TYPE_LENGTH, NO_FIELD, ROLE_RUN, "Printing",
     "With --gcode: the filament's diameter", .follows = "what the G-code says or shows", .min = 1000, .max = 4000},
    {"plate", TYPE_INTEGER, NO_FIELD, ROLE_RUN, "Output",
     "With --gcode: which plate of a .gcode.3mf to take", .follows = "those that hold the maze", .min = 1, .max = 256,
     .step = 1},
    {"gcode", TYPE_PATH, NO_FIELD, ROLE_RUN, "Output",
     "Tries the slice of the 3MF: a .gcode, .bgcode, .gcode.3mf, .ufp or .gcode.gz", .preset = NULL},
    {0}};

const Option *const CHECK_OPTIONS[] = {OWN_OPTIONS, MAZE_NAME_OPTION, JSON_OPTION, NULL};
// clang-format on
