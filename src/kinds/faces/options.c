#include "kinds/faces/options.h"

#include "recipe/common_options.h"

// clang-format off
static const char *const PARTS[] = {PART_MAZE, PART_ALL, NULL};
static const ChoiceTitle PART_TITLES[] = {{PART_MAZE, "The cube"}, {PART_ALL, "Every printed part"}, {0}};
static const Pick BALLS[] = {
    {"4.5", "4.5 mm BB", "bb"}, {"6", "6 mm airsoft pellet", "airsoft"},
    {"8", "8 mm bearing ball"}, {"16", "16 mm marble", "marble"}, {0}};

static const Option MAZE_OPTIONS[] = {
    {ALGORITHM_ROW("decoy", algorithm_name_for_any_grid)},
    {DIFFICULTY_ROW, .start = "medium"},
    {0}};

static const Option OWN_OPTIONS[] = {
    {"ball", TYPE_LENGTH, COMMON(ball), ROLE_GEOMETRY, "Ball and walls",
     "The diameter of the ball", "6", .min = 4500, .max = 16000, .step = 5,
     .label = "Ball", .rank = 1, .picks = BALLS},
    {"clearance", TYPE_LENGTH, COMMON(clearance), ROLE_GEOMETRY, "Ball and walls",
     "The ball's play in a channel; how much wider than the ball it is", .follows = "the larger of 1 and ball/8",
     .min = 450, .max = 4000, .step = 50,
     .label = "Clearance"},
    {"wall", TYPE_LENGTH, COMMON(wall), ROLE_GEOMETRY, "Ball and walls",
     "The thickness of the walls", "1.2", .min = 1000, .max = 5000, .step = 50,
     .label = "Walls"},
    {PART_ROW(PARTS, PART_TITLES)},
    {"cells", TYPE_INTEGER, OWN(FacesOptions, cells), ROLE_GEOMETRY, "Six-face cube",
     "Cells in the longest row of a face", "4", .min = 3, .max = 10, .step = 1, .slider_max = 10,
     .label = "Cells", .rank = 2},
    {"entry", TYPE_LENGTH, OWN(FacesOptions, entry), ROLE_GEOMETRY, "Six-face cube",
     "The hole in the lips; the ball is pressed through it", .follows = "0.2 less than the ball",
     .min = 3800, .max = 16000, .step = 50,
     .label = "Entry hole"},
    {0}};

static const Option SPARSE_LAYER_OPTIONS[] = {LAYER_ROWS("15"), {0}};

const Option *const FACES_OPTIONS[] = {
    SEED_OPTION, MAZE_OPTIONS, LOOP_OPTIONS, OWN_OPTIONS, LABEL_OPTION, SHOW_SEED_OPTION,
    PROFILE_OPTION, COUNT_OPTION, SPARSE_LAYER_OPTIONS, TOY_OUTPUT_OPTIONS, NULL};
// clang-format on
