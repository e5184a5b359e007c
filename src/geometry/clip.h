/* Unions, differences and offsets of flat regions, through the Clipper library. What is given may overlap
 * itself, and covers the points that it winds round. Release each result with outline_free(). */
#pragma once

#include "geometry/loops.h"

/* What is in `from` and not in `taken`. Its loops may touch. */
Outline clip_difference(const Outline *from, const Outline *taken);

/* The region grown by `offset`, or shrunk if that is below 0, with sharp corners. The loops of the result
 * neither touch nor cross, so it can be meshed; to that end it may grow by some microns more. */
Outline clip_offset(const Outline *region, int offset);

/* The same region in loops that neither touch nor cross, for units that are far coarser than microns. To that
 * end it may shrink by a few of them. Empty if that does not help. */
Outline clip_untangle(const Outline *region);
