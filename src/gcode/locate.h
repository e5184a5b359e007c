/* Whether an object on the bed is a given maze, and how it lies. */
#pragma once

#include "gcode/islands.h"
#include "gcode/pattern.h"

#define SLICING_ERROR 0.35  /* in a length, from layers and rounded corners */
#define GREATEST_GROWTH 1.3 /* on each side, that is taken for a setting and not for a scale */

typedef struct {
    bool is_the_maze; /* though it may be ruined; if not, the rest means nothing */
    Placement placement;
    double walls, doors; /* the shares of the maze's that are there, and that are open */
    double score;        /* the higher, the closer the fit */
    double turn;         /* about the vertical, in radians */
    int up;              /* the pattern's axis that is vertical */
    bool is_upright;     /* it stands as it was designed */
    bool is_mirrored;
    /* Whether its size is the design's, but for what a setting can add to the walls. */
    bool has_true_size;
    double growth; /* of its outline, on each side */
} Sighting;

typedef struct {
    const Plastic *plastic;
    double bead_width;
    const Island *island;
    const Pattern *pattern;
} Comparison;

/* The best fit among the quarter turns of an upright maze. */
Sighting locate_square(const Comparison *comparison);

/* The best among all turns, mirror images and sides that it could lie on. */
Sighting locate_anyhow(const Comparison *comparison);

/* Whether the island has the maze's outline and less than its height, as its floor alone would. */
bool locate_stump(const Comparison *comparison);

bool sighting_is_better(const Sighting *sighting, const Sighting *other);

/* Whether no other placement or maze need be tried. */
bool sighting_is_certain(const Sighting *sighting);
