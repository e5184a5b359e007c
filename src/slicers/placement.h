/* Standing parts on one bed, whether one or many: clear of excluded areas and of the wipe tower, and within
 * the nozzles' reach. */
#pragma once

#include "slicers/bed.h"
#include "slicers/surroundings.h"

/* All that limits where parts stand. Release it with bed_space_free(). */
typedef struct {
    const Plate *whole; /* with all the parts that are to be placed */
    Grounds grounds;    /* any one of them will do */
    Point2 middle;
    int border; /* the room that a skirt or a brim wants round the parts */
    Tower tower;
    bool is_recentred; /* the slicer moves the parts to the middle as it opens the file */
} BedSpace;

/* For a plate whose designs are built. */
BedSpace bed_space_of(const Plate *whole);
void bed_space_free(BedSpace *space);

/* Sets the place and the turn of each part of a plate, and its layout. False if they have no room with the
 * whole border round them. */
bool bed_space_place(const BedSpace *space, Plate *plate);

/* For a plate of one part that has no such room. It gives up its border, and may need the user to move it or
 * the tower. If even that fails, it is left in the middle and the error says why. */
bool bed_space_squeeze_in(const BedSpace *space, Plate *plate, Error *error);
