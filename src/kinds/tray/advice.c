#include "kinds/tray/advice.h"

#include <string.h>

#include "base/arithmetic.h"
#include "base/label_text.h"
#include "base/number.h"
#include "base/text.h"
#include "design/reach.h"
#include "design/steps.h"
#include "kinds/tray/planner.h"
#include "recipe/complaints.h"
#include "recipe/options.h"

/* Whether a finished recipe gives a tray. */
static bool plans(const Recipe *recipe, Error *error) {
    TrayPlan plan;
    Grid grid = {0};
    const bool planned = tray_try_plan(recipe, &plan, &grid, error);
    tray_plan_free(&plan);
    grid_free(&grid);
    return planned;
}

/* Adds the remedy if the same recipe gives a tray with it. */
static bool offer(const Recipe *recipe, const char *name, const char *value, Error *advice) {
    Recipe changed = *recipe;
    Warnings warnings = {0};
    Error ignored;
    if (!recipe_set(&changed, name, value, FROM_FLAG, &ignored) ||
        !recipe_finish(&changed, &warnings, &ignored) || !plans(&changed, &ignored))
        return false;
    error_add_remedy(advice, name, value);
    return true;
}

static void offer_smaller_ball(const Recipe *recipe, int least, Error *advice) {
    enum {
        STEP = 500
    };
    for (int ball = round_down_to(recipe->ball - 1, STEP); ball >= least; ball -= STEP) {
        if (offer(recipe, "ball", MM(ball), advice))
            return;
    }
}

static void offer_fewer_screws(const Recipe *recipe, Error *advice) {
    const int fewest_that_hold = 2;
    for (int screws = tray_options(recipe)->screws - 1; screws >= fewest_that_hold; screws--) {
        if (offer(recipe, "screws", number_text(screws, 0).text, advice))
            return;
    }
}

static Extent with_shorter_side_raised(Extent sides, int step) {
    const int least = round_down_to(MIN(sides.x, sides.y), step) + step;
    return (Extent){MAX(sides.x, least), MAX(sides.y, least), 0};
}

/* Makes the tray one step larger, and returns its least width. */
static int enlarge(Recipe *recipe, int pitch) {
    const Option *option = recipe_size_option(recipe);
    OptionValue size = recipe_value(recipe, option);
    const bool is_in_cells = option->type == TYPE_COUNTS;
    if (option->dimensions)
        size.extent = with_shorter_side_raised(size.extent, is_in_cells ? 1 : ADVICE_STEP);
    else
        size.number = round_down_to(size.number, ADVICE_STEP) + ADVICE_STEP;
    recipe_put(recipe, option, size);
    const int least = option->dimensions ? MIN(size.extent.x, size.extent.y) : size.number;
    return is_in_cells ? least * pitch : least;
}

/* If no size works, the error is what else is wrong with a tray of ample size. */
static bool enlarge_until_it_fits(Recipe *recipe, Error *error) {
    enum {
        AMPLE_CELLS_ACROSS = 10,
        ROOM_FOR_SCREWS = 80000
    };
    const int pitch = recipe->ball + recipe->clearance + recipe->wall;
    const int ample = (AMPLE_CELLS_ACROSS + tray_options(recipe)->screws) * pitch + ROOM_FOR_SCREWS;
    while (enlarge(recipe, pitch) < ample) {
        if (plans(recipe, error))
            return true;
    }
    return plans(recipe, error);
}

/* Shorter lines have larger letters. */
static void offer_more_lines(const Recipe *recipe, Error *advice) {
    const int most_lines = 3;
    bool is_offered = false;
    for (int lines = 2; lines <= most_lines && !is_offered; lines++) {
        char *stacked = label_stacked(recipe->letters, lines);
        is_offered = strlen(stacked) < VALUE_SIZE && offer(recipe, "letters", stacked, advice);
        free(stacked);
    }
}

/* An outline takes too long to be tried at every tenth of a millimetre. */
static void offer_larger_outline(const Recipe *recipe, int above, int most, Error *advice) {
    const int step = 5000;
    int size = above;
    do {
        size = MIN(round_down_to(size + size / 25, step) + step, most);
    } while (size > above && !offer(recipe, "size", MM(size), advice) && size < most);
}

/* Its plan has said what is wrong. The ways out that a common bed takes come first. */
static void advise_on_outline(const Recipe *recipe, const TrayPlan *plan, Error *error) {
    enum {
        COMMON_BED = 250000,
        MOST_CELLS_ACROSS = 200,
        LEAST_BALL = 3000 /* that is worth advising */
    };
    if (!error->option)
        error_blame(error, recipe, "size");
    const int size = tray_options(recipe)->longer_side;
    const int bed = MAX(COMMON_BED, MAX(recipe->bed.x, recipe->bed.y));
    offer_larger_outline(recipe, size, bed, error);
    const bool has_size = error->remedy_count > 0;
    if (*recipe->letters)
        offer_more_lines(recipe, error);
    offer_smaller_ball(recipe, LEAST_BALL, error);
    if (plan->screw_count)
        offer_fewer_screws(recipe, error);
    if (!error->remedy_count && *recipe->traced)
        error_append(error, ". It must be larger than a common bed, unless %s",
                     *recipe->letters ? "its lines are shorter" : "the picture is made bolder or filled in");
    if (!has_size)
        offer_larger_outline(recipe, MAX(size, bed), MOST_CELLS_ACROSS * plan->pitch, error);
}

void advise_on_cramped_tray(const Recipe *recipe, const TrayPlan *plan, Error *error) {
    if (plan->outline) {
        advise_on_outline(recipe, plan, error);
        return;
    }
    Recipe larger = *recipe;
    if (!enlarge_until_it_fits(&larger, error))
        return;
    const Option *size = recipe_size_option(recipe);
    error_about_option(error, recipe, size->name, recipe_text(&larger, size).text,
                       "this is too small for a ball of %s mm", MM(recipe->ball));
    if (plan->screw_count)
        error_append(error, ", %s mm walls and %d screw%s", MM(recipe->wall), plan->screw_count,
                     plural(plan->screw_count));
    else
        error_append(error, " and %s mm walls", MM(recipe->wall));
    offer_smaller_ball(recipe, option_of(recipe->shape, "ball")->min, error);
    if (plan->screw_count) {
        offer_fewer_screws(recipe, error);
        offer(recipe, "lid", "snap", error);
    }
}
