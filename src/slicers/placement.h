/* Standing parts on one bed, whether one or many: clear of excluded areas and of the wipe tower, and within
 * the nozzles' reach. */
#pragma once

#include "slicers/bed.h"
#include "slicers/surroundings.h"

/* All that limits where the parts of a plate stand. Release it with site_free(). */
typedef struct {
    const Plate *plate;
    Grounds grounds; /* any one of them will do */
    Point2 middle;
    int border; /* the room that a skirt or a brim wants round the parts */
    Tower tower;
    bool is_recentred; /* the slicer moves the parts to the middle as it opens the file */
} Site;

/* For a plate whose designs are built. */
Site site_of(const Plate *plate);
void site_free(Site *site);

/* Sets the place and the turn of each part, and fills in the layout. False if they have no room with the
 * whole border round them. */
bool site_place(const Site *site, Part *const parts[], int count, Layout *layout);

/* The same for one part, which gives up its border if it must, and may need the user to move it or the tower.
 * If it has no room, it is left in the middle and the error says why. */
bool site_place_alone(const Site *site, Part *part, Layout *layout, Error *error);
