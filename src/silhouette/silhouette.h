/* The shape that a picture or a word shows, as an outline for a tray.
 *
 * Its loops neither touch nor cross, the region lies to their left, and y runs up. Holes are kept, and pieces
 * are not joined. Its box starts at the origin, and the longer side is SILHOUETTE_SIDE, or a few
 * units less. Release it with outline_free(); after a failure it is empty. */
#pragma once

#include "base/input.h"
#include "geometry/outline.h"

enum {
    SILHOUETTE_SIDE = 4000,
    SILHOUETTE_MOST_POINTS = 1800,
    SILHOUETTE_MOST_MB = 16,
    SILHOUETTE_MOST_BYTES = SILHOUETTE_MOST_MB * 1024 * 1024,
    SILHOUETTE_MOST_PIXELS = 25000000,
};

/* Reads an SVG or a PNG, which are told apart by their content. Errors and warnings name the file. */
bool silhouette_read(const InputFile *file, Outline *outline, Warnings *warnings, Error *error);

/* Sets UTF-8 text in fat letters, with \n for a line break. The error is about no option, and starts with
 * "the text".
 */
bool silhouette_of_letters(const char *text, Outline *outline, Error *error);
