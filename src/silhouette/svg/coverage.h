/* How much of each pixel polygons cover. Edges are added in any order and never sorted or cut, so the work is
 * in step with their length, however often they cross. */
#pragma once

#include <stdint.h>

#include "silhouette/svg/matrix.h"

typedef struct {
    int width, height;
    float *changes; /* how much more each pixel is wound round than the one on its left; width + 1 to a row */
    Matrix to_pixels; /* from the polygons' coordinates */
    int64_t *budget;  /* of work that is left; once it is below 0, nothing more is added */
} Coverage;

void coverage_add_polygon(Coverage *coverage, const Spot *spots, int count);

/* The share of a pixel that is inside, from the sum of the changes up to it. */
static inline float coverage_share(float winding, bool is_even_odd) {
    const float turns = fabsf(winding);
    if (turns <= 1)
        return turns;
    return is_even_odd ? 1 - fabsf(fmodf(turns, 2) - 1) : 1;
}
