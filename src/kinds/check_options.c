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
    {"gcode", TYPE_PATH, NO_FIELD, ROLE_RUN, "Output",
     "Rolls the ball through this G-code, the slice of the 3MF", .preset = NULL},
    {0}};

const Option *const CHECK_OPTIONS[] = {OWN_OPTIONS, MAZE_NAME_OPTION, JSON_OPTION, NULL};
// clang-format on
