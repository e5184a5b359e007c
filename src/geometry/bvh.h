/* A tree of boxes over a mesh's triangles, for finding the surface near a point. */
#pragma once

#include "geometry/mesh.h"

typedef struct BvhNode BvhNode;

/* Release it with bvh_free(). The mesh must outlive it. */
typedef struct {
    const Mesh *mesh;
    double units_per_mm; /* of the mesh, whose units all points and lengths here are in */
    int *order;          /* triangles, so that each node has a run of them */
    LIST(BvhNode) nodes;
} Bvh;

Bvh bvh_of(const Mesh *mesh);
void bvh_free(Bvh *bvh);

/* Finds the point of the surface nearest to `from`, if any is closer than `reach`. */
bool bvh_nearest(const Bvh *bvh, Vector from, double reach, Vector *nearest);

/* Whether a triangle passes through the surface, and one point where it does. With two corners alike it is a
 * line segment. */
bool bvh_crosses(const Bvh *bvh, const Vector corners[3], Vector *hit);
