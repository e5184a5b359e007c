/* A model of the user's, to be packed with print settings. The engine reads its mesh into the one part. */
#include "design/kind.h"
#include "geometry/support.h"
#include "recipe/common_options.h"
#include "recipe/conflicts.h"

typedef struct {
    int walls_begin;
} PackOptions;

// clang-format off
static const Option OWN_OPTIONS[] = {
    {"walls-begin", TYPE_LENGTH, OWN(PackOptions, walls_begin), ROLE_PRINTING, "Printing",
     "Where a packed model changes filament", .follows = "the floor of the tray that it shows",
     .min = 100, .max = 10000000, .step = 50,
     .label = "Height of the change", .when = {"colour-change", "true"}},
    {0}};

static const Option SUPPORTS_OPTION[] = {{SUPPORTS_ROW, .preset = "none"}, {0}};

const Option *const PACK_OPTIONS[] = {
    PROFILE_OPTION, COLOUR_CHANGE_OPTION, OWN_OPTIONS, LAYER_OPTIONS, SUPPORTS_OPTION, PVA_EXTRUDER_OPTION,
    PRINTER_OPTIONS, PRESET_OPTION, JSON_OPTION, NULL};
// clang-format on

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    (void)warnings, (void)error;
    if (recipe_source(recipe, "walls-begin") == FROM_FLAG &&
        recipe_source(recipe, "colour-change") != FROM_FLAG)
        recipe->colour_change = true;
    return true;
}

static void build(const Design *design, Part *part) {
    (void)design;
    if (part->needs_support_body)
        support_box(&part->mesh, &part->support);
}

static bool lay_out(Design *design, Error *error) {
    (void)error;
    const Recipe *recipe = &design->recipe;
    const PackOptions *options = (const PackOptions *)recipe->own;
    design_add_part(design,
                    (Part){PART_MAZE, build,
                           .overhangs = recipe->supports == SUPPORTS_PVA ? OVERHANGS_SOLUBLE : OVERHANGS_NONE,
                           .walls_begin = recipe_is_given(recipe, "walls-begin") ? options->walls_begin : 0});
    return true;
}

const Kind IMPORTED_KIND = {.finish = finish, .lay_out = lay_out};
