/* Affine maps of the plane, with SVG's names for their terms. */
#pragma once

#include "silhouette/contours.h"

typedef struct {
    double a, b, c, d, e, f;
} Matrix;

#define IDENTITY ((Matrix){1, 0, 0, 1, 0, 0})

static inline Spot matrix_apply(Matrix m, Spot spot) {
    return (Spot){m.a * spot.x + m.c * spot.y + m.e, m.b * spot.x + m.d * spot.y + m.f};
}

/* `inner` acts first. */
static inline Matrix matrix_times(Matrix outer, Matrix inner) {
    const Spot origin = matrix_apply(outer, (Spot){inner.e, inner.f});
    return (Matrix){outer.a * inner.a + outer.c * inner.b,
                    outer.b * inner.a + outer.d * inner.b,
                    outer.a * inner.c + outer.c * inner.d,
                    outer.b * inner.c + outer.d * inner.d,
                    origin.x,
                    origin.y};
}

static inline Matrix matrix_move(double x, double y) {
    return (Matrix){1, 0, 0, 1, x, y};
}

static inline Matrix matrix_inverse(Matrix m) {
    const double area = m.a * m.d - m.b * m.c;
    if (area == 0)
        return (Matrix){0};
    return matrix_times((Matrix){m.d / area, -m.b / area, -m.c / area, m.a / area, 0, 0},
                        matrix_move(-m.e, -m.f));
}

/* About the most that it stretches a length. */
static inline double matrix_stretch(Matrix m) {
    return sqrt(MAX(m.a * m.a + m.b * m.b, m.c * m.c + m.d * m.d));
}

/* NO_BOUNDS too where the result is absurdly large, or no number. */
static inline Bounds matrix_bounds(Matrix m, Bounds bounds) {
    const double farthest = 1e15;
    Spot corners[] = {bounds.low, {bounds.high.x, bounds.low.y}, bounds.high, {bounds.low.x, bounds.high.y}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = matrix_apply(m, corners[i]);
        if (!(fabs(corners[i].x) < farthest && fabs(corners[i].y) < farthest))
            return NO_BOUNDS;
    }
    return spots_bounds(corners, COUNT_OF(corners));
}
