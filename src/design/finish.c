/* Completes the options that every maze has, and leaves the rest to the recipe's kind. */
#include "base/label_text.h"
#include "base/number.h"
#include "base/random.h"
#include "design/kind.h"
#include "design/label.h"
#include "design/steps.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "recipe/migration.h"
#include "recipe/names.h"
#include "recipe/options.h"

/* Each exclusion may drop the labyrinth itself, where that came from the weaker source. */
static bool finish_labyrinth(Recipe *recipe, Error *error) {
    const char *const no_choices = "a labyrinth is one path, so it takes no shortcuts and no difficulty";
    if (recipe->labyrinth && recipe->loops &&
        !recipe_exclude(recipe, "labyrinth", "loops", no_choices, error))
        return false;
    if (recipe->labyrinth && recipe->difficulty != DIFFICULTY_ANY &&
        !recipe_exclude(recipe, "labyrinth", "difficulty", no_choices, error))
        return false;
    if (recipe->labyrinth)
        return recipe_exclude(recipe, "labyrinth", "algorithm",
                              "a labyrinth is carved in its own way, and takes no algorithm", error);
    return true;
}

static const char *fitting_algorithm(const Recipe *recipe) {
    return recipe->difficulty == DIFFICULTY_ANY ? recipe->shape->kind->usual_algorithm : "decoy";
}

/* How a recipe of format 1 differs from the same one in the present format. */
static const char *earlier_meaning(const Recipe *recipe) {
    if (recipe_lacks_seed(recipe))
        return "its label has no line breaks";
    return *recipe->label ? "weaker mazes, no line breaks, and a box's name under its tube"
                          : "this seed gives the weaker mazes that it gave then";
}

/* A profile is written by hand, so one that names no format may well be new. */
void recipe_bring_up_to_date(Recipe *recipe, Warnings *warnings) {
    if (recipe_migrate(recipe) == FROM_PROFILE)
        warn(warnings,
             "the profile has no line `" FORMAT_KEY
             " = %d`, so it keeps what it meant in earlier releases: %s",
             RECIPE_FORMAT, earlier_meaning(recipe));
}

/* Writes each real line break as \n, so that the text fits in a command and in a line of a profile. */
static bool spell_line_breaks(Recipe *recipe, const char *name, const char *text, Error *error) {
    if (!*text)
        return true;
    char *typed = label_as_typed(text);
    const bool done = recipe_set(recipe, name, typed, recipe_source(recipe, name), error);
    free(typed);
    return done;
}

static bool check_set(const Recipe *recipe, Error *error) {
    const int mazes = recipe->skip + MAX(recipe->count, 1);
    const Option *count = option_find(recipe->shape, "count");
    if (count && mazes > count->max)
        return refuse_option(error, recipe, "skip", number_text(count->max - recipe->count, 0).text,
                             "a set has at most %d mazes, with those that are skipped", count->max);
    const int highest_first = MAX_SEED - (mazes - 1);
    if (recipe->seed > highest_first)
        return refuse_option(error, recipe, "seed", number_text(highest_first, 0).text,
                             "there are too few seeds above this for %d mazes", mazes);
    return true;
}

bool recipe_finish(Recipe *recipe, Warnings *warnings, Error *error) {
    recipe_bring_up_to_date(recipe, warnings);
    if (!recipe_settle_names(recipe, warnings, error))
        return false;
    if (shape_has(recipe->shape, HAS_MAZE)) {
        if (!check_set(recipe, error) || !finish_labyrinth(recipe, error))
            return false;
        if (recipe->every_seed && recipe->skip + recipe->count <= 1)
            recipe_forget(recipe, "every-seed");
        if (!recipe_is_given(recipe, "algorithm"))
            recipe_derive(recipe, "algorithm", fitting_algorithm(recipe));
    }
    const Kind *kind = recipe->shape->kind;
    return spell_line_breaks(recipe, "label", recipe->label, error) &&
           spell_line_breaks(recipe, "letters", recipe->letters, error) && label_check(recipe, error) &&
           (!kind->finish || kind->finish(recipe, warnings, error));
}
