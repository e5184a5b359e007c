/* The gift box: a tube with a maze of grooves round it, and a lid whose nubs run in them. The start is where
 * the nubs rest when it is closed, and the goal is the cell under the way out. */
#pragma once

#include "design/kind.h"
#include "kinds/box/plan.h"

/* ---- moves.c ---- */

/* Whether a nub can leave a cell that way. From the goal it leaves to the NORTH. */
bool box_is_open(const Grid *grid, const Maze *maze, int cell, int heading);
void box_lid_course(const Design *design, LidCourse *course);
void box_route(const Design *design, Route *route);
void box_describe(const Design *design, Description *description);

/* ---- mesh.c: each part stands on its closed end, which a floor of 0 leaves open ---- */

void box_tube_mesh(const BoxPlan *plan, const Grid *grid, const Maze *maze, Mesh *mesh);
void box_lid_mesh(const BoxPlan *plan, Mesh *mesh);

/* ---- rings.c ---- */

/* For the fit test: the two parts of a box with no ends, and no maze but the click and the way out. */
void box_test_rings(int clearance, Mesh *tube, Mesh *lid);

extern const Artist BOX_ARTIST;
