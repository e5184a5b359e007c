#include "engine/forms/offers.h"

#include <string.h>

#include "design/steps.h"
#include "recipe/conflicts.h"

static bool is_named(const Option *option, const char *name) {
    return strcmp(option->name, name) == 0;
}

bool choice_is_offered(const Option *option, const char *choice, const Recipe *recipe) {
    if (!is_named(option, "part"))
        return true;
    Recipe trial = *recipe;
    Warnings unheard = {0};
    Error error;
    if (!recipe_set(&trial, option->name, choice, FROM_FLAG, &error))
        return true; /* it is no choice at all, and the user is told so */
    return recipe_finish(&trial, &unheard, &error) || !error.option || !is_named(option, error.option);
}

static bool has_part_besides_maze(const Option *part, const Recipe *recipe) {
    for (int i = 0; option_choice(part, i); i++) {
        const char *choice = option_choice(part, i);
        if (strcmp(choice, PART_MAZE) != 0 && strcmp(choice, PART_ALL) != 0 &&
            choice_is_offered(part, choice, recipe))
            return true;
    }
    return false;
}

bool field_is_idle(const Option *option, const Recipe *recipe) {
    if (is_named(option, "part"))
        return !has_part_besides_maze(option, recipe);
    if (is_named(option, "slicer"))
        return !option_find(recipe->shape, option->when.option);
    const bool is_for_sets = is_named(option, "skip") || is_named(option, "every-seed");
    return is_for_sets && recipe->count <= 1 && !recipe_is_given(recipe, "skip");
}
