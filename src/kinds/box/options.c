#include "kinds/box/options.h"

#include "recipe/common_options.h"

// clang-format off
static const char *const PARTS[] = {PART_MAZE, PART_LID, PART_ALL, NULL};
static const ChoiceTitle PART_TITLES[] = {
    {PART_MAZE, "The tube with the maze"}, {PART_LID, "The lid"}, {PART_ALL, "Every printed part"}, {0}};

static const Option OWN_OPTIONS[] = {
    {"inside", TYPE_AREA, OWN(BoxOptions, inside), ROLE_GEOMETRY, "Gift box",
     "The diameter and depth inside; the room for the gift", "30x50",
     .min = 10000, .max = 500000, .step = 100, .slider_max = 250000, .dimensions = 2,
     .label = "Inside", .rank = 2},
    {"clearance", TYPE_LENGTH, COMMON(clearance), ROLE_GEOMETRY, "Gift box",
     "The gap round the tube; between it and the lid", .follows = "0.4", .min = 100, .max = 1500, .step = 50,
     .label = "Clearance"},
    {"wall", TYPE_LENGTH, COMMON(wall), ROLE_GEOMETRY, "Gift box",
     "The thickness of the walls; that of the lid, and of the tube behind its grooves", "1.2",
     .min = 800, .max = 10000, .step = 50, .slider_max = 5000,
     .label = "Walls"},
    {"pitch", TYPE_LENGTH, OWN(BoxOptions, pitch), ROLE_GEOMETRY, "Gift box",
     "From one groove to the next", .follows = "5, or more for a clearance over 0.5",
     .min = 4500, .max = 15000, .step = 100,
     .label = "Cell spacing"},
    {PART_ROW(PARTS, PART_TITLES)},
    {0}};

static const char *const LABEL_PLACES[] = {"lid", "tube", NULL};
static const ChoiceTitle LABEL_PLACE_TITLES[] = {{"lid", "On top of the lid"}, {"tube", "Under the tube"}, {0}};

static const Option LABEL_PLACE_OPTION[] = {
    {"label-on", TYPE_CHOICE, OWN(BoxOptions, label_on), ROLE_GEOMETRY, "Lettering",
     "Where the label goes; on top of the lid, or under the tube", "lid", .choices = LABEL_PLACES,
     .label = "Place of the name", .titles = LABEL_PLACE_TITLES},
    {0}};

const Option *const BOX_OPTIONS[] = {
    SEED_OPTION, WINDING_ALGORITHM_OPTION, DIFFICULTY_OPTION, LOOP_OPTIONS,
    OWN_OPTIONS, LABEL_OPTION, LABEL_PLACE_OPTION, SHOW_SEED_OPTION,
    PROFILE_OPTION, COUNT_OPTION, LAYER_OPTIONS, TOY_OUTPUT_OPTIONS, NULL};
// clang-format on
