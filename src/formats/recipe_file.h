/* Reading a recipe back from our 3MF, our .scad, or a preset file of OpenSCAD's Customizer. */
#pragma once

#include "formats/recipe_source.h"
#include "recipe/recipe.h"

/* Options that the file sets get the source FROM_FILE. Errors name the file. */
bool recipe_file_read(const RecipeSource *source, Recipe *recipe, Error *error);
