/* Follows the edges of the shape in an image, to a fraction of a pixel. */
#pragma once

#include "silhouette/contrast.h"
#include "silhouette/simplify.h"

#define TOO_DETAILED                                                                                         \
    "it has too much fine detail for an outline, as a photo has; use a plain shape on a plain background"

/* In pixels from the bottom left. */
typedef struct {
    Contours contours;
    Blur blur;
} Tracing;

/* Fails if there is no edge, or far too many. Release the tracing with contours_free(), even then. */
bool trace(const Image *image, Contrast contrast, Tracing *tracing, Error *error);
