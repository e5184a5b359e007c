#include "recipe/conflicts.h"

#include "recipe/options.h"

bool recipe_is_given(const Recipe *recipe, const char *name) {
    return recipe_source(recipe, name) != FROM_DEFAULT;
}

void recipe_derive(Recipe *recipe, const char *name, const char *value) {
    const Option *option = option_of(recipe->shape, name);
    recipe_put(recipe, option, option_valid_value(option, value));
}

void recipe_derive_number(Recipe *recipe, const char *name, int number) {
    recipe_put(recipe, option_of(recipe->shape, name), (OptionValue){.number = number});
}

void recipe_forget(Recipe *recipe, const char *name) {
    const Option *option = option_of(recipe->shape, name);
    recipe->source[option_place(recipe->shape, option)] = FROM_DEFAULT;
    if (option->preset)
        recipe_derive(recipe, name, option->preset);
}

bool recipe_exclude(Recipe *recipe, const char *a, const char *b, const char *reason, Error *error) {
    const Source from_a = recipe_source(recipe, a);
    const Source from_b = recipe_source(recipe, b);
    if (from_a == from_b && from_a != FROM_DEFAULT)
        return refuse(error, "--%s %s conflicts with --%s %s: %s; leave one out", a,
                      recipe_text(recipe, option_of(recipe->shape, a)).text, b,
                      recipe_text(recipe, option_of(recipe->shape, b)).text, reason);
    recipe_forget(recipe, from_a < from_b ? a : b);
    return true;
}

bool recipe_forbid_flag(Recipe *recipe, const char *name, const char *reason, Error *error) {
    if (recipe_source(recipe, name) == FROM_FLAG)
        return refuse(error, "--%s does not apply here: %s", name, reason);
    recipe_forget(recipe, name);
    return true;
}
