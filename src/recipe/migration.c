#include "recipe/migration.h"

#include <stdlib.h>
#include <string.h>

#include "base/label_text.h"
#include "recipe/conflicts.h"
#include "recipe/options.h"

bool recipe_set_format(Recipe *recipe, const char *number, Error *error) {
    char *end = NULL;
    const long format = strtol(number, &end, 10);
    if (*end || format < 1)
        return fail(error, "its recipe is damaged: '%.40s' is not the number of a format", number);
    if (format > RECIPE_FORMAT)
        return fail(
            error,
            "its recipe has format %ld, from a newer Mazesmith; this one reads format %d, so please upgrade",
            format, RECIPE_FORMAT);
    recipe->format = (int)format;
    return true;
}

static bool is_stored(const Recipe *recipe, const char *name) {
    const Source source = recipe_source(recipe, name);
    return source == FROM_PROFILE || source == FROM_FILE;
}

/* Sets an option as if it had been stored beside another, and returns the source of both. */
static Source add_beside(Recipe *recipe, const char *other, const char *name, const char *value) {
    const Option *option = option_of(recipe->shape, name);
    recipe_put(recipe, option, option_valid_value(option, value));
    recipe->source[option_place(recipe->shape, option)] = (unsigned char)recipe_source(recipe, other);
    return recipe_source(recipe, name);
}

static bool leaves_algorithm_to_difficulty(const Recipe *recipe) {
    return recipe->difficulty != DIFFICULTY_ANY && !recipe_is_given(recipe, "algorithm") &&
           !recipe->labyrinth;
}

static bool leaves_seeds_to_count(const Recipe *recipe) {
    return recipe->count > 1 && !recipe_is_given(recipe, "every-seed");
}

/* Format 1 had a box's label under its tube. It had no list of names, which replaces the label. */
static bool leaves_label_its_place(const Recipe *recipe) {
    return *recipe->label && !*recipe->names && option_find(recipe->shape, "label-on") &&
           !recipe_is_given(recipe, "label-on");
}

/* Format 1 had no line breaks. */
static bool has_escape_in_label(const Recipe *recipe) {
    return strstr(recipe->label, "\\n") != NULL;
}

bool recipe_depends_on_format(const Recipe *recipe) {
    return leaves_algorithm_to_difficulty(recipe) || leaves_seeds_to_count(recipe) ||
           leaves_label_its_place(recipe) || has_escape_in_label(recipe);
}

/* One that outgrows its field has too many characters anyway. */
static Source escape_label(Recipe *recipe) {
    char *label = label_of_plain_text(recipe->label);
    if (strlen(label) <= MAX_TEXT_BYTES)
        recipe_derive(recipe, "label", label);
    free(label);
    return recipe_source(recipe, "label");
}

Source recipe_migrate(Recipe *recipe) {
    static const char *const algorithms[] = {[DIFFICULTY_EASY] = "prim",
                                             [DIFFICULTY_MEDIUM] = "kruskal",
                                             [DIFFICULTY_HARD] = "backtracker",
                                             [DIFFICULTY_EXTREME] = "backtracker"};
    const bool is_old = MAX(recipe->format, recipe->shape->first_format) < RECIPE_FORMAT;
    recipe->format = RECIPE_FORMAT;
    Source changed = FROM_DEFAULT;
    if (is_old && has_escape_in_label(recipe) && is_stored(recipe, "label"))
        changed = escape_label(recipe);
    if (!is_old || recipe_lacks_seed(recipe))
        return changed;
    if (leaves_label_its_place(recipe) && is_stored(recipe, "label"))
        changed = add_beside(recipe, "label", "label-on", "tube");
    if (leaves_algorithm_to_difficulty(recipe) && is_stored(recipe, "difficulty"))
        changed = add_beside(recipe, "difficulty", "algorithm", algorithms[recipe->difficulty]);
    if (leaves_seeds_to_count(recipe) && is_stored(recipe, "count"))
        changed = add_beside(recipe, "count", "every-seed", "true");
    return changed;
}
