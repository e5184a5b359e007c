#include "recipe/conflicts.h"

#include "recipe/complaints.h"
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
    if (from_a == from_b && from_a != FROM_DEFAULT) {
        error_about_option(error, recipe, a, LEAVE_OUT, "%s", reason);
        error_add_remedy(error, b, LEAVE_OUT);
        return false;
    }
    recipe_forget(recipe, from_a < from_b ? a : b);
    return true;
}

bool recipe_forbid_flag(Recipe *recipe, const char *name, const char *reason, Error *error) {
    if (recipe_source(recipe, name) == FROM_FLAG)
        return refuse_option(error, recipe, name, LEAVE_OUT, "this does not apply, since %s", reason);
    recipe_forget(recipe, name);
    return true;
}
