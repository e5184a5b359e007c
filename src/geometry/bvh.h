/* A bounding volume hierarchy: a tree of boxes over numbered things, such as triangles, for finding those
 * that are near a point or in a box. */
#pragma once

#include <stdbool.h>

#include "base/memory.h"
#include "geometry/vector.h"

typedef struct {
    float low[3], high[3];
} Bounds;

typedef struct BvhNode BvhNode;

/* Release it with bvh_free(). */
typedef struct {
    int *order; /* of the things, so that each node has a run of them */
    LIST(BvhNode) nodes;
} Bvh;

typedef Bounds BoundsOf(const void *things, int thing);

Bvh bvh_of(const void *things, int count, BoundsOf *bounds_of);
void bvh_free(Bvh *bvh);

/* Calls `consider` for each thing that may be within reach of a point, the nearer mostly first. `reach2` is
 * the square of the reach, and `consider` lowers it whenever it finds something nearer. */
void bvh_visit_near(const Bvh *bvh, Vector from, const double *reach2,
                    void (*consider)(void *context, int thing), void *context);

/* Whether `test` holds for any thing that may lie in those bounds. */
bool bvh_any_within(const Bvh *bvh, const Bounds *bounds, bool (*test)(void *context, int thing),
                    void *context);

bool bounds_overlap(const Bounds *a, const Bounds *b);
