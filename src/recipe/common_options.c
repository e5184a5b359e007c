#include "recipe/common_options.h"

#include "base/random.h"
#include "maze/algorithms.h"
#include "recipe/choices.h"

// clang-format off
const char *const SUPPORT_NAMES[] = {"none", "pva", NULL};
const ChoiceTitle SUPPORT_TITLES[] = {{"none", "None"}, {"pva", "Soluble PVA"}, {0}};
const ChoiceTitle ALGORITHM_TITLES[] = {
    {"prim", "Many short dead ends"}, {"backtracker", "Long winding passages"},
    {"kruskal", "An even mix"}, {"wilson", "Any maze by pure chance"}, {"classic", "Rings with narrow gaps"},
    {"decoy", "Deep wrong turns"}, {0}};
const ChoiceTitle DIFFICULTY_TITLES[] = {
    {"any", "As it comes"}, {"easy", "Easy"}, {"medium", "Medium"}, {"hard", "Hard"}, {"extreme", "Extreme"}, {0}};

#define UNLESS_LABYRINTH {"labyrinth", "false"}

const Option SEED_OPTION[] = {
    {"seed", TYPE_INTEGER, COMMON(seed), ROLE_GEOMETRY, "Maze",
     "The number that picks the maze", .follows = "random", .min = 1, .max = MAX_SEED, .step = 1,
     .label = "Seed"},
    {0}};

const Option RING_ALGORITHM_OPTION[] = {
    {ALGORITHM_ROW("backtracker, or decoy with a difficulty", algorithm_name)},
    {0}};

const Option WINDING_ALGORITHM_OPTION[] = {
    {ALGORITHM_ROW("backtracker, or decoy with a difficulty", algorithm_name_for_any_grid)},
    {0}};

const Option BRANCHING_ALGORITHM_OPTION[] = {
    {ALGORITHM_ROW("prim, or decoy with a difficulty", algorithm_name_for_any_grid)},
    {0}};

const Option DIFFICULTY_OPTION[] = {{DIFFICULTY_ROW}, {0}};

const Option LOOP_OPTIONS[] = {
    {"loops", TYPE_INTEGER, COMMON(loops), ROLE_GEOMETRY, "Maze",
     "The share of inner walls to open; that gives more ways through", "0", .max = 100, .step = 1, .unit = "%",
     .label = "Shortcuts", .when = UNLESS_LABYRINTH},
    {"labyrinth", TYPE_FLAG, COMMON(labyrinth), ROLE_GEOMETRY, "Maze",
     "One winding path with no choices", .preset = "false",
     .label = "Labyrinth"},
    {0}};

const Option LABEL_OPTION[] = {
    {"label", TYPE_TEXT, COMMON(label), ROLE_GEOMETRY, "Lettering",
     "A name or a greeting; it is cut into the underside, or a box's lid", .preset = "", .replaced_by = "names",
     .label = "Name on it", .rank = 5},
    {"labels", TYPE_PATH, NO_FIELD, ROLE_RUN, "Lettering",
     "Makes a toy for each line of a file, with that line as its label", .preset = NULL},
    {"names", TYPE_TEXT, COMMON(names), ROLE_PRINTING, "Lettering",
     "A toy for each of these names, with line breaks or | between them", .preset = "", .is_list = true,
     .label = "List of names"},
    {0}};

const Option SHOW_SEED_OPTION[] = {
    {"show-seed", TYPE_FLAG, COMMON(show_seed), ROLE_GEOMETRY, "Lettering",
     "Cuts the seed into the underside; mazes made together always have it", "false",
     .label = "Seed on it"},
    {0}};

const Option PROFILE_OPTION[] = {
    {"profile", TYPE_PATH, NO_FIELD, ROLE_RUN, "Printing",
     "A finished toy: child, key-ring, cash-box or collector. Or print settings: solid, draft, pva, or a file", .preset = "solid"},
    {0}};

const Option COUNT_OPTION[] = {
    {"count", TYPE_INTEGER, COMMON(count), ROLE_PRINTING, "Printing",
     "This many good and different mazes, from the seed upward", "1", .min = 1, .max = 1000, .step = 1,
     .replaced_by = "names", .label = "How many"},
    {"skip", TYPE_INTEGER, COMMON(skip), ROLE_PRINTING, "Printing",
     "Leaves out this many mazes at the start of the set", "0", .max = 1000, .step = 1,
     .label = "Mazes to skip"},
    {"every-seed", TYPE_FLAG, COMMON(every_seed), ROLE_PRINTING, "Printing",
     "A set takes every seed in turn, dull and repeated mazes too", "false",
     .label = "Every seed in turn"},
    {0}};

const Option COLOUR_CHANGE_OPTION[] = {
    {"colour-change", TYPE_FLAG, COMMON(colour_change), ROLE_PRINTING, "Printing",
     "A change of filament where the walls begin", "false", .alias = "color-change",
     .label = "Walls in a second colour"},
    {0}};

const Option LAYER_OPTIONS[] = {LAYER_ROWS("100"), {0}};

const Option PVA_EXTRUDER_OPTION[] = {
    {"pva-extruder", TYPE_INTEGER, COMMON(pva_extruder), ROLE_PRINTING, "Printing",
     "The extruder that holds PVA, counted from 1", "2", .min = 1, .max = 16, .step = 1,
     .label = "PVA extruder", .when = {"supports", "pva"}},
    {0}};

const Option PRINTER_OPTIONS[] = {
    {"slicer", TYPE_CHOICE, COMMON(slicer), ROLE_PRINTING, "Printing",
     "The slicer that a 3MF with PVA is for", "none", .table = slicer_name,
     .label = "Slicer", .when = {"supports", "pva"}},
    {"bed", TYPE_AREA, COMMON(bed), ROLE_PRINTING, "Printing",
     "The width and depth of the printer's bed; its height may follow", "200x200",
     .min = 10000, .max = 10000000, .step = 1000, .slider_max = 1000000, .dimensions = 2, .takes_height = true,
     .label = "Bed"},
    {"project", TYPE_PATH, NO_FIELD, ROLE_RUN, "Printing",
     "Writes a full project, from your slicer's saved config or project", .preset = NULL},
    {"open", TYPE_CHOICE, NO_FIELD, ROLE_RUN, "Printing",
     "Puts the result on this slicer's plate", "none", .table = slicer_name},
    {0}};

const Option SOLUTION_OPTION[] = {
    {"solution", TYPE_FLAG, COMMON(solution), ROLE_VIEW, "Output",
     "Shows the way through, in words and in drawings", .preset = "false"},
    {0}};

const Option PRESET_OPTION[] = {
    {"preset", TYPE_TEXT, NO_FIELD, ROLE_RUN, "Output",
     "With remake or pack: which of the Customizer's saved presets to take", .preset = NULL},
    {0}};

const Option MAZE_NAME_OPTION[] = {
    {"maze", TYPE_TEXT, NO_FIELD, ROLE_RUN, "Output",
     "With remake or check: which of a 3MF's mazes to take, such as round-7", .preset = NULL},
    {0}};

const Option JSON_OPTION[] = {
    {"json", TYPE_FLAG, NO_FIELD, ROLE_RUN, "Output",
     "Prints a JSON report in place of the summary", .preset = "false"},
    {0}};
// clang-format on
