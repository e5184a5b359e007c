/* What the writer of OpenSCAD files and their reader agree on. */
#pragma once

#include "recipe/options.h"

/* Starts the comment that holds the stored recipe. Print settings live only there; for the rest, the
 * variables win. */
#define SCAD_RECIPE_MARK "// Mazesmith recipe:"

/* Ends the variables. The Customizer shows nothing after a module. */
#define SCAD_END_OF_OPTIONS "module end_of_options() {}"
