/* A maze as it was designed, and where a copy of it lies. Lengths are millimetres, and a blueprint's
 * coordinates are those of its mesh. */
#pragma once

#include "verify/course.h"
#include "verify/mesh_tree.h"

/* Release it with blueprint_free(). */
typedef struct {
    const BallCourse *course;
    MeshTree tree;
    Point3 origin;    /* of the course's coordinates, in microns */
    Vector low, high; /* of the mesh */
} Blueprint;

/* The course and the mesh, which is in microns, must outlive the result. */
Blueprint blueprint_of(const BallCourse *course, const Mesh *mesh, Point3 origin);
void blueprint_free(Blueprint *blueprint);

/* A point of the course, in the blueprint's coordinates. */
Vector blueprint_point(const Blueprint *blueprint, Point3 point);

/* How far a point is from a plane of the course; below 0 behind it. */
double blueprint_height_over(const Blueprint *blueprint, Plane plane, Vector point);

/* Whether a point of the surface lies in a floor, and not in a wall. */
bool blueprint_is_floor(const Blueprint *blueprint, Vector point);

/* Whether a ball with its centre there has left a cell for its port. */
bool blueprint_is_in_port(const Blueprint *blueprint, Vector point);

/* How far a point is within the mesh's bounds; below 0 outside them. */
double blueprint_depth(const Blueprint *blueprint, Vector point);

/* From a blueprint's coordinates to those of a copy, which may be moved, turned, mirrored and scaled. */
typedef struct {
    Vector middle;      /* of the blueprint's bounds */
    Vector copy_middle; /* where that lies */
    Vector axes[3];     /* where the blueprint's x, y and z point */
    double scale[3];    /* along each */
} Placement;

/* For a copy that is not turned, and has these bounds. */
Placement placement_in_bounds(const Blueprint *blueprint, Vector low, Vector high);

Vector placement_to_copy(const Placement *placement, Vector point);
Vector placement_to_blueprint(const Placement *placement, Vector point);

/* Where a direction of the blueprint points. */
Vector placement_turn(const Placement *placement, Vector direction);

double placement_least_scale(const Placement *placement);
double placement_greatest_scale(const Placement *placement);
