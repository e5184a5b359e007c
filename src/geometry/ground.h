/* Level ground with an edge and obstacles, and where things can stand on it. Lengths are microns.
 *
 * The ground for a thing is the same ground with its edge moved in and its obstacles grown, each by the
 * thing's footprint. There the thing is a point, so that a place is quick to try. */
#pragma once

#include "geometry/outline.h"

/* Directions are evenly spread, anticlockwise from +X. They include those of a hexagon's sides. */
enum {
    DIRECTIONS = 24,
    HALF_TURN = DIRECTIONS / 2,
    QUARTER_TURN = DIRECTIONS / 4
};

/* A unit vector that is the same on every system. */
Vector direction_vector(int direction);

/* A point turned about the origin by so many directions. */
Point2 point_turned(Point2 point, int turn);

/* How far some points reach along each direction: a convex shape just round them. */
typedef struct {
    int along[DIRECTIONS];
} Reach;

Reach reach_of(const Polyline *points);

/* A straight piece of the edge: the ground ends this far along `outward`. */
typedef struct {
    Vector outward;
    double limit;
} Fence;

/* Start with all zeros and one call of ground_keep_within(). Release it with ground_free(). */
typedef struct {
    LIST(Fence) edge;
    LIST(Reach) obstacles;
    Box bounds; /* `low` passes `high` in the ground for a thing that is too large */
} Ground;

/* Gives up all that lies outside a polygon, which need not be convex. */
void ground_keep_within(Ground *ground, const Polyline *polygon);

/* Gives up the convex hull of a polygon, and a margin round it. */
void ground_exclude(Ground *ground, const Polyline *polygon, int margin);

/* The ground for convex footprints that move as one. The caller releases it, and likewise a copy. */
Ground ground_for(const Ground *ground, const Polyline *footprints, int count);
Ground ground_copy(const Ground *ground);

/* How far a point is from the edge and the obstacles; below 0 if it is off the ground. */
int ground_room(const Ground *ground, Point2 point);

/* The place nearest to `wanted` that has `ample` room, or else the one with the most room. */
Point2 ground_best_place(const Ground *ground, Point2 wanted, int ample);

void ground_free(Ground *ground);
