/* Filling a recipe in, and asking what it says. */
#pragma once

#include "maze/maze.h"
#include "recipe/options.h"

/* With the default of every option. */
Recipe recipe_defaults(const Shape *shape);

/* Sets the option of that name from text, or says why not. A file may hold options of other shapes, which
 * are passed over; a flag may not. A flag about the run alone is checked, and not kept. */
bool recipe_set(Recipe *recipe, const char *name, const char *value, Source source, Error *error);

/* Sets all that a file has set in `stored`, a recipe of the same shape. */
void recipe_take_stored(Recipe *recipe, const Recipe *stored);

/* Sets the print settings that a file has set in `stored`, as far as the two shapes share them. */
void recipe_take_printing(Recipe *recipe, const Recipe *stored);

/* Whether an option has the value that it would have had anyway. True too for one that the shape lacks. */
bool recipe_has_default(const Recipe *recipe, const char *name);

/* The choice of --part, which is PART_ALL for a shape without that option. */
const char *recipe_part(const Recipe *recipe);
bool recipe_part_is(const Recipe *recipe, const char *part);

/* The same recipe with another of its shape's choices of --part, if it has that option. */
Recipe recipe_for_part(const Recipe *recipe, const char *part);

/* Whether the shape takes a seed, and none has been set. */
bool recipe_lacks_seed(const Recipe *recipe);

/* What a finished recipe says about its maze. */
MazeOrder recipe_maze_order(const Recipe *recipe);
