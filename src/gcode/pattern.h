/* What to look for among the toolpaths: a maze's outline, and probes at its walls and doors. Points are those
 * of its blueprint. */
#pragma once

#include "design/design.h"
#include "verify/blueprint.h"

/* A door is open if no plastic is within reach of either point. */
typedef struct {
    Vector middle;
    Vector mouth; /* over it, where its channel is open to the outside; or else the middle again */
} Door;

/* Release it with pattern_free(). */
typedef struct {
    const Blueprint *blueprint;
    double shadow_area[3]; /* of its convex hull, seen along x, y and z */
    LIST(Vector) walls;    /* points on the walls between its cells, in no order */
    LIST(Door) doors;
    double wall_reach, door_reach; /* how far a probe looks for plastic */
} Pattern;

/* For a built design and its blueprint, which must outlive the result. */
Pattern pattern_of(const Design *design, const Blueprint *blueprint);
void pattern_free(Pattern *pattern);
