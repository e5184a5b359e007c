/* The spacing of lines, and the filament's diameter as that shows it. */
#pragma once

#include "gcode/toolpaths.h"

#define THIN_FILAMENT 1.75
#define THICK_FILAMENT 2.85

/* The distance from that bead to the nearest that runs beside it in its layer, or INFINITY. */
double strip_of_bead(const Beads *beads, int number);

/* The diameter with which the model's lowest layers would be just solid, or 0 if their lines stand apart.
 * This and the next are for beads whose widths are not yet settled. */
double diameter_measure(const Beads *beads);

/* The likelier of the two sizes that filament comes in, given that measure. */
double diameter_guess(const Beads *beads, double measured);
