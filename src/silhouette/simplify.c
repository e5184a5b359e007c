/* Douglas and Peucker's method picks the points that matter. Traced contours then get their corners back: a
 * line is fitted to each long side, and two such lines meet where the picture's pixels had rounded them off.
 *
 *      ______          _________
 *            `.   ->            |
 *              |                |
 */
#include "silhouette/simplify.h"

#include <assert.h>

#include "geometry/clip.h"
#include "silhouette/silhouette.h"

/* Shares of the longer side. The first is 0.04 mm of a 200 mm rim. */
#define FINEST_TOLERANCE 0.0002
#define COARSEST_TOLERANCE 0.006

/* An index may run once round the loop, and on. */
static Spot spot_at(const Spots *loop, int index) {
    return loop->at[index < loop->count ? index : index - loop->count];
}

static double squared_distance_to_chord(Spot spot, Spot from, Spot to) {
    const Spot along = {to.x - from.x, to.y - from.y};
    const double squared_length = along.x * along.x + along.y * along.y;
    const double share =
        squared_length > 0 ? ((spot.x - from.x) * along.x + (spot.y - from.y) * along.y) / squared_length : 0;
    const Spot nearest = spot_between(from, to, CLAMP(share, 0, 1));
    return (spot.x - nearest.x) * (spot.x - nearest.x) + (spot.y - nearest.y) * (spot.y - nearest.y);
}

/* Gives each point between two others the squared tolerance below which it is kept. */
static void rank_between(const Spots *loop, int from, int to, double most, double least, int depth,
                         double *ranks) {
    const int deepest_uneven_split = 24;
    int farthest = from;
    double distance = 0;
    for (int i = from + 1; i < to; i++) {
        const double own =
            squared_distance_to_chord(spot_at(loop, i), spot_at(loop, from), spot_at(loop, to));
        if (own > distance) {
            distance = own;
            farthest = i;
        }
    }
    if (distance <= least)
        return;
    /* A comb or a spiral splits off one tooth at a time, which would take quadratic time. */
    const int split = depth < deepest_uneven_split ? farthest : (from + to) / 2;
    const double rank = MIN(distance, most);
    ranks[split % loop->count] = rank;
    rank_between(loop, from, split, rank, least, depth + 1, ranks);
    rank_between(loop, split, to, rank, least, depth + 1, ranks);
}

static int farthest_from(const Spots *loop, Spot spot) {
    int farthest = 0;
    for (int i = 1; i < loop->count; i++) {
        if (spot_distance(loop->at[i], spot) > spot_distance(loop->at[farthest], spot))
            farthest = i;
    }
    return farthest;
}

/* It starts from two points far apart, since those are corners if the loop has any. */
static void rank_loop(const Spots *loop, double tolerance, double *ranks) {
    const int one = farthest_from(loop, loop->at[0]);
    const int other = farthest_from(loop, loop->at[one]);
    const int first = MIN(one, other), second = MAX(one, other);
    ranks[first] = ranks[second] = INFINITY;
    rank_between(loop, first, second, INFINITY, tolerance * tolerance, 0, ranks);
    rank_between(loop, second, first + loop->count, INFINITY, tolerance * tolerance, 0, ranks);
}

/* ---- Corners ---- */

typedef struct {
    int from, to; /* indices in the loop */
    double length;
    bool is_long;
    Spot middle, direction; /* of the line that fits a long side best */
} Side;

/* Least squares, over the points that are clear of both corners. */
static Side fit_side(const Spots *loop, int from, int to, double rounding) {
    const Spot start = spot_at(loop, from), end = spot_at(loop, to);
    const double length = spot_distance(start, end);
    Side side = {.from = from, .to = to, .length = length};
    if (rounding == 0 || length < 2 * rounding)
        return side;
    const Spot along = {(end.x - start.x) / length, (end.y - start.y) / length};
    double count = 0, sum_u = 0, sum_v = 0, sum_uu = 0, sum_uv = 0; /* u runs along the chord, and v across */
    for (int i = from; i <= to; i++) {
        const Spot spot = {spot_at(loop, i).x - start.x, spot_at(loop, i).y - start.y};
        const double u = spot.x * along.x + spot.y * along.y, v = spot.y * along.x - spot.x * along.y;
        if (u < rounding / 2 || u > length - rounding / 2)
            continue;
        count++;
        sum_u += u;
        sum_v += v;
        sum_uu += u * u;
        sum_uv += u * v;
    }
    const double spread = count * sum_uu - sum_u * sum_u;
    if (count < 2 || spread < 1)
        return side;
    const double slope = (count * sum_uv - sum_u * sum_v) / spread, u = sum_u / count, v = sum_v / count;
    side.is_long = true;
    side.middle = (Spot){start.x + u * along.x - v * along.y, start.y + u * along.y + v * along.x};
    side.direction = (Spot){along.x - slope * along.y, along.y + slope * along.x};
    return side;
}

static Spot along_side(const Side *side, double distance) {
    return (Spot){side->middle.x + side->direction.x * distance,
                  side->middle.y + side->direction.y * distance};
}

static Spot nearest_on_side(const Side *side, Spot spot) {
    const Spot way = side->direction;
    const double reach = (spot.x - side->middle.x) * way.x + (spot.y - side->middle.y) * way.y;
    return along_side(side, reach / (way.x * way.x + way.y * way.y));
}

/* Where two long sides meet. False if that is far from where the first ends or the second starts. */
static bool find_corner(const Spots *loop, const Side *in, const Side *out, double rounding, Spot *corner) {
    const double least_turn = 0.05, reach = 2.5 * rounding;
    const Spot end = spot_at(loop, in->to), start = spot_at(loop, out->from);
    const double turn = in->direction.x * out->direction.y - in->direction.y * out->direction.x;
    if (MIN(in->length, out->length) < 4 * spot_distance(end, start))
        return false; /* a curve, and no corner */
    if (in->to % loop->count == out->from)
        *corner = spot_between(nearest_on_side(in, end), nearest_on_side(out, end), 0.5);
    if (fabs(turn) > least_turn) {
        const Spot apart = {out->middle.x - in->middle.x, out->middle.y - in->middle.y};
        const Spot meeting = along_side(in, (apart.x * out->direction.y - apart.y * out->direction.x) / turn);
        if (spot_distance(meeting, end) < reach && spot_distance(meeting, start) < reach) {
            *corner = meeting;
            return true;
        }
    }
    return in->to % loop->count == out->from;
}

/* Adds a loop of the points with those indices, but for the corners that it can mend. */
static void add_loop(const Spots *loop, const IntList *kept, double rounding, Contours *simple) {
    const int most_sides_in_corner = 3, count = kept->count;
    Side *sides = NEW(Side, count);
    int first = 0;
    for (int i = 0; i < count; i++) {
        const int to = i + 1 < count ? kept->at[i + 1] : kept->at[0] + loop->count;
        sides[i] = fit_side(loop, kept->at[i], to, rounding);
        first = sides[i].is_long ? i : first;
    }
    Spots spots = {0};
    for (int i = first; i < first + count; i++) {
        const Side *in = &sides[i % count];
        int next = i + 1;
        while (next <= i + most_sides_in_corner && !sides[next % count].is_long)
            next++;
        const Side *out = &sides[next % count];
        Spot corner;
        if (in->is_long && out->is_long && in != out && find_corner(loop, in, out, rounding, &corner))
            i = next - 1;
        else
            corner = spot_at(loop, in->to);
        PUSH(spots, corner);
    }
    PUSH(*simple, contour_of(spots));
    free(sides);
}

/* ---- The whole ---- */

static Contours keep_ranked(const Contours *contours, const double *ranks, double tolerance,
                            double rounding) {
    Contours simple = {0};
    for (const Contour *contour = contours->at; contour < contours->at + contours->count; contour++) {
        IntList kept = {0};
        for (int i = 0; i < contour->spots.count; i++) {
            if (ranks[i] > tolerance * tolerance)
                PUSH(kept, i);
        }
        if (kept.count >= 3)
            add_loop(&contour->spots, &kept, rounding, &simple);
        ranks += contour->spots.count;
        free(kept.at);
    }
    return simple;
}

/* Empty if there are too many points. */
static Outline in_whole_units(const Contours *contours) {
    const Bounds bounds = contours_bounds(contours);
    Outline rough = {0}, clean = {0};
    if (bounds_are_empty(bounds))
        return clean;
    const double scale = SILHOUETTE_SIDE / bounds_longer_side(bounds);
    for (const Contour *contour = contours->at; contour < contours->at + contours->count; contour++) {
        for (const Spot *spot = contour->spots.at; spot < contour->spots.at + contour->spots.count; spot++)
            PUSH(rough.points, (Point2){steady_round((spot->x - bounds.low.x) * scale),
                                        steady_round((spot->y - bounds.low.y) * scale)});
        PUSH(rough.ends, rough.points.count);
    }
    if (rough.points.count <= SILHOUETTE_MOST_POINTS)
        clean = clip_untangle(&rough);
    outline_free(&rough);
    if (clean.points.count > SILHOUETTE_MOST_POINTS)
        outline_free(&clean);
    if (clean.points.count) {
        const Point3 low = outline_bounds(&clean).low;
        outline_move(&clean, (Point2){-low.x, -low.y});
    }
    return clean;
}

Outline simplify_contours(const Contours *contours, Blur blur) {
    assert(contours->count > 0);
    const double side = bounds_longer_side(contours_bounds(contours)), coarser = 1.3;
    double tolerance = MAX(side * FINEST_TOLERANCE, blur.wobble);
    size_t count = 0;
    for (int i = 0; i < contours->count; i++)
        count += (size_t)contours->at[i].spots.count;
    double *ranks = NEW(double, count);
    for (int i = 0, start = 0; i < contours->count; start += contours->at[i++].spots.count)
        rank_loop(&contours->at[i].spots, tolerance, ranks + start);

    Outline outline;
    do {
        Contours simple = keep_ranked(contours, ranks, tolerance, blur.rounding);
        outline = in_whole_units(&simple);
        contours_free(&simple);
        tolerance *= coarser;
    } while (!outline.points.count && tolerance < side * COARSEST_TOLERANCE);
    free(ranks);
    return outline;
}
