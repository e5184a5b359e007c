/* Completes a recipe: settles options that conflict, derives the defaults that follow others, and advises. */
#include "base/memory.h"
#include "base/number.h"
#include "recipe/options.h"
#include "recipe/plan.h"

static bool is_given(const Recipe *recipe, const char *name) {
    return recipe_source(recipe, name) != FROM_DEFAULT;
}

static void forget(Recipe *recipe, const char *name) {
    const Option *option = option_find(name, 1 << recipe->shape);
    Error unused;
    recipe->source[option - OPTIONS] = FROM_DEFAULT;
    if (option->preset)
        option_parse(option, option->preset, recipe, &unused);
}

/* Of two options that exclude each other the later source wins, and a tie is refused. */
static bool exclude(Recipe *recipe, const char *a, const char *b, const char *reason, Error *error) {
    const Source from_a = recipe_source(recipe, a);
    const Source from_b = recipe_source(recipe, b);
    if (from_a == from_b && from_a != FROM_DEFAULT) {
        const int shape = 1 << recipe->shape;
        return refuse(error, "--%s %s conflicts with --%s %s: %s; leave one out", a,
                      option_format(option_find(a, shape), recipe).text, b,
                      option_format(option_find(b, shape), recipe).text, reason);
    }
    forget(recipe, from_a < from_b ? a : b);
    return true;
}

static bool refuse_flag(const Recipe *recipe, const char *name, const char *reason, Error *error) {
    return recipe_source(recipe, name) != FROM_FLAG ||
           refuse(error, "--%s does not apply here: %s", name, reason);
}

static bool finish_maze(Recipe *recipe, Error *error) {
    const char *const no_choices = "a labyrinth is one path with no choices";
    if (recipe->labyrinth && recipe->loops && !exclude(recipe, "labyrinth", "loops", no_choices, error))
        return false;
    if (recipe->labyrinth && recipe->difficulty &&
        !exclude(recipe, "labyrinth", "difficulty", no_choices, error))
        return false;
    if (recipe->labyrinth &&
        !exclude(recipe, "labyrinth", "algorithm", "a labyrinth is carved in its own way", error))
        return false;
    static const Algorithm for_difficulty[] = {[DIFFICULTY_EASY] = ALGORITHM_PRIM,
                                               [DIFFICULTY_MEDIUM] = ALGORITHM_KRUSKAL,
                                               [DIFFICULTY_HARD] = ALGORITHM_BACKTRACKER,
                                               [DIFFICULTY_EXTREME] = ALGORITHM_BACKTRACKER};
    const Algorithm usual = shape_is_tray(recipe->shape) ? ALGORITHM_BACKTRACKER : ALGORITHM_PRIM;
    if (!is_given(recipe, "algorithm"))
        recipe->algorithm = (int)(recipe->difficulty ? for_difficulty[recipe->difficulty] : usual);
    return true;
}

static bool finish_ball(Recipe *recipe, Warnings *warnings, Error *error) {
    enum {
        STURDY_WALL = 800,
        STEERABLE_BALL = 2500,
        FREE_CLEARANCE = 400
    };
    if (!is_given(recipe, "clearance"))
        recipe->clearance = MAX(1000, recipe->ball / 8);
    if (recipe->clearance > 2 * recipe->ball)
        return refuse(error, "--clearance %s is too large for a %s mm ball; use at most %s",
                      MM(recipe->clearance), MM(recipe->ball), MM(2 * recipe->ball));
    if (recipe->wall < STURDY_WALL)
        warn(warnings, "--wall %s is a single line of plastic and may snap; %s mm is the least sturdy wall",
             MM(recipe->wall), MM(STURDY_WALL));
    if (recipe->ball < STEERABLE_BALL)
        warn(warnings,
             "a %s mm steel ball runs fast and is hard to steer; a plastic bead or a 3 mm ball is easier",
             MM(recipe->ball));
    if (recipe->clearance < FREE_CLEARANCE)
        warn(warnings,
             "--clearance %s may jam the ball on a real print; `mazesmith fit-test` shows what your printer "
             "needs",
             MM(recipe->clearance));
    return true;
}

static bool finish_tray(Recipe *recipe, Warnings *warnings, Error *error) {
    const ScrewSize *screw = screw_size(recipe->screw);
    if (recipe->shape == SHAPE_RECT && is_given(recipe, "cells") &&
        !exclude(recipe, "size", "cells", "each decides the other", error))
        return false;
    if (recipe->shape == SHAPE_RECT && !is_given(recipe, "cells"))
        recipe->cells = (Extent){0};
    const char *const no_screws = "--lid snap needs no screws";
    if (recipe->lid == LID_SNAP &&
        ((recipe->screws && !refuse_flag(recipe, "screws", no_screws, error)) ||
         !refuse_flag(recipe, "screw", no_screws, error) || !refuse_flag(recipe, "bore", no_screws, error)))
        return false;
    if (recipe->lid == LID_SCREW && !refuse_flag(recipe, "snap-gap", "it is for --lid snap", error))
        return false;
    if (!is_given(recipe, "bore"))
        recipe->bore = screw->bore;
    if (recipe->bore > screw->thread)
        return refuse(error, "--bore %s is wider than the screw; use at most %s", MM(recipe->bore),
                      MM(screw->thread));
    if (recipe->lid == LID_SCREW && recipe->screws < 2)
        warn(warnings, "--screws %d does not hold a lid down; glue it, or use --lid snap", recipe->screws);
    return true;
}

static bool finish_cube(Recipe *recipe, Warnings *warnings, Error *error) {
    if (recipe->part == PART_LID)
        return refuse(error, "--part lid does not apply to a cube, which has no lid; use maze or solution");
    const bool pva_asked = is_given(recipe, "supports") && recipe->supports == SUPPORTS_PVA;
    if (pva_asked && is_given(recipe, "style") && style_is_block(recipe->style) &&
        !exclude(recipe, "style", "supports", "that style has no overhang to support", error))
        return false;
    if (!is_given(recipe, "style"))
        recipe->style = pva_asked ? STYLE_TUNNEL : STYLE_LATTICE;
    if (!is_given(recipe, "supports"))
        recipe->supports =
            recipe->style == STYLE_TUNNEL && recipe->part == PART_MAZE ? SUPPORTS_PVA : SUPPORTS_NONE;
    if (!is_given(recipe, "pitch"))
        recipe->pitch = cube_usual_pitch(recipe);
    if (!is_given(recipe, "drain"))
        recipe->drain = MIN(2000, cube_largest_drain(recipe));
    if (recipe->style == STYLE_TUNNEL && recipe->supports == SUPPORTS_NONE && recipe->part == PART_MAZE)
        warn(warnings, "without PVA the ceilings of a tunnel cube sag, and ordinary supports cannot be taken "
                       "out; --style lattice needs no supports");
    return recipe->style == STYLE_TUNNEL ||
           refuse_flag(recipe, "drain", "only --style tunnel has drain holes", error);
}

static bool finish_text(const Recipe *recipe, Error *error) {
    const char *const no_tiles = "only --style blocks is drawn with tiles";
    if (recipe->style != STYLE_BLOCKS && (!refuse_flag(recipe, "wall-tile", no_tiles, error) ||
                                          !refuse_flag(recipe, "floor-tile", no_tiles, error)))
        return false;
    static const char *const maze_only[] = {"algorithm", "difficulty", "loops", "labyrinth", "solution"};
    for (int i = 0; recipe->style == STYLE_10PRINT && i < COUNT_OF(maze_only); i++)
        if (!refuse_flag(recipe, maze_only[i], "--style 10print is a pattern with no way through", error))
            return false;
    return true;
}

static bool finish_printing(Recipe *recipe, Warnings *warnings, Error *error) {
    if (recipe->open && recipe->slicer && recipe->open != recipe->slicer &&
        !exclude(recipe, "open", "slicer", "they name different slicers", error))
        return false;
    if (recipe->open && recipe->supports == SUPPORTS_PVA)
        recipe->slicer = recipe->open;
    if (recipe->supports == SUPPORTS_PVA)
        warn(warnings,
             "this print needs PVA in extruder %d: a printer with one extruder would seal build material "
             "inside it; a cube in --style lattice needs no supports",
             recipe->pva_extruder);
    return true;
}

bool recipe_finish(Recipe *recipe, Warnings *warnings, Error *error) {
    const int shape = 1 << recipe->shape;
    if (recipe->shape == SHAPE_PACK && !is_given(recipe, "supports"))
        recipe->supports = SUPPORTS_NONE;
    return (!(shape & FOR_MAZES) || finish_maze(recipe, error)) &&
           (!(shape & FOR_SOLIDS) || finish_ball(recipe, warnings, error)) &&
           (!(shape & FOR_TRAYS) || finish_tray(recipe, warnings, error)) &&
           (!(shape & FOR_CUBE) || finish_cube(recipe, warnings, error)) &&
           (!(shape & FOR_TEXT) || finish_text(recipe, error)) &&
           (!(shape & FOR_PRINTS) || finish_printing(recipe, warnings, error));
}
