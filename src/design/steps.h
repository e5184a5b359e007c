/* Taking a design from its recipe to its meshes, with the help of its kind. The steps stand in their order.
 */
#pragma once

#include "design/design.h"

/* Migrates a recipe, and warns if that changes a profile. recipe_finish() does so too. */
void recipe_bring_up_to_date(Recipe *recipe, Warnings *warnings);

/* Settles options that conflict, derives the defaults that follow others, and advises (finish.c). */
bool recipe_finish(Recipe *recipe, Warnings *warnings, Error *error);

/* For a finished recipe: the name unless it has one, the plan, the grid and the list of parts. It refuses a
 * recipe that cannot be built. One that asks for several toys is narrowed to its first. */
bool design_lay_out(Design *design, Error *error);

/* Carves, solves and measures the maze, if there is one (carve.c). */
bool design_carve(Design *design, Progress progress, Error *error);

/* The same for trials, which need no advice and no slow measure. It replaces the maze that the design has. */
bool design_make_maze(Design *design, Progress progress, Error *error);

/* Whether that takes long enough for a person to want to see progress. */
bool design_carves_slowly(const Design *design);

/* Meshes the parts, cuts the engraving (label.h), and centres each. */
void design_build(Design *design);

/* The way from start to goal of a carved maze, in the kind's own coordinates. The caller frees `at`. */
Route design_route(const Design *design);
