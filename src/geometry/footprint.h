/* The ground that things stand on, as polygons in microns. */
#pragma once

#include "geometry/outline.h"

/* Adds a mesh's vertices as seen from above, with its Z axis at `origin`. */
void footprint_add_mesh(Polyline *points, const Mesh *mesh, Point2 origin);

void footprint_add_points(Polyline *points, const Polyline *more);

/* Adds a box's four corners, anticlockwise. */
void footprint_add_box(Polyline *points, Point2 low, Point2 high);

/* The box around the points, at z = 0. */
Box footprint_bounds(const Polyline *points);

/* Replaces points with the corners of their convex hull, anticlockwise. */
void footprint_make_convex(Polyline *points);

double polygon_perimeter(const Polyline *polygon);
double polygon_area(const Polyline *polygon);
