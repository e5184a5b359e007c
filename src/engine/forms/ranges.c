#include "engine/forms/ranges.h"

#include <stdlib.h>

#include "design/remedies.h"
#include "design/steps.h"

static Recipe with_every_side(Recipe recipe, const Option *option, int side) {
    const Extent sides = {side, side, option->dimensions == 3 ? side : 0};
    const OptionText text = option_format(option, (OptionValue){.number = side, .extent = sides});
    Error impossible; /* it lies within the row's range */
    recipe_set(&recipe, option->name, text.text, FROM_FLAG, &impossible);
    return recipe;
}

/* Of a value's sides, the one that is furthest from a limit. */
static int side_furthest_from(int limit, const Option *option, OptionValue value) {
    if (!option->dimensions)
        return value.number;
    const Extent sides = value.extent;
    return abs(sides.x - limit) > abs(sides.y - limit) ? sides.x : sides.y;
}

/* By bisection, in the row's steps, from the value that the recipe has towards a limit that fails. */
static int last_that_works(const Recipe *asked, const Option *option, int limit) {
    Recipe finished = *asked;
    Warnings unheard = {0};
    Error ignored;
    if (!recipe_lays_out(NULL, asked, &ignored) || !recipe_finish(&finished, &unheard, &ignored))
        return limit;
    int working = side_furthest_from(limit, option, recipe_value(&finished, option));
    if (working < option->min)
        return limit;
    const int step = MAX(option->step, 1);
    int failing = limit;
    while (abs(failing - working) >= 2 * step) {
        const int middle = working + (failing - working) / step / 2 * step;
        const Recipe trial = with_every_side(*asked, option, middle);
        if (recipe_lays_out(NULL, &trial, &ignored))
            working = middle;
        else
            failing = middle;
    }
    return working;
}

/* Most refusals name the nearest value that works, which saves the search. */
static int nearest_to(int limit, const Recipe *asked, const Option *option) {
    const Recipe at_limit = with_every_side(*asked, option, limit);
    Error refusal;
    if (recipe_lays_out(NULL, &at_limit, &refusal))
        return limit;
    remedies_try(&refusal, &at_limit, recipe_lays_out, NULL);
    for (const Remedy *remedy = refusal.remedies; remedy < refusal.remedies + refusal.remedy_count;
         remedy++) {
        if (option_find(asked->shape, remedy->option) == option && *remedy->value)
            return side_furthest_from(limit, option, option_valid_value(option, remedy->value));
    }
    return last_that_works(asked, option, limit);
}

int range_least(const Recipe *asked, const Option *option) {
    return nearest_to(option->min, asked, option);
}

int range_most(const Recipe *asked, const Option *option) {
    return nearest_to(option->max, asked, option);
}
