/* Packing copies of one footprint onto the ground: in a grid, or in staggered rows, which suit round ones. */
#pragma once

#include "geometry/ground.h"

typedef struct {
    int border; /* to keep free from the edge and the obstacles */
    int gap;    /* to keep free between copies */
} Spacing;

/* That many places near the ground's middle, from the back left. None if there is no room. The caller frees
 * `at`. */
Polyline packing_places(const Ground *ground, const Polyline *footprint, Spacing spacing, int count);
