/* The outlines of a tray with lips: its channels, and the slots above them. */
#pragma once

#include "kinds/tray/shape.h"
#include "maze/maze.h"

/* Fills two empty outlines so that they match point for point. A point may repeat in either. */
void lips_trace(const TrayPlan *plan, const Grid *grid, const Maze *maze, Outline *floor, Outline *opening);

/* The least width of any slot that the shape may need. */
int narrowest_slot(const TrayPlan *plan);
