/* Points on the integer grid of microns. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int x, y;
} Point2;

typedef struct {
    int x, y, z;
} Point3;

/* A size, or a count, along each axis. */
typedef struct {
    int x, y, z;
} Extent;

/* The order from left to right, and at one x from the lowest y. */
static inline bool point_comes_before(Point2 a, Point2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

/* Multiplicative hashing, by large odd constants. Only the high bits of the result are well mixed. */
static inline uint64_t point_hash(Point3 p) {
    return (uint64_t)p.x * 0x9e3779b97f4a7c15U + (uint64_t)p.y * 0xc2b2ae3d27d4eb4fU +
           (uint64_t)p.z * 0x165667b19e3779f9U;
}

/* Rounds a length that comes from a sine or a cosine. At 30 or 60 degrees it can lie halfway between two
 * microns, where the last bit of the sine would decide, and that bit differs between systems. */
static inline int steady_round(double microns) {
    const double past_any_error = 1e-6;
    return (int)lround(microns + copysign(past_any_error, microns));
}
