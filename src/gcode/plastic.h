/* The plastic that is left once soluble filament is washed away, in a tree of boxes for finding what is near
 * a point. */
#pragma once

#include "gcode/toolpaths.h"
#include "geometry/bvh.h"
#include "verify/surface.h"

/* Release it with plastic_free(). */
typedef struct {
    const Bead *beads;
    int count;
    Bvh bvh;
} Plastic;

/* Drops the toolpaths' soluble beads. The toolpaths must outlive the result. */
Plastic plastic_of(Toolpaths *toolpaths);
void plastic_free(Plastic *plastic);

#define ANY_ROLE (~0U)

typedef struct {
    const Bead *bead;
    double gap;  /* from the point to the bead's surface; below 0 inside it */
    Vector away; /* a unit step away from the bead; zero at its very core */
} Touch;

/* Finds the nearest bead with one of those roles, if any is closer than `reach`. */
bool plastic_nearest(const Plastic *plastic, Vector from, double reach, unsigned roles, Touch *touch);

/* All of the plastic, for the ball. The plastic must outlive the result. */
Surface plastic_surface(const Plastic *plastic);
