#include "kinds/cube/options.h"

#include "kinds/ball.h"
#include "recipe/common_options.h"

// clang-format off
static const char *const PARTS[] = {PART_MAZE, PART_SOLUTION, PART_CAP, PART_ALL, NULL};
static const ChoiceTitle PART_TITLES[] = {
    {PART_MAZE, "The cube"}, {PART_SOLUTION, "The solution as a model"}, {PART_CAP, "Caps for the holes"},
    {PART_ALL, "Every printed part"}, {0}};
static const char *const CUBE_STYLES[] = {"lattice", "solid", "tunnel", "skeleton", NULL};
static const ChoiceTitle CUBE_STYLE_TITLES[] = {
    {"lattice", "Lattice - an open cage"}, {"solid", "Solid - a closed block"},
    {"tunnel", "Tunnel - tubes that need PVA"}, {"skeleton", "Skeleton - an ornament"}, {0}};

static const Option MEDIUM_DIFFICULTY_OPTION[] = {{DIFFICULTY_ROW, .start = "medium"}, {0}};

static const Option OWN_OPTIONS[] = {
    {PART_ROW(PARTS, PART_TITLES)},
    {"cells", TYPE_COUNTS, OWN(CubeOptions, cells), ROLE_GEOMETRY, "Cube",
     "Cells along each edge", "5", .min = 1, .max = 64000, .step = 1, .slider_max = 15, .dimensions = 3,
     .label = "Cells", .rank = 2},
    {"style", TYPE_CHOICE, OWN(CubeOptions, style), ROLE_GEOMETRY, "Cube",
     "A cage, a block, tubes or rods; the rods are the passages", .follows = "lattice, or tunnel with PVA",
     .choices = CUBE_STYLES,
     .label = "Style", .rank = 4, .titles = CUBE_STYLE_TITLES},
    {"pitch", TYPE_LENGTH, OWN(CubeOptions, pitch), ROLE_GEOMETRY, "Cube",
     "From one cell to the next", .follows = "from the ball: 10 for 6",
     .min = 2000, .max = 200000, .step = 100, .slider_max = 40000,
     .label = "Cell spacing"},
    {"drain", TYPE_LENGTH, OWN(CubeOptions, drain), ROLE_GEOMETRY, "Cube",
     "The drain holes' diameter; PVA washes out through them", .follows = "2, or less for a small ball",
     .min = 500, .max = 40000, .step = 50, .slider_max = 8000,
     .label = "Drain holes", .when = {"style", "tunnel"}},
    {0}};

static const Option SUPPORTS_OPTION[] = {
    {SUPPORTS_ROW, .follows = "pva for a tunnel cube, else none", .when = {"style", "tunnel|skeleton"}},
    {0}};

const Option *const CUBE_OPTIONS[] = {
    SEED_OPTION, BRANCHING_ALGORITHM_OPTION, MEDIUM_DIFFICULTY_OPTION, LOOP_OPTIONS,
    LARGE_BALL_OPTION, CLEARANCE_OPTION, WALL_OPTION, OWN_OPTIONS, LABEL_OPTION, SHOW_SEED_OPTION,
    PROFILE_OPTION, COUNT_OPTION, LAYER_OPTIONS, SUPPORTS_OPTION, PVA_EXTRUDER_OPTION, TOY_OUTPUT_OPTIONS, NULL};
// clang-format on
