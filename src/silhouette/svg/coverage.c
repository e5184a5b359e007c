#include "silhouette/svg/coverage.h"

/* A piece of an edge within one pixel covers the part of that on its right, and all later pixels. */
static void add_in_pixel(float *row, int column, double middle, double height) {
    row[column] += (float)(height * (column + 1 - middle));
    row[column + 1] += (float)(height * (middle - column));
}

/* `height` is below 0 for an edge that runs up. */
static void add_in_row(Coverage *coverage, float *row, double left, double right, double height) {
    const double least_run = 1e-6;
    if (left >= coverage->width)
        return;
    if (right <= 0 || right - left < least_run) {
        add_in_pixel(row, (int)MAX(left, 0), MAX(left, 0), height);
        return;
    }
    const double slope = height / (right - left);
    if (left < 0)
        row[0] += (float)(-left * slope);
    for (int column = (int)MAX(left, 0); column < coverage->width && column < right; column++) {
        const double from = MAX(left, column), to = MIN(right, column + 1);
        add_in_pixel(row, column, (from + to) / 2, (to - from) * slope);
        *coverage->budget -= 2;
    }
}

static void add_edge(Coverage *coverage, Spot from, Spot to) {
    const int work_per_edge = 8, work_per_row = 4;
    *coverage->budget -= work_per_edge;
    const Spot upper = from.y < to.y ? from : to, lower = from.y < to.y ? to : from;
    const double run = (lower.x - upper.x) / (lower.y - upper.y);
    if (!isfinite(run * (lower.y - upper.y)) || upper.y >= coverage->height)
        return;
    for (int y = (int)MAX(upper.y, 0); y < coverage->height && y < lower.y; y++) {
        const double top = MAX(upper.y, y), bottom = MIN(lower.y, y + 1);
        const double at_top = upper.x + (top - upper.y) * run, at_bottom = upper.x + (bottom - upper.y) * run;
        add_in_row(coverage, coverage->changes + (size_t)y * (size_t)(coverage->width + 1),
                   MIN(at_top, at_bottom), MAX(at_top, at_bottom),
                   from.y < to.y ? bottom - top : top - bottom);
        *coverage->budget -= work_per_row;
    }
}

void coverage_add_polygon(Coverage *coverage, const Spot *spots, int count) {
    Spot from = matrix_apply(coverage->to_pixels, spots[count - 1]);
    for (int i = 0; i < count && *coverage->budget >= 0; i++) {
        const Spot to = matrix_apply(coverage->to_pixels, spots[i]);
        add_edge(coverage, from, to);
        from = to;
    }
}
