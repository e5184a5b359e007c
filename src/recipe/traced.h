/* The outline of a picture or of letters, as the text that a recipe holds in its option `traced`. So a stored
 * recipe needs no other file, and outlasts a change of the font or of the tracing.
 *
 * After "v1." the text is a list of numbers below 4096, each as two digits of URL-safe base 64:
 *
 *     tag tag                                    a hash of the letters, or of the picture's name
 *     NEW_PIECE tied_to x y x y                  for each piece, with its tie (geometry/pieces.h)
 *         NEW_LOOP x y x y x y ...               for each of its loops
 *     sum sum                                    a hash of all the text before it
 *
 * The tag tells when `from` or `letters` has changed since, and the text is out of date. The box round the
 * points starts at the origin, and its longer side is TRACED_SIDE. scad/figure.scad reads the same. */
#pragma once

#include "base/input.h"
#include "geometry/pieces.h"
#include "recipe/recipe.h"

enum {
    TRACED_SIDE = 4000
};

/* Sets `from` to the last part of the file's name, and `traced` to the outline in that SVG or PNG. */
bool recipe_trace_picture(Recipe *recipe, const InputFile *file, Source source, Warnings *warnings,
                          Error *error);

/* Derives `traced` from the recipe's letters. A given text that is of these letters stays. */
bool recipe_trace_letters(Recipe *recipe, Error *error);

/* Whether `traced` is of the recipe's letters or, if it has none, of the picture that `from` names. */
bool recipe_is_traced(const Recipe *recipe);

/* Refuses a text that is damaged. Release the pieces even then. */
bool traced_read(const char *text, Pieces *pieces, Error *error);
