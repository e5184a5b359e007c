#include "geometry/packing.h"

#include <assert.h>

typedef struct {
    Ground ground; /* for the footprint */
    Reach reach;
    Spacing spacing;
    Point2 middle, span; /* of the box that a copy's origin stays in */
    int count;
    Polyline places;
} Search;

/* Its points are whole steps from an origin. If it is staggered, they are every other one of those, like the
 * black squares of a chessboard. */
typedef struct {
    Point2 step;
    bool is_staggered;
} Lattice;

typedef enum {
    AXIS_X,
    AXIS_Y
} Axis;

/* How far along an axis a neighbour must be, if it stands `aside` to either side of that axis. */
static int least_step(const Search *search, Axis axis, int aside) {
    double most = 0;
    for (int side = -1; side <= 1; side += 2) {
        double least = INFINITY;
        for (int i = 0; i < DIRECTIONS; i++) {
            const Vector unit = direction_vector(i);
            const double along = axis == AXIS_X ? unit.x : unit.y;
            const double across = axis == AXIS_X ? unit.y : unit.x;
            const int *reach = search->reach.along;
            const int apart = reach[i] + reach[(i + HALF_TURN) % DIRECTIONS] + search->spacing.gap;
            if (along > 0)
                least = MIN(least, (apart - side * aside * across) / along);
        }
        most = MAX(most, least);
    }
    return (int)ceil(most);
}

static int compare_in_reading_order(const void *left, const void *right) {
    const Point2 *a = left;
    const Point2 *b = right;
    return a->y != b->y ? b->y - a->y : a->x - b->x;
}

static int compare_by_distance(const void *left, const void *right) {
    const Point2 *a = left;
    const Point2 *b = right;
    const double farther =
        (double)a->x * a->x + (double)a->y * a->y - (double)b->x * b->x - (double)b->y * b->y;
    if (farther == 0)
        return compare_in_reading_order(left, right);
    return farther > 0 ? 1 : -1;
}

/* Keeps the lattice's points on the ground, measured from its middle, and says whether they are enough. */
static bool try_origin(Search *search, Lattice lattice, Point2 origin) {
    const int columns = MIN(search->span.x / lattice.step.x / 2 + 2, 2 * search->count);
    const int rows = MIN(search->span.y / lattice.step.y / 2 + 2, 2 * search->count);
    search->places.count = 0;
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            const Point2 at = {origin.x + column * lattice.step.x, origin.y + row * lattice.step.y};
            const bool is_point = !lattice.is_staggered || (row + column) % 2 == 0;
            const Point2 on_ground = {search->middle.x + at.x, search->middle.y + at.y};
            if (is_point && ground_room(&search->ground, on_ground) >= search->spacing.border)
                PUSH(search->places, at);
        }
    }
    return search->places.count >= search->count;
}

/* The ground's middle may fall on a row or a column, or between two. A few large copies may need a finer
 * shift to get past an obstacle. */
static bool try_lattice(Search *search, Lattice lattice) {
    const int few = 100;
    const int shifts = search->ground.obstacles.count && search->count <= few ? 8 : 2;
    const int shifts_across = lattice.is_staggered ? shifts * 3 / 2 : shifts;
    for (int y = 0; y < shifts; y++) {
        for (int x = 0; x < shifts_across; x++) {
            const Point2 origin = {lattice.step.x / shifts * x, lattice.step.y / shifts * y};
            if (try_origin(search, lattice, origin))
                return true;
        }
    }
    return false;
}

/* Rows along an axis, each moved by half a place. The farther apart a row's parts are, the deeper the next
 * row sinks between them, so each spacing that just fills the ground is tried. */
static bool try_staggered(Search *search, Axis axis) {
    const Axis other = axis == AXIS_X ? AXIS_Y : AXIS_X;
    const int span = axis == AXIS_X ? search->span.x : search->span.y;
    const int side_by_side = least_step(search, axis, 0);
    const int closest = (side_by_side + 1) / 2;
    const int closest_rows = (least_step(search, other, 0) + 1) / 2;
    for (int steps = span / closest + 1; steps > 0 && span / steps < side_by_side; steps--) {
        const int along = MAX(span / steps - 1, closest);
        const int across = MAX(least_step(search, other, along), closest_rows);
        const Point2 step = axis == AXIS_X ? (Point2){along, across} : (Point2){across, along};
        if (try_lattice(search, (Lattice){step, true}))
            return true;
    }
    return false;
}

static bool try_all_lattices(Search *search) {
    if (search->span.x < 0 || search->span.y < 0)
        return false;
    const int *reach = search->reach.along;
    const int width = reach[0] + reach[HALF_TURN];
    const int depth = reach[QUARTER_TURN] + reach[QUARTER_TURN + HALF_TURN];
    const Lattice grid = {{width + search->spacing.gap, depth + search->spacing.gap}, false};
    return try_lattice(search, grid) || try_staggered(search, AXIS_X) || try_staggered(search, AXIS_Y);
}

Polyline packing_places(const Ground *ground, const Polyline *footprint, Spacing spacing, int count) {
    assert(count > 0 && spacing.gap > 0);
    Search search = {.ground = ground_for(ground, footprint, 1),
                     .reach = reach_of(footprint),
                     .spacing = spacing,
                     .count = count};
    const Point2 size = box_size(search.ground.bounds);
    search.middle = box_middle(search.ground.bounds);
    search.span = (Point2){size.x - 2 * spacing.border, size.y - 2 * spacing.border};
    Polyline places = {0};
    if (try_all_lattices(&search)) {
        Point2 *found = search.places.at;
        qsort(found, (size_t)search.places.count, sizeof *found, compare_by_distance);
        qsort(found, (size_t)count, sizeof *found, compare_in_reading_order);
        for (int i = 0; i < count; i++)
            PUSH(places, (Point2){search.middle.x + found[i].x, search.middle.y + found[i].y});
    }
    free(search.places.at);
    ground_free(&search.ground);
    return places;
}
