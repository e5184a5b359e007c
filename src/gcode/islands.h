/* The separate objects on a bed, as seen from above. */
#pragma once

#include "gcode/plastic.h"
#include "geometry/outline.h"

typedef struct {
    Polyline hull; /* convex, round the middles of its beads, in microns */
    double bottom, top;
    IntList beads; /* its own, by their places in the plastic */
} Island;

/* Release it with islands_free(). */
typedef LIST(Island) Islands;

/* Only the model counts, and not its first layer: a brim, a priming line or an elephant's foot would spoil
 * the outline. What stands within about a millimetre of an object is taken for a part of it. */
Islands islands_of(const Plastic *plastic);
void islands_free(Islands *islands);

/* Whether a point lies over or under it, or within a millimetre of that. */
bool island_is_at(const Island *island, Vector point);
