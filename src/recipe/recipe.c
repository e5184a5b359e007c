#include "recipe/recipe.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "recipe/suggest.h"

Recipe recipe_defaults(const Shape *shape) {
    Recipe recipe = {.shape = shape, .format = RECIPE_FORMAT};
    FOR_OPTIONS_OF (shape, option) {
        if (option->preset && option->role != ROLE_RUN)
            recipe_put(&recipe, option, option_valid_value(option, option->preset));
    }
    return recipe;
}

static bool refuse_other_shape(const Recipe *recipe, const char *name, Error *error) {
    ShapeSet having = 0;
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (option_find(&SHAPES[i], name))
            having |= shape_alone(&SHAPES[i]);
    }
    Buffer names = {0};
    shapes_list(having, ", ", &names);
    const Option *meant = option_guess(shape_alone(recipe->shape), name).option;
    if (meant)
        buffer_printf(&names, "; did you mean --%s?", meant->name);
    error_set(error, STATUS_REFUSED, "--%s does not apply to %s; it is for %s", name, recipe->shape->name,
              buffer_text(&names));
    buffer_free(&names);
    return false;
}

static bool refuse_unknown(const Recipe *recipe, const char *name, Source source, Error *error) {
    const char *dashes = source == FROM_FLAG ? "--" : "";
    const Guess guess = option_guess(shape_alone(recipe->shape), name);
    if (guess.choice)
        return refuse(error, "unknown option %s%.60s; did you mean %s%s %s%s?", dashes, name, dashes,
                      guess.option->name, source == FROM_FLAG ? "" : "= ", guess.choice);
    if (guess.option)
        return refuse(error, "unknown option %s%.60s; did you mean %s%s?", dashes, name, dashes,
                      guess.option->name);
    return refuse(error, "unknown option %s%.60s; `mazesmith %s --help` lists the options", dashes, name,
                  recipe->shape->name);
}

bool recipe_set(Recipe *recipe, const char *name, const char *value, Source source, Error *error) {
    if (!option_of_any_shape(name))
        return refuse_unknown(recipe, name, source, error);
    const Option *option = option_find(recipe->shape, name);
    if (!option && source == FROM_FLAG)
        return refuse_other_shape(recipe, name, error);
    if (!option)
        return true;
    if (source != FROM_FLAG && !option_is_stored(option))
        return refuse(error, "%s cannot be set from a file; give --%s on the command line", name,
                      option->name);
    if (option->follows && text_loosely_equals(value, "auto")) {
        recipe->source[option_place(recipe->shape, option)] = FROM_DEFAULT;
        return true;
    }

    OptionValue parsed;
    if (!option_parse(option, value, &parsed, error))
        return false;
    if (option->role != ROLE_RUN) {
        recipe_put(recipe, option, parsed);
        recipe->source[option_place(recipe->shape, option)] = (unsigned char)source;
    }
    return true;
}

void recipe_take_stored(Recipe *recipe, const Recipe *stored) {
    assert(recipe->shape == stored->shape);
    recipe->format = stored->format;
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (stored->source[option_place(stored->shape, option)] == FROM_FILE) {
            recipe_put(recipe, option, recipe_value(stored, option));
            recipe->source[option_place(recipe->shape, option)] = FROM_FILE;
        }
    }
}

void recipe_take_printing(Recipe *recipe, const Recipe *stored) {
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (option->role == ROLE_PRINTING && recipe_source(stored, option->name) == FROM_FILE) {
            recipe_put(recipe, option, recipe_value(stored, option_of(stored->shape, option->name)));
            recipe->source[option_place(recipe->shape, option)] = FROM_FILE;
        }
    }
}

bool recipe_has_default(const Recipe *recipe, const char *name) {
    const Option *option = option_find(recipe->shape, name);
    if (!option)
        return true;
    if (option->follows)
        return option_is_derived(option, recipe);
    return strcmp(recipe_text(recipe, option).text, option_format(option, option_default(option)).text) == 0;
}

const char *recipe_part(const Recipe *recipe) {
    const Option *option = option_find(recipe->shape, "part");
    return option ? option_choice(option, recipe->part) : PART_ALL;
}

bool recipe_part_is(const Recipe *recipe, const char *part) {
    return strcmp(recipe_part(recipe), part) == 0;
}

Recipe recipe_for_part(const Recipe *recipe, const char *part) {
    Recipe changed = *recipe;
    const Option *option = option_find(recipe->shape, "part");
    if (option)
        changed.part = option_valid_value(option, part).number;
    return changed;
}

bool recipe_lacks_seed(const Recipe *recipe) {
    return shape_has(recipe->shape, HAS_MAZE) && recipe_source(recipe, "seed") == FROM_DEFAULT;
}

MazeOrder recipe_maze_order(const Recipe *recipe) {
    const OptionText algorithm = recipe_text(recipe, option_of(recipe->shape, "algorithm"));
    return (MazeOrder){.seed = recipe->seed,
                       .algorithm = algorithm_named(algorithm.text),
                       .difficulty = (Difficulty)recipe->difficulty,
                       .loops = recipe->loops,
                       .labyrinth = recipe->labyrinth};
}
