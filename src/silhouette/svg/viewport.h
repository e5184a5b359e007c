/* The rectangle that an <svg> or a <symbol> shows, and the coordinates within it. */
#pragma once

#include "silhouette/svg/document.h"
#include "silhouette/svg/matrix.h"

typedef struct {
    Bounds bounds; /* in the coordinates round it; NO_BOUNDS if it does not say */
    Matrix matrix; /* from its own coordinates to those */
    Bounds box;    /* its viewBox, in its own */
} Viewport;

/* `use` is the element that links to it and may give it a size, or NULL. `outer` is the size of the viewport
 * round it, which is zero for the root. */
Viewport viewport_of(const xmlNode *element, const xmlNode *use, Spot outer);
