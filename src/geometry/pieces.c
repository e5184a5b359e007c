#include "geometry/pieces.h"

#include "geometry/clip.h"

/* A hole belongs to the smallest piece whose edge runs round it. */
static void add_hole(Pieces *pieces, Polyline hole) {
    Piece *owner = NULL;
    for (int i = 0; i < pieces->count; i++) {
        const Polyline edge = outline_loop(&pieces->at[i].loops, 0);
        if (polygon_holds(&edge, hole.at[0]) &&
            (!owner || polygon_double_area(edge) < polygon_double_area(outline_loop(&owner->loops, 0))))
            owner = &pieces->at[i];
    }
    if (owner)
        outline_add_loop(&owner->loops, hole.at, hole.count);
}

static Pieces untied_pieces(const Outline *outline) {
    Pieces pieces = {0};
    for (int i = 0; i < outline->ends.count; i++) {
        const Polyline loop = outline_loop(outline, i);
        if (polygon_double_area(loop) > 0) {
            PUSH(pieces, (Piece){0});
            outline_add_loop(&pieces.at[pieces.count - 1].loops, loop.at, loop.count);
        }
    }
    for (int i = 0; i < outline->ends.count; i++) {
        if (polygon_double_area(outline_loop(outline, i)) < 0)
            add_hole(&pieces, outline_loop(outline, i));
    }
    return pieces;
}

/* ---- Ties: a minimum spanning tree, by Prim's algorithm ---- */

static Point2 nearest_on(Segment side, Point2 point) {
    const double dx = side.to.x - side.from.x;
    const double dy = side.to.y - side.from.y;
    const double along = (point.x - side.from.x) * dx + (point.y - side.from.y) * dy;
    const double share = along > 0 ? fmin(along / (dx * dx + dy * dy), 1) : 0;
    return (Point2){side.from.x + (int)lround(share * dx), side.from.y + (int)lround(share * dy)};
}

/* A tie that starts near the middle of its piece counts as a little shorter, so that the dot of an i is held
 * by its middle and not by a corner. */
static double cost_of(Segment tie, Point2 middle) {
    const double weight_of_middle = 0.125;
    return distance_between(tie.from, tie.to) + weight_of_middle * distance_between(tie.from, middle);
}

/* Ties `piece` to the piece of that number, if that costs less than the tie that it has. A tie starts at a
 * corner, or at the middle of a side. */
static void offer_tie(const Pieces *pieces, int number, Piece *piece, double *cost) {
    const Point2 middle = box_middle(outline_bounds(&piece->loops));
    const Tiles own = outline_sides(&piece->loops);
    const Tiles others = outline_sides(&pieces->at[number].loops);
    for (int i = 0; i < 2 * own.count; i++) {
        const Segment side = own.at[i / 2];
        const Point2 halfway = {(side.from.x + side.to.x) / 2, (side.from.y + side.to.y) / 2};
        const Point2 start = i % 2 ? halfway : side.from;
        for (int j = 0; j < others.count; j++) {
            const Segment tie = {start, nearest_on(others.at[j], start)};
            const double offered = cost_of(tie, middle);
            if (offered < *cost) {
                *cost = offered;
                piece->tie = tie;
                piece->tied_to = number;
            }
        }
    }
    free(own.at);
    free(others.at);
}

static void swap_pieces(Pieces *pieces, double *costs, int a, int b) {
    const Piece piece = pieces->at[a];
    const double cost = costs[a];
    pieces->at[a] = pieces->at[b];
    costs[a] = costs[b];
    pieces->at[b] = piece;
    costs[b] = cost;
}

Pieces pieces_of(const Outline *outline) {
    Pieces pieces = untied_pieces(outline);
    double *costs = NEW(double, pieces.count);
    int next = 0;
    for (int i = 0; i < pieces.count; i++) {
        costs[i] = INFINITY;
        if (outline_double_area(&pieces.at[i].loops) > outline_double_area(&pieces.at[next].loops))
            next = i;
    }
    for (int tied = 0; tied < pieces.count; tied++) {
        swap_pieces(&pieces, costs, tied, next);
        next = tied + 1;
        for (int i = tied + 1; i < pieces.count; i++) {
            offer_tie(&pieces, tied, &pieces.at[i], &costs[i]);
            if (costs[i] < costs[next])
                next = i;
        }
    }
    free(costs);
    return pieces;
}

/* The cores of a piece are what is left of it when it shrinks by half a neck. They are tied as pieces are. */
static void tie_necks_of(Pieces *pieces, int number, int width, int least_side) {
    Outline shrunk = clip_offset(&pieces->at[number].loops, -width / 2);
    Outline large = {0};
    for (int i = 0; i < shrunk.ends.count; i++) {
        const Polyline loop = outline_loop(&shrunk, i);
        if (llabs(polygon_double_area(loop)) >= 2LL * least_side * least_side)
            outline_add_loop(&large, loop.at, loop.count);
    }
    Pieces cores = pieces_of(&large);
    for (int i = 1; i < cores.count; i++)
        PUSH(*pieces, (Piece){.tied_to = number, .tie = cores.at[i].tie});
    pieces_free(&cores);
    outline_free(&large);
    outline_free(&shrunk);
}

void pieces_tie_necks(Pieces *pieces, int width, int least_side) {
    const int count = pieces->count;
    for (int i = 0; i < count; i++)
        tie_necks_of(pieces, i, width, least_side);
}

void pieces_free(Pieces *pieces) {
    for (int i = 0; i < pieces->count; i++)
        outline_free(&pieces->at[i].loops);
    free(pieces->at);
    *pieces = (Pieces){0};
}

Point2 pieces_extent(const Pieces *pieces) {
    Point2 extent = {0, 0};
    for (int i = 0; i < pieces->count; i++) {
        const Polyline *points = &pieces->at[i].loops.points;
        for (int j = 0; j < points->count; j++)
            extent = (Point2){MAX(extent.x, points->at[j].x), MAX(extent.y, points->at[j].y)};
    }
    return extent;
}
