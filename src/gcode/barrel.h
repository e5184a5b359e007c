/* The face by which a tube and its lid meet, unrolled: the radius at each angle and height. Grooves and nubs
 * have no undercuts, so that says all about them.
 *
 *      height  +--------------------+
 *              |  ==+  +====+  +=   |      a row for each layer, and a column for each tenth of a
 *              |    +==+    +==+    |      millimetre round the axis
 *              +--------------------+
 *              0      angle       2 pi                                                                   */
#pragma once

#include "gcode/islands.h"

typedef enum {
    FACING_OUT, /* a tube */
    FACING_IN   /* a lid */
} Facing;

/* Release it with barrel_free(). */
typedef struct {
    Facing facing;
    int columns;
    LIST(double) heights; /* of the middle of each row, rising */
    float *radii;         /* row by row. Where there is no plastic, one is 0 or very large */

    /* The part's own angles and heights, as these rows and columns have them. */
    double turn, lift;
    bool is_mirrored;
} Barrel;

/* Of an object on the bed, with any supports on it. `foot` is where its axis meets its bottom, and `radius`
 * how far it reaches from that. */
Barrel barrel_of_beads(const Plastic *plastic, const Island *island, Vector foot, double radius,
                       Facing facing);

/* Of a mesh that is centred on the Z axis, and stands on z = 0. */
Barrel barrel_of_mesh(const Mesh *mesh, Facing facing);

void barrel_free(Barrel *barrel);

/* At one of the part's own angles and heights. Between the middles of two layers it runs evenly, as if their
 * steps were smoothed. Beyond the part's ends there is no plastic. */
double barrel_radius(const Barrel *barrel, double angle, double z);

/* The part's own angle at the middle of a column. */
double barrel_column_angle(const Barrel *barrel, int column);
