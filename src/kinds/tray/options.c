#include "kinds/tray/options.h"

#include "kinds/ball.h"
#include "recipe/common_options.h"

// clang-format off
static const char *const PARTS[] = {PART_MAZE, PART_LID, PART_SOLUTION, PART_ALL, NULL};
static const ChoiceTitle PART_TITLES[] = {
    {PART_MAZE, "The tray"}, {PART_LID, "The lid or its snap-on ring"}, {PART_SOLUTION, "The solution as a model"},
    {PART_ALL, "Every printed part"}, {0}};
const ChoiceTitle LID_TITLES[] = {
    {"screw", "Clear sheet with screws"}, {"snap", "Clear sheet with a snap-on ring"},
    {"lips", "No lid - lips hold the ball"}, {0}};

static const Pick FIGURES[] = {{"heart", "Heart"}, {"star", "Star"}, {0}};

#define WITH_SCREWS {"lid", "screw"}

static const Option PART_OPTION[] = {{PART_ROW(PARTS, PART_TITLES)}, {0}};

static const Option DIAMETER_OPTION[] = {
    {"diameter", TYPE_LENGTH, OWN(TrayOptions, diameter), ROLE_GEOMETRY, "Tray",
     "The outer diameter; a hexagon's is across its corners", "90",
     .min = 10000, .max = 10000000, .step = 100, .slider_max = 400000,
     .label = "Diameter", .rank = 2},
    {0}};

static const Option SIZE_OPTIONS[] = {
    {"size", TYPE_AREA, OWN(TrayOptions, size), ROLE_GEOMETRY, "Tray",
     "The outer width and depth", "90x90", .replaced_by = "cells",
     .min = 5000, .max = 10000000, .step = 100, .slider_max = 400000, .dimensions = 2,
     .label = "Size", .rank = 2},
    {"cells", TYPE_COUNTS, OWN(TrayOptions, cells), ROLE_GEOMETRY, "Tray",
     "Cells across and deep; in place of a size", .follows = "as many as the size holds",
     .min = 2, .max = 125000, .step = 1, .slider_max = 80, .dimensions = 2,
     .label = "Cells"},
    {0}};

static const Option FIGURE_OPTIONS[] = {
    {"from", TYPE_TEXT, COMMON(from), ROLE_GEOMETRY, "Tray",
     "The outline; heart, star, or an SVG or PNG picture", "heart",
     .replaced_by = "letters", .label = "Outline", .rank = 2, .picks = FIGURES},
    {"letters", TYPE_TEXT, COMMON(letters), ROLE_GEOMETRY, "Tray",
     "A name or a number, as the shape of the tray", "",
     .label = "Letters", .rank = 2},
    {"traced", TYPE_TEXT, COMMON(traced), ROLE_GEOMETRY, "Tray",
     "The outline of that picture or those letters, as files and links store it", "",
     .is_opaque = true, .label = "Traced outline"},
    {"size", TYPE_LENGTH, OWN(TrayOptions, longer_side), ROLE_GEOMETRY, "Tray",
     "The longer side of the outline", .follows = "100, or up to 190 for letters",
     .min = 10000, .max = 10000000, .step = 100, .slider_max = 400000,
     .label = "Size", .rank = 2},
    {0}};

static const Option BASE_OPTION[] = {
    {"base", TYPE_LENGTH, OWN(TrayOptions, base), ROLE_GEOMETRY, "Tray",
     "The thickness of the floor", "2", .min = 600, .max = 50000, .step = 50, .slider_max = 8000,
     .label = "Floor"},
    {0}};

static const Option USUALLY_SCREWED[] = {
    {"lid", TYPE_CHOICE, OWN(TrayOptions, lid), ROLE_GEOMETRY, "Lid",
     "What keeps the ball in; a sheet held by screws or a snap-on ring, or lips on the walls", "screw", .table = lid_name,
     .label = "Lid", .rank = 4, .titles = LID_TITLES},
    {0}};

static const Option USUALLY_LIPS[] = {
    {"lid", TYPE_CHOICE, OWN(TrayOptions, lid), ROLE_GEOMETRY, "Lid",
     "What keeps the ball in; lips on the walls, or a sheet held by screws", "lips", .table = lid_name,
     .label = "Lid", .rank = 4, .titles = LID_TITLES},
    {0}};

static const Option LID_OPTIONS[] = {
    {"sheet", TYPE_LENGTH, OWN(TrayOptions, sheet), ROLE_GEOMETRY, "Lid",
     "The thickness of the clear sheet", "2", .min = 200, .max = 10000, .step = 50, .slider_max = 6000,
     .label = "Clear sheet", .when = {"lid", "screw|snap"}},
    {"screws", TYPE_INTEGER, OWN(TrayOptions, screws), ROLE_GEOMETRY, "Lid",
     "How many screws hold the lid", "4", .max = 24, .step = 1,
     .label = "Screws", .when = WITH_SCREWS},
    {"screw", TYPE_CHOICE, OWN(TrayOptions, screw), ROLE_GEOMETRY, "Lid",
     "The size of the self-tapping screws", "M2", .table = screw_name,
     .label = "Screw size", .when = WITH_SCREWS},
    {"bore", TYPE_LENGTH, OWN(TrayOptions, bore), ROLE_GEOMETRY, "Lid",
     "The pilot holes' diameter", .follows = "1.6, 2.05 or 2.5, by the screw",
     .min = 1000, .max = 3000, .step = 50,
     .label = "Pilot holes", .when = WITH_SCREWS},
    {"snap-gap", TYPE_LENGTH, OWN(TrayOptions, snap_gap), ROLE_GEOMETRY, "Lid",
     "The play of a snap-on ring", "0.2", .min = 50, .max = 400, .step = 50,
     .label = "Snap gap", .when = {"lid", "snap"}},
    {"entry", TYPE_LENGTH, OWN(TrayOptions, entry), ROLE_GEOMETRY, "Lid",
     "The hole in the lips; the ball is pressed through it", .follows = "0.2 less than the ball",
     .min = 500, .max = 50000, .step = 50, .slider_max = 20000,
     .label = "Entry hole", .when = {"lid", "lips"}},
    {0}};

static const Option TAB_OPTION[] = {
    {"tab", TYPE_FLAG, OWN(TrayOptions, tab), ROLE_GEOMETRY, "Lettering",
     "A tab for a key ring, with the name raised on it", "false",
     .label = "Key ring tab", .when = {"lid", "screw|lips"}},
    {0}};

#define TRAY_OPTIONS(algorithm, ball, size, lid) \
    SEED_OPTION, algorithm, DIFFICULTY_OPTION, LOOP_OPTIONS, ball, CLEARANCE_OPTION, WALL_OPTION, \
    PART_OPTION, size, BASE_OPTION, lid, LID_OPTIONS, LABEL_OPTION, TAB_OPTION, SHOW_SEED_OPTION, \
    PROFILE_OPTION, COUNT_OPTION, COLOUR_CHANGE_OPTION, LAYER_OPTIONS, TOY_OUTPUT_OPTIONS, NULL

const Option *const ROUND_OPTIONS[] = {
    TRAY_OPTIONS(RING_ALGORITHM_OPTION, SMALL_BALL_OPTION, DIAMETER_OPTION, USUALLY_SCREWED)};
const Option *const RECT_OPTIONS[] = {
    TRAY_OPTIONS(WINDING_ALGORITHM_OPTION, SMALL_BALL_OPTION, SIZE_OPTIONS, USUALLY_SCREWED)};
const Option *const HEX_OPTIONS[] = {
    TRAY_OPTIONS(WINDING_ALGORITHM_OPTION, SMALL_BALL_OPTION, DIAMETER_OPTION, USUALLY_SCREWED)};
/* No bought sheet fits an outline, so it has lips, and a ball that they hold well. */
const Option *const OUTLINE_OPTIONS[] = {
    TRAY_OPTIONS(WINDING_ALGORITHM_OPTION, MEDIUM_BALL_OPTION, FIGURE_OPTIONS, USUALLY_LIPS)};
// clang-format on
