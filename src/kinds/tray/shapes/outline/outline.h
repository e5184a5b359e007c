/* The outline tray: square cells inside any figure. What the files of this shape share. */
#pragma once

#include "kinds/tray/shape.h"
#include "kinds/tray/shapes/outline/net.h"

/* The part of a TrayPlan that only this shape has. */
struct OutlinePlan {
    TrayFigure figure;
    Net net;
    Point2 origin; /* the centre of the net's first site */
    Outline edge;  /* of the figure, with its bridges and ties */
};

/* cells.c: the members of its TrayShape that concern cells. A cell has its site's column and row. */
Grid outline_grid(const TrayPlan *plan);
Point2 outline_centre(const TrayPlan *plan, Cell cell);
double outline_toward_rim(const TrayPlan *plan, Cell cell);
void outline_add_floor(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Tiles *tiles);

/* places.c: those that find room for words. */
Box outline_label_box(const TrayPlan *plan, const char *words, bool with_seed);
int outline_tab_place(const TrayPlan *plan);
