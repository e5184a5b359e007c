/* Profiles: files of `key = value` lines that set a recipe's options. Those in profiles/ are built in. */
#pragma once

#include "recipe/recipe.h"

/* Applies the built-in profile of that name, or else the file at that path. */
bool profile_apply(const char *name_or_path, Source source, Recipe *recipe, Error *error);

/* Applies a profile as it was saved, in any usual encoding. The buffer is used up. */
bool profile_parse(Buffer *file, Source source, Recipe *recipe, Error *error);
