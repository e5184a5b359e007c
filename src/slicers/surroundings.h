/* What a slicer prints beside the parts: wipe tower, brim, raft and skirt. Lengths are microns, and keys are
 * the slicer's own. */
#pragma once

#include "slicers/project.h"

enum {
    USUAL_TOWER_DEPTH = 40000 /* for a tower whose depth only slicing tells */
};

/* A wipe tower grows backward from its front left corner. All zeros is none. */
typedef struct {
    bool is_unplaced; /* there may be one, but nothing is known of it */
    int width, depth, brim;
    Point2 corner;
    double degrees; /* by which it is turned about that corner */
    bool is_moved;  /* from where the user's settings have it */
    bool inside_skirt;

    const char *x_key, *y_key;
    const char *turn_key; /* NULL if it cannot turn */
    Point2 key_offset;    /* from the corner to the point that the keys name */
} Tower;

/* With its brim. The caller frees `at`. */
Polyline tower_footprint(const Tower *tower);

/* Stands it square to the bed, with its corner there. */
void tower_move(Tower *tower, Point2 corner);

/* Something that reaches out from each part, such as a brim. */
typedef struct {
    int width; /* 0 if this print has none */
    const char *name;
    const char *key, *off; /* what does away with it */
    bool inside_skirt;     /* the skirt keeps its gap from this, and not from the part */
} Fringe;

typedef struct {
    int loops;
    int gap;
    int line_width;
    int least_length; /* loops are added until it is this long */
    const char *gap_key;
    const char *key, *off; /* what does away with it */
} Skirt;

struct Surroundings {
    Tower tower;
    Fringe fringes[4];
    Skirt skirt;
};

/* The room round a part in which the user keeps every fringe, with a close skirt. */
int surroundings_width(const Surroundings *surroundings);

/* Makes a project suit the layout of a plate. It moves the tower, narrows the skirt's gap, or does away with
 * what has no room, and warns of that. */
void surroundings_fit(Project *project, const Plate *plate, Warnings *warnings);
