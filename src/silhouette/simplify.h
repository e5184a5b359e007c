/* Turns contours of very many points into the few clean loops that silhouette.h promises. */
#pragma once

#include "geometry/outline.h"
#include "silhouette/contours.h"

/* How far contours can be trusted, in their own units. Both are 0 for exact ones. */
typedef struct {
    double wobble;   /* how far they stray from a straight edge */
    double rounding; /* how far from a corner they start to cut it */
} Blur;

/* Empty if the contours have too much detail for SILHOUETTE_MOST_POINTS. Release it with outline_free(). */
Outline simplify_contours(const Contours *contours, Blur blur);
