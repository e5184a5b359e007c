/* Sharing parts among as few plates as will hold them. */
#pragma once

#include "design/plate.h"

/* Release it with plates_free(). */
typedef LIST(Plate) Plates;

/* Sets the place of every built part of `whole`, and fills `plates`. The parts of a toy stay together unless
 * that takes more plates: then each plate holds parts of one role. It fails if a part has no room, but even
 * then each such part has a plate to itself. */
bool arrange_on_plates(const Plate *whole, Plates *plates, Error *error);

void plates_free(Plates *plates);
