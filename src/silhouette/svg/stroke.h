/* The area that a pen covers along a line. */
#pragma once

#include "silhouette/svg/coverage.h"

typedef enum {
    CAP_BUTT,
    CAP_ROUND,
    CAP_SQUARE
} Cap;

typedef enum {
    JOIN_MITER,
    JOIN_ROUND,
    JOIN_BEVEL
} Join;

typedef struct {
    double width, miter_limit;
    Cap cap;
    Join join;
} Nib;

/* Adds polygons that all wind the same way. A closed line ends with its first spot. */
void stroke_line(Coverage *coverage, const Spots *line, bool is_closed, Nib nib);
