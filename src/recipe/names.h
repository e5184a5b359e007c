/* A set of toys that each have a name of their own. The set's recipe has `names`, and each toy's its `label`.
 */
#pragma once

#include "recipe/name_list.h"
#include "recipe/recipe.h"

/* Sets `names` from a file, as a flag would. */
bool recipe_read_names(Recipe *recipe, const InputFile *file, Warnings *warnings, Error *error);

/* For recipe_finish(). Tidies the list, and derives the count from it. A list of one becomes the label. */
bool recipe_settle_names(Recipe *recipe, Warnings *warnings, Error *error);

/* Those of a finished recipe, which may have none. Release them with name_list_free(). */
NameList recipe_names(const Recipe *recipe);

/* Leaves a finished recipe, if it has names, only some of them. */
void recipe_keep_names(Recipe *recipe, int first, int count);

/* Makes a set's recipe that of the toy with this name. */
bool recipe_take_name(Recipe *recipe, const char *name, Error *error);

/* Makes an error about one toy's label one about that name in the list. */
void error_blame_name(Error *error, const char *name);
