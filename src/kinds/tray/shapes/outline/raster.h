/* The points of a square raster that lie inside a figure, and at least some distance from its edge. Cells,
 * screws and the label are all placed by one. scad/figure.scad finds the same points, by the same arithmetic.
 */
#pragma once

#include "kinds/tray/shapes/outline/figure.h"

enum {
    NO_PIECE = -1
};

/* Its middle point lies at the origin. Release it with free() on `pieces`. */
typedef struct {
    int columns, rows; /* both odd */
    double step;       /* in microns */
    int16_t *pieces;   /* row by row: the piece that holds each point, or NO_PIECE if it is not clear */
} Raster;

/* `clearance` is in microns. */
Raster raster_of(const TrayFigure *figure, double step, double clearance);

/* NO_PIECE too for a point beyond the raster. */
int raster_piece(const Raster *raster, int column, int row);

/* In microns. */
Point2 raster_place(const Raster *raster, Point2 point);
