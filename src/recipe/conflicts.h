/* Settling options that exclude each other, or that follow from others. Each name must be that of an option
 * of the recipe's shape. */
#pragma once

#include "recipe/recipe.h"

/* Whether a flag, a file or a profile has set it. */
bool recipe_is_given(const Recipe *recipe, const char *name);
/* Gives the option its default back. */
void recipe_forget(Recipe *recipe, const char *name);
/* Sets a value that follows from others, so the option still counts as not given. */
void recipe_derive(Recipe *recipe, const char *name, const char *value);
void recipe_derive_number(Recipe *recipe, const char *name, int number);

/* Of two options that exclude each other, forgets the one from the earlier source. A tie is refused, with
 * `reason` as the sentence. */
bool recipe_exclude(Recipe *recipe, const char *a, const char *b, const char *reason, Error *error);
/* Refuses the option if a flag gave it. From a file or a profile, it is forgotten, so that the recipe stays
 * one that flags can give. */
bool recipe_forbid_flag(Recipe *recipe, const char *name, const char *reason, Error *error);
