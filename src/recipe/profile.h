/* Profiles: files of `key = value` lines that set a recipe's options. Those in profiles/ are built in. */
#pragma once

#include "base/input.h"
#include "recipe/recipe.h"

/* Adds the text of the built-in profile of that name, if there is one. */
bool profile_built_in(const char *name, Buffer *bytes);

/* Applies a profile as it was saved. Errors name the file. */
bool profile_apply(const InputFile *file, Source source, Recipe *recipe, Error *error);
