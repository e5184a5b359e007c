#include "silhouette/sift.h"

#include <assert.h>

#include "base/text.h"

/* Shares of the longer side of the shape: 0.01 is 1 mm in a toy of 100 mm. The first two are the sides
 * of squares, whose areas count. */
#define DUST 0.008
#define SPECK 0.015
#define BLOT 0.03   /* the longer side of what is too small, even if it is round */
#define STRAY 0.045 /* a piece as small as this stays only if it is as near as this to a larger one */
#define HAIRLINE 0.003

static bool holds(Bounds outer, Bounds inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.high.x >= inner.high.x &&
           outer.high.y >= inner.high.y;
}

static double mean_width(const Contour *contour) {
    double length = 0;
    for (int i = 0, before = contour->spots.count - 1; i < contour->spots.count; before = i++)
        length += spot_distance(contour->spots.at[before], contour->spots.at[i]);
    return 2 * fabs(contour->area) / length;
}

/* `sign` is 1 for pieces, and -1 for holes. */
static Contour *largest(const Contours *contours, int sign) {
    Contour *found = contours->at;
    for (Contour *contour = contours->at; contour < contours->at + contours->count; contour++) {
        if (sign * contour->area > sign * found->area)
            found = contour;
    }
    return found;
}

/* It keeps its place until close_gaps(), with no area. */
static void drop(Contour *contour) {
    free(contour->spots.at);
    *contour = (Contour){.bounds = NO_BOUNDS};
}

static void close_gaps(Contours *contours) {
    int kept = 0;
    for (int i = 0; i < contours->count; i++) {
        if (contours->at[i].spots.at)
            contours->at[kept++] = contours->at[i];
    }
    contours->count = kept;
}

static bool is_rectangle(const Contour *contour) {
    const double least_share = 0.98;
    return fabs(contour->area) > least_share * bounds_area(contour->bounds);
}

/* A thin rectangle round all the rest, which is more than a speck. */
static bool drop_frame(Contours *contours) {
    const double least_opening = 0.82, least_content = 0.005;
    Contour *frame = largest(contours, 1), *opening = largest(contours, -1);
    if (!is_rectangle(frame) || !is_rectangle(opening) || -opening->area < least_opening * frame->area)
        return false;
    if (frame->area < least_opening * bounds_area(contours_bounds(contours)))
        return false;
    for (const Contour *piece = contours->at; piece < contours->at + contours->count; piece++) {
        if (piece->area > least_content * frame->area && holds(opening->bounds, piece->bounds)) {
            drop(frame);
            drop(opening);
            close_gaps(contours);
            return true;
        }
    }
    return false;
}

/* That of the pieces which cannot be specks. */
static double side_of_shape(const Contours *contours) {
    const double least_area = 0.02 * largest(contours, 1)->area;
    Bounds bounds = NO_BOUNDS;
    for (int i = 0; i < contours->count; i++) {
        if (contours->at[i].area >= least_area)
            bounds = bounds_union(bounds, contours->at[i].bounds);
    }
    return bounds_longer_side(bounds);
}

/* Spots along the pieces that are at least so long, about `spacing` apart. The caller frees `at`. */
static Spots spots_along(const Contours *contours, double least_length, double spacing) {
    Spots spots = {0};
    for (const Contour *piece = contours->at; piece < contours->at + contours->count; piece++) {
        const bool counts = piece->area > 0 && bounds_longer_side(piece->bounds) >= least_length;
        for (int i = 0; counts && i < piece->spots.count; i++) {
            if (!spots.count || spot_distance(spots.at[spots.count - 1], piece->spots.at[i]) > spacing)
                PUSH(spots, piece->spots.at[i]);
        }
    }
    return spots;
}

static bool holds_any(Bounds bounds, const Spots *spots) {
    for (int i = 0; i < spots->count; i++) {
        if (holds(bounds, (Bounds){spots->at[i], spots->at[i]}))
            return true;
    }
    return false;
}

/* Returns how many it has dropped. */
static int drop_strays(Contours *contours, double reach) {
    const double least_length = MIN(reach, bounds_longer_side(largest(contours, 1)->bounds) / 2);
    const Spots of_larger = spots_along(contours, least_length, reach / 2);
    int dropped = 0;
    for (Contour *piece = contours->at; piece < contours->at + contours->count; piece++) {
        const Bounds bounds = piece->bounds;
        if (piece->area <= 0 || bounds_longer_side(bounds) >= least_length ||
            holds_any(bounds_grown(bounds, reach), &of_larger))
            continue;
        for (Contour *inner = contours->at; inner < contours->at + contours->count; inner++) {
            if (holds(bounds, inner->bounds))
                drop(inner);
        }
        dropped++;
    }
    free(of_larger.at);
    close_gaps(contours);
    return dropped;
}

void sift_contours(Contours *contours, bool is_drawing, Warnings *warnings) {
    const int most_to_compare = 2000; /* more than can be simplified anyway */
    assert(contours->count > 0);
    if (drop_frame(contours))
        warn(warnings, "the frame round the picture is left out");
    const double side = side_of_shape(contours);
    const Contour *main_piece = largest(contours, 1);
    int dropped = 0;
    for (Contour *contour = contours->at; contour < contours->at + contours->count; contour++) {
        const double size = sqrt(fabs(contour->area));
        const bool is_speck =
            size < SPECK * side || (!is_drawing && bounds_longer_side(contour->bounds) < BLOT * side);
        if (contour != main_piece && (is_speck || mean_width(contour) < HAIRLINE * side)) {
            dropped += size > DUST * side;
            drop(contour);
        }
    }
    close_gaps(contours);
    if (contours->count <= most_to_compare)
        dropped += drop_strays(contours, STRAY * side);
    if (dropped)
        warn(warnings, "%d speck%s or hairline%s, too small for a toy, %s left out", dropped, plural(dropped),
             plural(dropped), dropped == 1 ? "is" : "are");
}
