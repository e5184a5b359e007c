/* Closed loops of real points, as they are traced or flattened, before they are fitted to whole units. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "base/memory.h"

typedef struct {
    double x, y;
} Spot;

typedef LIST(Spot) Spots;

static inline double spot_distance(Spot a, Spot b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static inline Spot spot_between(Spot from, Spot to, double share) {
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* An upright rectangle. */
typedef struct {
    Spot low, high;
} Bounds;

#define NO_BOUNDS ((Bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline bool bounds_are_empty(Bounds bounds) {
    return !(bounds.low.x < bounds.high.x && bounds.low.y < bounds.high.y);
}

static inline double bounds_longer_side(Bounds bounds) {
    return MAX(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
}

static inline double bounds_area(Bounds bounds) {
    return bounds_are_empty(bounds) ? 0 : (bounds.high.x - bounds.low.x) * (bounds.high.y - bounds.low.y);
}

static inline Bounds bounds_union(Bounds a, Bounds b) {
    return (Bounds){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
                    {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

static inline Bounds bounds_overlap(Bounds a, Bounds b) {
    const Bounds both = {{MAX(a.low.x, b.low.x), MAX(a.low.y, b.low.y)},
                         {MIN(a.high.x, b.high.x), MIN(a.high.y, b.high.y)}};
    return bounds_are_empty(both) ? NO_BOUNDS : both;
}

static inline Bounds bounds_grown(Bounds bounds, double by) {
    return (Bounds){{bounds.low.x - by, bounds.low.y - by}, {bounds.high.x + by, bounds.high.y + by}};
}

Bounds spots_bounds(const Spot *spots, int count);

typedef struct {
    Spots spots;
    double area; /* above 0 for a piece, and below 0 for a hole */
    Bounds bounds;
} Contour;

/* All zeros is empty; release it with contours_free(). */
typedef LIST(Contour) Contours;

/* Measures the spots, and shares them. */
Contour contour_of(Spots spots);

Bounds contours_bounds(const Contours *contours);
void contours_free(Contours *contours);
