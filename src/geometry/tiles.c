/* The outline of tiles: edges that two of them share cancel, and the rest chain into loops. */
#include "geometry/outline.h"

void tiles_add(Tiles *tiles, const Point2 *loop, int count) {
    for (int i = 0; i < count; i++)
        PUSH(*tiles, (Segment){loop[i], loop[(i + 1) % count]});
}

void tiles_add_box(Tiles *tiles, Point2 low, Point2 high) {
    tiles_add(tiles, (Point2[]){low, {high.x, low.y}, high, {low.x, high.y}}, 4);
}

static bool same_point(Point2 a, Point2 b) {
    return a.x == b.x && a.y == b.y;
}

/* The segments not yet cancelled or chained, hashed by where they start. */
typedef struct {
    const Segment *segments;
    int *first, *next;
    uint32_t bucket_count;
} Starts;

static int *bucket_of(const Starts *starts, Point2 p) {
    const uint32_t high_bits = (uint32_t)(point_hash((Point3){p.x, p.y, 0}) >> 32);
    return &starts->first[high_bits % starts->bucket_count];
}

/* Takes out a segment that starts at `from` and, unless that is NULL, ends at `to`. Returns -1 for none. */
static int take(const Starts *starts, Point2 from, const Point2 *to) {
    for (int *link = bucket_of(starts, from); *link >= 0; link = &starts->next[*link]) {
        const int found = *link;
        if (same_point(starts->segments[found].from, from) &&
            (!to || same_point(starts->segments[found].to, *to))) {
            *link = starts->next[found];
            return found;
        }
    }
    return -1;
}

static void add_loop(Outline *outline, const Polyline *loop, bool straighten) {
    for (int i = 0; i < loop->count; i++) {
        if (straighten) {
            const Point2 before = loop->at[(i + loop->count - 1) % loop->count];
            const Point2 after = loop->at[(i + 1) % loop->count];
            if (turn_of(before, loop->at[i], after) == 0)
                continue;
        }
        PUSH(outline->points, loop->at[i]);
    }
    PUSH(outline->ends, outline->points.count);
}

/* Files every segment, except those of no length and the pairs that run against each other. */
static Starts cancel_shared(const Tiles *tiles) {
    const size_t count = (size_t)tiles->count;
    const Starts starts = {tiles->at, filled_ints(count + 1, -1), NEW(int, count), (uint32_t)count + 1};
    for (int i = 0; i < tiles->count; i++) {
        const Segment segment = tiles->at[i];
        if (same_point(segment.from, segment.to))
            continue;
        const int opposite = take(&starts, segment.to, &segment.from);
        if (opposite >= 0)
            continue;
        int *bucket = bucket_of(&starts, segment.from);
        starts.next[i] = *bucket;
        *bucket = i;
    }
    return starts;
}

Outline tiles_outline(Tiles *tiles, bool straighten) {
    const Starts starts = cancel_shared(tiles);
    Outline outline = {0};
    Polyline loop = {0};
    for (int i = 0; i < tiles->count; i++) {
        loop.count = 0;
        int segment = take(&starts, tiles->at[i].from, NULL);
        while (segment >= 0) {
            PUSH(loop, tiles->at[segment].from);
            segment = take(&starts, tiles->at[segment].to, NULL);
        }
        if (loop.count)
            add_loop(&outline, &loop, straighten);
    }
    free(loop.at);
    free(starts.first);
    free(starts.next);
    free(tiles->at);
    *tiles = (Tiles){0};
    return outline;
}

Tiles outline_sides(const Outline *outline) {
    Tiles sides = {0};
    for (int i = 0; i < outline->ends.count; i++) {
        const Polyline loop = outline_loop(outline, i);
        tiles_add(&sides, loop.at, loop.count);
    }
    return sides;
}
