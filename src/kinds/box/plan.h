/* The dimensions of a gift box, in microns. scad/box.scad repeats them step for step. In section, closed:
 *
 *      +-----------+      closed_z
 *      +-------+   |
 *         +--+ |   |      height
 *         | <  |   |      a groove for each row
 *         | <  <   |      the lid's nub, in the lowest row
 *         |  | +---+
 *         |  +-----+      grip
 *      +--+        |      floor
 *      +-----------+
 *
 * A groove is a trapezoid whose flanks are a little under 45 degrees, and a nub is the same shape moved
 * outward by the clearance. */
#pragma once

#include "kinds/box/options.h"

enum {
    CLICK = 200, /* by which the ridge beside the closed position is in the nub's way */
    /* Half the width of a groove, in thousandths of a cell. */
    HALF_FLOOR = 95,
    HALF_MOUTH = 405,
};

typedef struct {
    int clearance, pitch;
    int nubs;          /* the maze repeats for each */
    int columns, rows; /* of one repeat */
    int flats;         /* of the grip */

    /* Radii, from the inside. Those of the bore and the grip are to the middle of a face. */
    int bore, groove_radius, tube_radius, lid_radius, grip_radius;

    int land;    /* the height of the flat between two rows of grooves */
    int lead_in; /* the chamfer at the tube's mouth */
    int floor, grip, height;
    int lid_floor;
} BoxPlan;

/* Derives the pitch, and refuses one whose grooves would not hold the lid. */
bool box_settle_pitch(Recipe *recipe, Error *error);
/* The least pitch that is usual for a clearance. */
int box_usual_pitch(int clearance);

/* All but the heights of the floors, the grip and the tube, and the number of rows. */
BoxPlan box_section(int inside_diameter, int wall, int clearance, int pitch);
/* The height that the maze takes, from the grip to the tube's mouth. */
int box_maze_height(const BoxPlan *plan);

/* For a finished recipe. */
bool box_plan(const Recipe *recipe, BoxPlan *plan, Error *error);

/* Of the middle of a row. */
int box_row_z(const BoxPlan *plan, int row);
/* The top of the closed lid. */
int box_closed_z(const BoxPlan *plan);
/* In radians. Column 0 is on the X axis, and columns go on through the repeats. */
double box_angle(const BoxPlan *plan, double column);
Point3 box_point(double angle, int radius, int z);
