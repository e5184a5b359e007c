/* A tray's outlines, and the solids made of them. The caller frees each outline and path. */
#pragma once

#include "kinds/tray/edge.h"
#include "kinds/tray/shape.h"
#include "maze/maze.h"

/* The middle of the channels from start to goal. */
Polyline tray_path(const TrayPlan *plan, const Grid *grid, const Maze *maze);

/* A tray seen from above. Release it with tray_outlines_free(). */
typedef struct {
    Outline edge, floor, bores;
    /* Under lips, and else empty: where the flare begins and ends. They match point for point. */
    Outline flare_foot, flare_top;
    Outline start_mark, goal_mark; /* as they are drawn on paper */
} TrayOutlines;

TrayOutlines tray_outlines(const TrayPlan *plan, const Grid *grid, const Maze *maze, int bore);
void tray_outlines_free(TrayOutlines *outlines);

/* The underside, the foot's chamfer, and the outer wall up to the top's chamfer. */
void tray_mesh_outside(const TrayPlan *plan, const Outline *edge, Mesher *mesher);
/* All of a tray with lips that lies above its floor and inside its edge. */
void tray_mesh_flared_walls(const TrayPlan *plan, const TrayOutlines *flat, Mesher *mesher);
void tray_mesh(const Recipe *recipe, const TrayPlan *plan, const Grid *grid, const Maze *maze, Mesh *mesh);
/* The solution as a ribbon that drops into the channels. */
void tray_solution_mesh(const Recipe *recipe, const TrayPlan *plan, const Grid *grid, const Maze *maze,
                        Mesh *mesh);
