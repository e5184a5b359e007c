/* The names of the gallery's kinds. A name is fit for a file's on any system, and needs no escaping in Lua:
 * it holds letters, digits and symbols of any script, points, dashes and underscores. The caller frees each.
 */
#pragma once

#include "recipe/recipe.h"

/* Tells what sets a kind apart, such as "round-4.5mm-ball-120mm-hard". Two kinds may get the same name, if
 * their labels are alike or the name is cut short. */
char *kind_name(const Recipe *recipe);

/* The same, with a checksum of the options at the end of any name that another kind might get too. */
char *kind_name_with_checksum(const Recipe *recipe);

/* The name in that of a file which was called after its kind. NULL if the file is called otherwise. */
char *kind_name_in_file_name(const Recipe *recipe, const char *file_name);

/* Whether two names would be one file on a disk that ignores letter case, and how accents are encoded. */
bool kind_names_clash(const char *a, const char *b);
