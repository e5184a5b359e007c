/* Whether each layer of an object is there, and gets the plastic that it needs. */
#pragma once

#include "gcode/flaws.h"

/* Adds the lowest layer that is missing, starved or flooded. */
void flaws_of_layers(const Toolpaths *toolpaths, const Plastic *plastic, const Island *island, Flaws *flaws);
