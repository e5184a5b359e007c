/* Sharing parts among as few plates as will hold them. */
#pragma once

#include "design/plate.h"

/* What one plate holds. */
typedef struct {
    int end; /* one past its last design */
    Layout layout;
} Share;

typedef LIST(Share) Shares;

/* Sets the place of every built part, and adds a share for each plate. The parts of a toy stay together
 * unless that takes more plates: then the accessories are moved behind the mazes. It fails if a part has no
 * room, but even then each such part has a plate to itself. */
bool arrange_on_plates(Plate *all, Shares *shares, Error *error);
