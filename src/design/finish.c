/* Completes the options that every maze has, and leaves the rest to the recipe's kind. */
#include "base/number.h"
#include "base/random.h"
#include "design/kind.h"
#include "design/label.h"
#include "design/steps.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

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
    switch ((Difficulty)recipe->difficulty) {
    case DIFFICULTY_EASY:
        return "prim";
    case DIFFICULTY_MEDIUM:
        return "kruskal";
    case DIFFICULTY_HARD:
    case DIFFICULTY_EXTREME:
        return "backtracker";
    case DIFFICULTY_ANY:
        break;
    }
    return recipe->shape->kind->usual_algorithm;
}

static bool check_last_seed(const Recipe *recipe, Error *error) {
    const int highest_first = MAX_SEED - (MAX(recipe->count, 1) - 1);
    if (recipe->seed > highest_first)
        return refuse_option(error, recipe, "seed", number_text(highest_first, 0).text,
                             "there are too few seeds above this for %d mazes", recipe->count);
    return true;
}

bool recipe_finish(Recipe *recipe, Warnings *warnings, Error *error) {
    if (shape_has(recipe->shape, HAS_MAZE)) {
        if (!check_last_seed(recipe, error) || !finish_labyrinth(recipe, error))
            return false;
        if (!recipe_is_given(recipe, "algorithm"))
            recipe_derive(recipe, "algorithm", fitting_algorithm(recipe));
    }
    const Kind *kind = recipe->shape->kind;
    return label_check(recipe, error) && (!kind->finish || kind->finish(recipe, warnings, error));
}
