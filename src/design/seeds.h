/* Choosing seeds whose mazes are worth printing. A stored set names only its first seed, so what is chosen
 * here must not change without a new recipe format. */
#pragma once

#include "recipe/recipe.h"

/* Turns any random number into a good seed that is short enough to type, and sets it as a flag would. A
 * recipe that names no difficulty and no algorithm becomes a medium one, if its kind allows. Call it once all
 * the other options are set. It refuses to pick a seed for a loose part that must match a maze. */
bool recipe_pick_seed(Recipe *recipe, uint32_t entropy, Error *error);

/* A seed for each toy of a finished recipe. Those of a set rise from the recipe's own, past any whose maze is
 * dull or a repeat. The caller frees `at`. */
IntList recipe_seeds(const Recipe *recipe);
