#include "silhouette/contours.h"

Bounds spots_bounds(const Spot *spots, int count) {
    Bounds bounds = NO_BOUNDS;
    for (int i = 0; i < count; i++)
        bounds = bounds_union(bounds, (Bounds){spots[i], spots[i]});
    return bounds;
}

Contour contour_of(Spots spots) {
    double twice_area = 0;
    for (int i = 0, before = spots.count - 1; i < spots.count; before = i++)
        twice_area += spots.at[before].x * spots.at[i].y - spots.at[i].x * spots.at[before].y;
    return (Contour){spots, twice_area / 2, spots_bounds(spots.at, spots.count)};
}

Bounds contours_bounds(const Contours *contours) {
    Bounds bounds = NO_BOUNDS;
    for (int i = 0; i < contours->count; i++)
        bounds = bounds_union(bounds, contours->at[i].bounds);
    return bounds;
}

void contours_free(Contours *contours) {
    for (int i = 0; i < contours->count; i++)
        free(contours->at[i].spots.at);
    free(contours->at);
    *contours = (Contours){0};
}
