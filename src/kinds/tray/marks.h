/* The marks in a tray's floor: an arrowhead at the start, and a dimple at the goal. */
#pragma once

#include "kinds/tray/shape.h"
#include "maze/grid.h"

/* A pit with a level bottom. Its two outlines match point for point. All zeros is no pit. Release it with
 * pit_free(). */
typedef struct {
    Outline rim, bottom;
    int depth;
} Pit;

Pit start_arrowhead(const TrayPlan *plan, Cell start);
Pit goal_dimple(const TrayPlan *plan, Cell goal);

/* The depth of the deeper of the two, which does not depend on where they lie. */
int deepest_mark(const TrayPlan *plan);

/* The pit's sides and bottom, under a floor at that height. */
void pit_mesh(const Pit *pit, int floor_z, Mesher *mesher);
void pit_free(Pit *pit);
