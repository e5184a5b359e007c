/* Telling the user when a maze is easier than was asked for, and what would make it as hard. */
#pragma once

#include "design/design.h"
#include "recipe/options.h"

/* The option that sets a toy's size: the first of its kind's `size_options` that the shape has, and that no
 * other has replaced. NULL if there is none. */
const Option *recipe_size_option(const Recipe *recipe);

/* For a carved design. It warns of a level that the maze does not reach, and of a toy too small for any real
 * choice. Its remedy, a size or another seed, has been tried. */
void warn_if_too_easy(const Design *design, Warnings *warnings);
