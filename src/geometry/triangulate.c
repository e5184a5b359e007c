/* Triangulation by a line that sweeps from left to right, and stops at each point of the outline.
 *
 * Each stretch of the line that lies inside the region is a gap, between a lower and an upper edge. Behind a
 * gap is a chain of points that are not yet surrounded by triangles. A new point joins one end of the chain,
 * and makes a triangle with each link that it can see. Where a hole or a notch begins, a gap splits in two;
 * where it ends, two gaps merge.
 *
 *      upper edge  o---------|----> target[UPPER]
 *                 /          |
 *        chain   o           | gap
 *                 \          |
 *      lower edge  o---------|----> target[LOWER]
 */
#include "geometry/triangulate.h"

#include <assert.h>
#include <string.h>

typedef struct {
    int point;
    int along[2]; /* the next link toward the lower end, and toward the upper; -1 at the ends */
} Link;

enum {
    LOWER,
    UPPER
};

typedef struct {
    int end[2];    /* the chain's links at the lower and the upper edge */
    int target[2]; /* the points that those edges run to */
    int newest;    /* the link that a point inside the gap can always see */
} Gap;

typedef struct {
    const Point2 *points;
    LIST(Link) links;
    LIST(Gap) gaps; /* from the lowest */
    Faces faces;
} Sweep;

static int new_link(Sweep *sweep, int point) {
    PUSH(sweep->links, (Link){point, {-1, -1}});
    return sweep->links.count - 1;
}

/* Above 0 if the point lies above that edge of the gap. */
static int64_t height_over(const Sweep *sweep, const Gap *gap, int side, int point) {
    return turn_of(sweep->points[sweep->links.at[gap->end[side]].point], sweep->points[gap->target[side]],
                   sweep->points[point]);
}

/* Puts a point on one end of the chain, and cuts off every triangle that it can see. */
static void extend(Sweep *sweep, Gap *gap, int side, int point) {
    const int added = new_link(sweep, point);
    Link *links = sweep->links.at;
    const int inward = side == UPPER ? LOWER : UPPER;
    int near = gap->end[side];
    while (links[near].along[inward] >= 0) {
        const int far = links[near].along[inward];
        const int upper = side == UPPER ? near : far;
        const int lower = side == UPPER ? far : near;
        const Face face = {{point, links[upper].point, links[lower].point}};
        if (turn_of(sweep->points[face.v[0]], sweep->points[face.v[1]], sweep->points[face.v[2]]) <= 0)
            break;
        PUSH(sweep->faces, face);
        near = far;
    }
    links[near].along[side] = added;
    links[added].along[inward] = near;
    gap->end[side] = gap->newest = added;
}

static void insert_gap(Sweep *sweep, int place, Gap gap) {
    PUSH(sweep->gaps, gap);
    memmove(&sweep->gaps.at[place + 1], &sweep->gaps.at[place],
            (size_t)(sweep->gaps.count - 1 - place) * sizeof gap);
    sweep->gaps.at[place] = gap;
}

static void remove_gap(Sweep *sweep, int place) {
    sweep->gaps.count--;
    memmove(&sweep->gaps.at[place], &sweep->gaps.at[place + 1],
            (size_t)(sweep->gaps.count - place) * sizeof(Gap));
}

/* The chain is cut at its newest link, and each half gets a copy of that link. */
static void split_gap(Sweep *sweep, int place, int point, int low_target, int high_target) {
    Gap lower = sweep->gaps.at[place];
    Gap upper = lower;
    const int twin = new_link(sweep, sweep->links.at[lower.newest].point);
    const int above = sweep->links.at[lower.newest].along[UPPER];
    sweep->links.at[twin].along[UPPER] = above;
    if (above >= 0)
        sweep->links.at[above].along[LOWER] = twin;
    else
        upper.end[UPPER] = twin;
    lower.end[UPPER] = lower.newest;
    upper.end[LOWER] = twin;
    lower.target[UPPER] = low_target;
    upper.target[LOWER] = high_target;
    extend(sweep, &lower, UPPER, point);
    extend(sweep, &upper, LOWER, point);
    sweep->gaps.at[place] = upper;
    insert_gap(sweep, place, lower);
}

static void merge_gaps(Sweep *sweep, int place, int point) {
    assert(place + 1 < sweep->gaps.count);
    Gap *lower = &sweep->gaps.at[place];
    Gap *upper = lower + 1;
    extend(sweep, lower, UPPER, point);
    extend(sweep, upper, LOWER, point);
    const int above = sweep->links.at[upper->newest].along[UPPER];
    sweep->links.at[lower->newest].along[UPPER] = above;
    sweep->links.at[above].along[LOWER] = lower->newest;
    lower->end[UPPER] = upper->end[UPPER];
    lower->target[UPPER] = upper->target[UPPER];
    remove_gap(sweep, place + 1);
}

/* The lowest gap whose upper edge is not below the point. */
static int find_gap(const Sweep *sweep, int point) {
    int low = 0;
    int high = sweep->gaps.count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (height_over(sweep, &sweep->gaps.at[middle], UPPER, point) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Both edges of the point run to the right. Inside a gap it starts a hole, and outside one a new gap. */
static void start_edges(Sweep *sweep, int place, int point, int before, int after) {
    const bool before_is_lower =
        turn_of(sweep->points[point], sweep->points[before], sweep->points[after]) > 0;
    const int low = before_is_lower ? before : after;
    const int high = before_is_lower ? after : before;
    if (place < sweep->gaps.count && height_over(sweep, &sweep->gaps.at[place], LOWER, point) > 0) {
        split_gap(sweep, place, point, low, high);
        return;
    }
    const int link = new_link(sweep, point);
    insert_gap(sweep, place, (Gap){{link, link}, {low, high}, link});
}

static bool edge_ends_at(const Sweep *sweep, int place, int side, int point) {
    assert(place >= 0);
    return place < sweep->gaps.count && sweep->gaps.at[place].target[side] == point;
}

/* `before` and `after` are the point's neighbours in its loop. */
static void pass_point(Sweep *sweep, int point, int before, int after) {
    const int place = find_gap(sweep, point);
    const bool ends_lower = edge_ends_at(sweep, place, LOWER, point);
    const bool ends_upper = edge_ends_at(sweep, place, UPPER, point);
    if (ends_lower && ends_upper) {
        extend(sweep, &sweep->gaps.at[place], UPPER, point);
        remove_gap(sweep, place);
    } else if (ends_upper && edge_ends_at(sweep, place + 1, LOWER, point)) {
        merge_gaps(sweep, place, point);
    } else if (ends_lower || ends_upper) {
        Gap *gap = &sweep->gaps.at[place];
        const int side = ends_upper ? UPPER : LOWER;
        const int came_from = sweep->links.at[gap->end[side]].point;
        gap->target[side] = came_from == before ? after : before;
        extend(sweep, gap, side, point);
    } else {
        start_edges(sweep, place, point, before, after);
    }
}

typedef struct {
    Point2 at;
    int point, before, after;
} Event;

/* A merge sort, with room for half of the events in `spare`. musl's qsort() would take several times as long
 * as the sweep. */
static void sort_events(Event *events, int count, Event *spare) {
    if (count < 2)
        return;
    const int half = count / 2;
    sort_events(events, half, spare);
    sort_events(events + half, count - half, spare);
    memcpy(spare, events, (size_t)half * sizeof *events);
    for (int left = 0, right = half; left < half;) {
        Event *next = &events[left + right - half];
        const bool takes_right = right < count && point_comes_before(events[right].at, spare[left].at);
        *next = takes_right ? events[right++] : spare[left++];
    }
}

Faces triangulate(const Outline *outline) {
    Event *events = NEW(Event, outline->points.count);
    for (int loop = 0; loop < outline->ends.count; loop++) {
        const int first = outline_loop_start(outline, loop);
        const int last = outline->ends.at[loop] - 1;
        for (int i = first; i <= last; i++) {
            const int before = i == first ? last : i - 1;
            const int after = i == last ? first : i + 1;
            events[i] = (Event){outline->points.at[i], i, before, after};
        }
    }
    Event *spare = NEW(Event, outline->points.count / 2);
    sort_events(events, outline->points.count, spare);
    free(spare);
    Sweep sweep = {.points = outline->points.at};
    for (int i = 0; i < outline->points.count; i++)
        pass_point(&sweep, events[i].point, events[i].before, events[i].after);
    free(events);
    free(sweep.links.at);
    free(sweep.gaps.at);
    return sweep.faces;
}
