/* A solid, as a ball feels it: how far is the nearest surface? A mesh answers that in mesh_tree.h, and
 * toolpaths do in gcode/plastic.h. Lengths are millimetres. */
#pragma once

#include <stdbool.h>

#include "geometry/vector.h"

typedef struct {
    double gap;  /* from a point to the surface; 0 or less if the point is known to be inside the solid */
    Vector away; /* a unit step away from the surface */
} Contact;

/* Its functions are called from several threads at once. */
typedef struct {
    const void *solid;
    /* Finds the nearest surface, if any is closer than `reach`. */
    bool (*nearest)(const void *solid, Vector from, double reach, Contact *contact);
    /* Whether a point is inside the solid. It may be slow, and is NULL if `nearest` tells that. */
    bool (*contains)(const void *solid, Vector point);
    double tolerance; /* by which a ball may overlap it */
} Surface;
