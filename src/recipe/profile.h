/* Profiles: files of `key = value` lines that set a recipe's options. Those in profiles/ are built in. */
#pragma once

#include "base/input.h"
#include "recipe/recipe.h"

/* Adds the text of the built-in profile of that name, if there is one. */
bool profile_built_in(const char *name, Buffer *bytes);

/* Applies a profile as it was saved. Errors name the file. */
bool profile_apply(const InputFile *file, Source source, Recipe *recipe, Error *error);

/* A built-in profile that gives a finished toy, which needs at most a ball. Every form offers these. */
typedef struct {
    const char *name;  /* of the profile */
    const char *shape; /* that forms make of it; it suits the other shapes of that kind too */
    const char *title;
    const char *summary;
} Purpose;

/* It ends with all zeros. */
extern const Purpose PURPOSES[];

/* Not yet finished, and with no seed. What the profile sets has the source FROM_PROFILE. */
Recipe purpose_recipe(const Purpose *purpose);

/* Refuses the name of a purpose that is for another kind of toy. Any other name passes. */
bool profile_suits(const char *name, const Shape *shape, Error *error);
