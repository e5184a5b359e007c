#include "geometry/ground.h"

#include <assert.h>

#include "geometry/footprint.h"

Vector direction_vector(int direction) {
    static const double cosines[QUARTER_TURN + 1] = {
        1, 0.9659258262890683, 0.8660254037844386, 0.7071067811865476, 0.5, 0.25881904510252074, 0};
    assert(direction >= 0 && direction < DIRECTIONS);
    Vector unit = {cosines[direction % QUARTER_TURN], cosines[QUARTER_TURN - direction % QUARTER_TURN], 0};
    for (int turn = 0; turn < direction / QUARTER_TURN; turn++)
        unit = (Vector){-unit.y, unit.x, 0};
    return unit;
}

Point2 point_turned(Point2 point, int turn) {
    if (turn == 0)
        return point;
    const Vector unit = direction_vector(turn);
    return (Point2){(int)lround(point.x * unit.x - point.y * unit.y),
                    (int)lround(point.x * unit.y + point.y * unit.x)};
}

static double distance_along(Vector unit, Point2 point) {
    return point.x * unit.x + point.y * unit.y;
}

static double farthest_along(Vector unit, const Polyline *points) {
    assert(points->count > 0);
    double farthest = -INFINITY;
    for (int i = 0; i < points->count; i++)
        farthest = MAX(farthest, distance_along(unit, points->at[i]));
    return farthest;
}

Reach reach_of(const Polyline *points) {
    Reach reach;
    for (int i = 0; i < DIRECTIONS; i++)
        reach.along[i] = (int)ceil(farthest_along(direction_vector(i), points));
    return reach;
}

/* ---- Shaping the ground ---- */

void ground_exclude(Ground *ground, const Polyline *polygon, int margin) {
    if (!polygon->count)
        return;
    Reach obstacle = reach_of(polygon);
    for (int i = 0; i < DIRECTIONS; i++)
        obstacle.along[i] += margin;
    PUSH(ground->obstacles, obstacle);
}

/* Fences in the convex hull of a polygon. */
static void add_fences(Ground *ground, const Polyline *polygon) {
    Polyline hull = {0};
    footprint_add_points(&hull, polygon);
    footprint_make_convex(&hull);
    for (int i = 0; i < hull.count; i++) {
        const Point2 from = hull.at[i];
        const Point2 to = hull.at[(i + 1) % hull.count];
        const Vector outward = vector_unit((Vector){to.y - from.y, from.x - to.x, 0});
        PUSH(ground->edge, (Fence){outward, distance_along(outward, from)});
    }
    free(hull.at);
}

/* A notch is a run of corners that lie inside the convex hull, with the corner to either side of it. */
static void exclude_notches(Ground *ground, const Polyline *polygon) {
    const int rounding = 2;
    Ground hull = {0};
    add_fences(&hull, polygon);
    int first = 0;
    while (ground_room(&hull, polygon->at[first]) > rounding)
        first++;
    Polyline run = {0};
    for (int i = first; i <= first + polygon->count; i++) {
        const Point2 corner = polygon->at[i % polygon->count];
        PUSH(run, corner);
        if (ground_room(&hull, corner) > rounding)
            continue;
        if (run.count > 2)
            ground_exclude(ground, &run, 0);
        run.count = 0;
        PUSH(run, corner);
    }
    free(run.at);
    ground_free(&hull);
}

static Box overlap_of(Box a, Box b) {
    return (Box){{MAX(a.low.x, b.low.x), MAX(a.low.y, b.low.y), 0},
                 {MIN(a.high.x, b.high.x), MIN(a.high.y, b.high.y), 0}};
}

void ground_keep_within(Ground *ground, const Polyline *polygon) {
    assert(polygon->count >= 3);
    const Box bounds = footprint_bounds(polygon);
    ground->bounds = ground->edge.count ? overlap_of(ground->bounds, bounds) : bounds;
    add_fences(ground, polygon);
    exclude_notches(ground, polygon);
}

Ground ground_for(const Ground *ground, const Polyline *footprints, int count) {
    Ground shrunk = {0};
    Polyline all = {0};
    for (int i = 0; i < count; i++)
        footprint_add_points(&all, &footprints[i]);
    const Box own = footprint_bounds(&all);
    shrunk.bounds = (Box){{ground->bounds.low.x - own.low.x, ground->bounds.low.y - own.low.y, 0},
                          {ground->bounds.high.x - own.high.x, ground->bounds.high.y - own.high.y, 0}};
    for (int i = 0; i < ground->edge.count; i++) {
        const Fence fence = ground->edge.at[i];
        PUSH(shrunk.edge, (Fence){fence.outward, fence.limit - farthest_along(fence.outward, &all)});
    }
    free(all.at);

    /* Each footprint keeps its own distance, so that an obstacle may stand between two. */
    for (int i = 0; i < count && ground->obstacles.count; i++) {
        const Reach reach = reach_of(&footprints[i]);
        for (int j = 0; j < ground->obstacles.count; j++) {
            Reach grown = ground->obstacles.at[j];
            for (int direction = 0; direction < DIRECTIONS; direction++)
                grown.along[direction] += reach.along[(direction + HALF_TURN) % DIRECTIONS];
            PUSH(shrunk.obstacles, grown);
        }
    }
    return shrunk;
}

Ground ground_copy(const Ground *ground) {
    Point2 origin = {0, 0};
    return ground_for(ground, &(Polyline){.at = &origin, .count = 1}, 1);
}

void ground_free(Ground *ground) {
    free(ground->edge.at);
    free(ground->obstacles.at);
    *ground = (Ground){0};
}

/* ---- Places ---- */

int ground_room(const Ground *ground, Point2 point) {
    assert(ground->edge.count > 0);
    double room = INFINITY;
    for (int i = 0; i < ground->edge.count; i++)
        room = MIN(room, ground->edge.at[i].limit - distance_along(ground->edge.at[i].outward, point));
    for (int i = 0; i < ground->obstacles.count; i++) {
        const int *reach = ground->obstacles.at[i].along;
        double gap = -INFINITY;
        for (int direction = 0; direction < DIRECTIONS && gap < room; direction++)
            gap = MAX(gap, distance_along(direction_vector(direction), point) - reach[direction]);
        room = MIN(room, gap);
    }
    return (int)lround(room);
}

typedef struct {
    Point2 at;
    int room;    /* no more than what is ample */
    double away; /* the square of its distance from the place that is wanted */
} Candidate;

static Candidate candidate_at(const Ground *ground, Point2 at, Point2 wanted, int ample) {
    const double x = at.x - wanted.x;
    const double y = at.y - wanted.y;
    const int room = ground_room(ground, at);
    return (Candidate){at, MIN(room, ample), x * x + y * y};
}

static bool is_better(Candidate a, Candidate b) {
    return a.room != b.room ? a.room > b.room : a.away < b.away;
}

/* Tries a grid of places over the whole ground, and then ever finer grids round the best so far. */
Point2 ground_best_place(const Ground *ground, Point2 wanted, int ample) {
    enum {
        STEPS = 24,
        ZOOM = 4
    };
    Candidate best = candidate_at(ground, wanted, wanted, ample);
    const Box bounds = ground->bounds;
    if (best.room == ample || bounds.low.x > bounds.high.x || bounds.low.y > bounds.high.y)
        return wanted;
    Box window = bounds;
    for (int side = MAX(box_size(bounds).x, box_size(bounds).y); side > 0; side /= ZOOM) {
        const int64_t width = box_size(window).x;
        const int64_t depth = box_size(window).y;
        for (int row = 0; row <= STEPS; row++) {
            for (int column = 0; column <= STEPS; column++) {
                const Point2 at = {window.low.x + (int)(width * column / STEPS),
                                   window.low.y + (int)(depth * row / STEPS)};
                const Candidate candidate = candidate_at(ground, at, wanted, ample);
                if (is_better(candidate, best))
                    best = candidate;
            }
        }
        const int half = side / ZOOM / 2;
        window = (Box){{best.at.x - half, best.at.y - half, 0}, {best.at.x + half, best.at.y + half, 0}};
    }
    return best.at;
}
