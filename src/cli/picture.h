/* Reading the file that --from names into a recipe. */
#pragma once

#include "base/json.h"
#include "recipe/recipe.h"

/* Reads it if a flag or a profile names one, and gives no traced outline beside it. A stored toy's recipe
 * never makes the program open a file. */
bool picture_read(Recipe *recipe, Warnings *warnings, Error *error);

/* Lets the recipe's command name the 3MF or .scad that it came from, in place of its long traced outline. */
void picture_note_path(Recipe *recipe, const char *path);

/* For `mazesmith options`: if a form's field `from` names a file, sets the fields that it gives. */
bool picture_read_into_form(const Shape *shape, json_t *values, Warnings *warnings, Error *error);
