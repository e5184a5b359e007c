/* A mesh, made ready for finding its surface near a point or across a triangle. Points and lengths are
 * millimetres, whatever the mesh's own units. */
#pragma once

#include "geometry/bvh.h"
#include "geometry/mesh.h"
#include "verify/surface.h"

/* Release it with bvh_free(). The mesh must outlive it. */
typedef struct {
    const Mesh *mesh;
    double units_per_mm;
    Bvh bvh;
} MeshTree;

MeshTree mesh_tree_of(const Mesh *mesh);

/* Finds the point of the surface nearest to `from`, if any is closer than `reach`. */
bool mesh_tree_nearest(const MeshTree *tree, Vector from, double reach, Vector *nearest);

/* Whether a triangle passes through the surface, and one point where it does. With two corners alike it is a
 * line segment. */
bool mesh_tree_crosses(const MeshTree *tree, const Vector corners[3], Vector *hit);

/* For a closed mesh. The tree must outlive the result. */
Surface mesh_tree_surface(const MeshTree *tree);
