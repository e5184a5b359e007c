/* A recipe as a command line. */
#pragma once

#include "recipe/recipe.h"

/* Adds the command that makes this recipe again, quoted for this system's shells. */
void recipe_command(const Recipe *recipe, Buffer *out);

/* The same for a sheet of paper. It names a picture, and neither its folder nor its long traced outline.
 * Of a list of names it has only the count. */
void recipe_short_command(const Recipe *recipe, Buffer *out);

/* Adds a space, a flag and its value to such a command. */
void command_add_flag(Buffer *out, const char *name, const char *value);
