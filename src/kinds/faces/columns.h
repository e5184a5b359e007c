/* The shape of the six-face cube's channels, as columns. A column has a point at each level, in the axes of
 * its face, and a wall runs from one column to the next. scad/faces_mesh.scad repeats them. */
#pragma once

#include "kinds/faces/plan.h"
#include "maze/lattices/faces.h"

typedef struct {
    Point3 at[LEVELS];
} Column;

/* A corner of a cell's diamond: that which points at this border. */
Column corner_column(const FacesPlan *plan, Cell cell, int border);

/* Where a bar meets the side of its cell that faces this diagonal, or the passage there if that is open. */
Column bar_column(const FacesPlan *plan, Cell cell, int diagonal, bool is_open);

/* The entry is a round hole in the start's lips, with a funnel above it. Each half of a closed side of that
 * cell has ENTRY_STEPS pieces of wall. This is the column that lies `steps` from the corner which points at
 * `border`, on the side that faces `diagonal`. */
enum {
    ENTRY_STEPS = 6
};
Column entry_column(const FacesPlan *plan, Cell cell, int diagonal, int border, int steps);

/* A crossing runs to the plane that halves the cube's edge, and goes on as its mirror image. Seen from
 * outside, at the level of the lips:
 *
 *                knee +---+ outer
 *                    /    |             The two halves make a hairpin bend. If the outer wall ran on to the
 *                   /     + inner       edge, its lip and the next face's would meet at 60 degrees, and a
 *                  +     /              ball would wedge between them. So that wall turns at a knee, and
 *                /      /               stops the ball before it can touch both.
 *               +  cell+
 *                \    /   | the edge
 */
typedef struct {
    Column inner, knee, outer;
    /* At an upright edge a brace crosses the end of the slot, as deep as a bar, and stiffens the rail
     * (mesh.c). These are where it begins. At other edges they equal `inner` and `outer`. */
    Column inner_brace, outer_brace;
} Crossing;

Crossing crossing_of(const FacesPlan *plan, Cell cell, int border);

/* For a slot that goes on through the cube's edge: where the wall from a crossing's inner or outer column
 * comes out in the bevel. */
Column bevel_column(const FacesPlan *plan, Column column, int border);

/* The point of a face that lies that far toward a border, and that far to the left of that way. */
Point3 toward_border(int border, int outward, int leftward, int height);
int leftward_of(int border, Point3 point);
