/* Trying the remedies of an error or a warning, so that the user is shown only those that work. */
#pragma once

#include "recipe/recipe.h"

/* Whether an unfinished recipe can be made, or why not. */
typedef bool RecipeTest(const void *context, const Recipe *recipe, Error *error);

/* The test that it is finished and laid out. It takes no context. */
RecipeTest recipe_lays_out;

/* Tries each remedy on the recipe that was asked for, and keeps those that pass the test. If the test advises
 * another value for a remedy's option, that takes its place. If none passes, the recipe has a second fault,
 * and it keeps those that leave only that. */
void remedies_try(Error *error, const Recipe *asked, RecipeTest *test, const void *context);
