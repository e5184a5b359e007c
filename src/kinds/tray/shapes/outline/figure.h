/* The figure of an outline tray: the pieces of the heart, the star, a picture or letters, at their true size.
 */
#pragma once

#include "geometry/pieces.h"
#include "recipe/recipe.h"

/* Lengths are microns, and the box round the pieces is centred on the origin. Release them with
 * pieces_free(). */
typedef struct {
    Pieces pieces;
    int width, depth;
} TrayFigure;

/* Settles `from`, `letters`, `traced` and `size`, or refuses them. */
bool figure_finish(Recipe *recipe, Error *error);

/* For a finished recipe. */
TrayFigure figure_of(const Recipe *recipe);
