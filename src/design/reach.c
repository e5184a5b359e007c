#include "design/reach.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/random.h"
#include "design/kind.h"
#include "design/steps.h"
#include "maze/rating.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "recipe/options.h"

/* Whether the recipe's maze has a real choice, and at least that rating. It carves only a grid that has cells
 * enough for the rating, and counts those in `carved`. */
static bool reaches(const Recipe *recipe, Difficulty level, int *carved) {
    Design trial = {.recipe = *recipe};
    Warnings unheard = {0};
    Error ignored;
    const bool has_room = recipe_finish(&trial.recipe, &unheard, &ignored) &&
                          design_lay_out(&trial, &ignored) &&
                          rating_in_reach(trial.grid.cells.count) >= level;
    *carved += has_room;
    const bool is_reached = has_room && design_make_maze(&trial, (Progress){0}, &ignored) &&
                            trial.maze.metrics.real_choices > 0 && trial.maze.metrics.level >= level;
    design_free(&trial);
    return is_reached;
}

/* 0 if none of the next few does. */
static int seed_that_reaches(Recipe recipe, Difficulty level) {
    const int most_trials = 4;
    int carved = 0;
    for (int trial = 0; trial < most_trials; trial++) {
        recipe.seed = recipe.seed % MAX_SEED + 1;
        if (reaches(&recipe, level, &carved))
            return recipe.seed;
    }
    return 0;
}

const Option *recipe_size_option(const Recipe *recipe) {
    for (const char *const *name = recipe->shape->kind->size_options; name && *name; name++) {
        const Option *option = option_find(recipe->shape, *name);
        if (option && option_matters(option, recipe))
            return option;
    }
    return NULL;
}

/* One more cell each way, or the next multiple of 5 mm. */
static OptionValue next_size(const Option *option, OptionValue size) {
    const int step = option_decimals(option) ? 5 * MICRONS_PER_MM : 1;
    int *sides[] = {&size.number, &size.extent.x, &size.extent.y, &size.extent.z};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (*sides[i])
            *sides[i] = round_down_to(*sides[i], step) + step;
    }
    return size;
}

/* Empty if it finds none. */
static OptionText size_that_reaches(Recipe recipe, const Option *option, Difficulty level) {
    const int most_steps = 300;
    const int most_carved = 40;
    int carved = 0;
    OptionValue size = recipe_value(&recipe, option);
    for (int step = 0; step < most_steps && carved < most_carved; step++) {
        size = next_size(option, size);
        const OptionText text = option_format(option, size);
        Error out_of_range;
        if (!recipe_set(&recipe, option->name, text.text, FROM_FLAG, &out_of_range))
            break;
        if (reaches(&recipe, level, &carved))
            return text;
    }
    return (OptionText){""};
}

static void add_with_remedy(Warnings *warnings, Warning *warning, const char *option, const char *value) {
    if (*value) {
        error_add_remedy(warning, option, value);
        warning->remedies[0].is_tried = true;
    }
    warnings_add(warnings, warning);
}

void warn_if_too_easy(const Design *design, Warnings *warnings) {
    const Recipe *recipe = &design->recipe;
    const Option *size = recipe_size_option(recipe);
    if (!size || recipe->labyrinth || recipe->loops)
        return;
    const Metrics metrics = design->maze.metrics;
    const Difficulty asked = (Difficulty)recipe->difficulty;
    const bool is_planned = recipe_maze_order(recipe).algorithm->plan != NULL;
    const bool misses_level = is_planned && recipe_is_given(recipe, "difficulty") && metrics.level < asked;
    const bool is_small = rating_in_reach(design->grid.cells.count) == DIFFICULTY_EASY;
    const bool is_trivial = design_kind(design)->needs_a_choice && is_small && metrics.real_choices == 0;
    if (!misses_level && !is_trivial)
        return;

    Warning warning;
    const Difficulty level = misses_level ? asked : DIFFICULTY_EASY;
    const int seed = seed_that_reaches(*recipe, level);
    if (seed && !misses_level)
        return; /* the size is enough for a choice, and no level was missed */
    if (seed) {
        error_about_option(&warning, recipe, "seed", NULL, "this maze comes out %s, not %s",
                           DIFFICULTY_NAMES[metrics.level], DIFFICULTY_NAMES[asked]);
        add_with_remedy(warnings, &warning, "seed", number_text(seed, 0).text);
        return;
    }
    if (misses_level)
        error_about_option(&warning, recipe, size->name, NULL,
                           "this size is too small to be %s, so the maze is only %s%s",
                           DIFFICULTY_NAMES[asked], DIFFICULTY_NAMES[metrics.level],
                           is_trivial ? ", with no real choice" : "");
    else
        error_about_option(&warning, recipe, size->name, NULL,
                           "this size is too small for a real choice, so the maze is solved at a glance");
    add_with_remedy(warnings, &warning, size->name, size_that_reaches(*recipe, size, level).text);
}
