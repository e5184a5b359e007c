/* The dimensions of a six-face cube, in microns. scad/faces.scad repeats them step for step. A channel in
 * section, with the levels at which its walls bend:
 *
 *      -----+     +-----    SKIN
 *           |=====|         BAR_TOP: a bar lies between this level and the next
 *           /     \         LIP
 *          /  .-.  \
 *         |  (   )  |       WALL_TOP
 *         |   `-'   |       WALL_FOOT
 *          \_______/        FLOOR
 *
 * Channels run along the diagonals of a face. So on an upright face no wall overhangs by more than 45
 * degrees, and seen from outside a cell is a diamond at every level. The cube's centre is the origin. */
#pragma once

#include "kinds/faces/options.h"

enum {
    FLOOR,
    WALL_FOOT,
    WALL_TOP,
    LIP,
    BAR_TOP,
    SKIN,
    LEVELS
};

enum {
    HALF_BAR = 600,
    HELD_PERCENT = 85 /* no opening but the entry passes a ball of this share of the real one's diameter */
};

typedef struct {
    int size;           /* of the lattice */
    int step;           /* from a cell to its neighbour, along each axis of the face */
    int height[LEVELS]; /* over the cube's centre */
    int reach[LEVELS];  /* from the middle of a cell to each corner of its diamond */
    int bevel;          /* the width that the bevel of an edge takes from each face */
    int entry;          /* a diameter */
} FacesPlan;

/* Derives the clearance and the entry, and refuses those with which the ball would stick or fall out. */
bool faces_finish(Recipe *recipe, Warnings *warnings, Error *error);

/* For a finished recipe. */
FacesPlan faces_plan(const Recipe *recipe);

/* From the middle of a face to where its bevels begin. */
static inline int faces_half_skin(const FacesPlan *plan) {
    return plan->height[SKIN] - plan->bevel;
}

/* From the middle of a face to the cells at its borders. */
static inline int faces_outer_row(const FacesPlan *plan) {
    return (plan->size - 1) * plan->step;
}
