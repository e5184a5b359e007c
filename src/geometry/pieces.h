/* The separate pieces of a flat region, and the shortest ties that would hold them together. */
#pragma once

#include "geometry/outline.h"

typedef struct {
    Outline loops; /* its edge, and then its holes */
    /* Every piece but the first is tied to an earlier one, from a point of its edge to a point of that. */
    int tied_to;
    Segment tie;
} Piece;

/* Release it with pieces_free(). */
typedef LIST(Piece) Pieces;

/* The largest comes first. The outline's loops must not cross. */
Pieces pieces_of(const Outline *outline);
void pieces_free(Pieces *pieces);

/* Where a part of a piece hangs only by necks narrower than `width`, adds a piece that has no loops, and a
 * tie across the neck. Parts smaller than a square of `least_side` get none. */
void pieces_tie_necks(Pieces *pieces, int width, int least_side);

/* The corner of their box that has the highest x and y. */
Point2 pieces_extent(const Pieces *pieces);
