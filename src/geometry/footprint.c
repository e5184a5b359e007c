#include "geometry/footprint.h"

#include "base/number.h"

void footprint_add_mesh(Polyline *points, const Mesh *mesh, Point2 origin) {
    const double to_microns = MICRONS_PER_MM / mesh_units_per_mm(mesh);
    for (int i = 0; i < mesh->vertices.count; i++) {
        const Point3 p = mesh->vertices.at[i];
        PUSH(*points, (Point2){origin.x + (int)(p.x * to_microns), origin.y + (int)(p.y * to_microns)});
    }
}

void footprint_add_points(Polyline *points, const Polyline *more) {
    for (int i = 0; i < more->count; i++)
        PUSH(*points, more->at[i]);
}

void footprint_add_box(Polyline *points, Point2 low, Point2 high) {
    PUSH(*points, low);
    PUSH(*points, (Point2){high.x, low.y});
    PUSH(*points, high);
    PUSH(*points, (Point2){low.x, high.y});
}

Box footprint_bounds(const Polyline *points) {
    Box box = {0};
    for (int i = 0; i < points->count; i++) {
        const Point3 point = {points->at[i].x, points->at[i].y, 0};
        if (i == 0)
            box = (Box){point, point};
        box_include(&box, point);
    }
    return box;
}

static int compare_left_to_right(const void *first, const void *second) {
    const Point2 *a = first;
    const Point2 *b = second;
    if (a->x != b->x)
        return a->x < b->x ? -1 : 1;
    return (a->y > b->y) - (a->y < b->y);
}

/* Adds a point to the chain that starts at `start`, after dropping the corners that it hides. */
static void extend_chain(Polyline *hull, int start, Point2 point) {
    while (hull->count >= start + 2 &&
           turn_of(hull->at[hull->count - 2], hull->at[hull->count - 1], point) <= 0)
        hull->count--;
    PUSH(*hull, point);
}

/* Drops the points that lie within the four farthest along the diagonals. Of a large mesh that is nearly all,
 * which then need no sorting. */
static void drop_inner_points(Polyline *points) {
    static const Point2 diagonals[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    Point2 corners[COUNT_OF(diagonals)];
    for (int i = 0; i < COUNT_OF(diagonals); i++) {
        int64_t farthest = INT64_MIN;
        for (const Point2 *point = points->at; point < points->at + points->count; point++) {
            const int64_t along = (int64_t)point->x * diagonals[i].x + (int64_t)point->y * diagonals[i].y;
            if (along > farthest) {
                farthest = along;
                corners[i] = *point;
            }
        }
    }
    int kept = 0;
    for (int i = 0; i < points->count; i++) {
        bool is_outside = false;
        for (int side = 0; side < COUNT_OF(corners); side++)
            is_outside |= turn_of(corners[side], corners[(side + 1) % COUNT_OF(corners)], points->at[i]) < 0;
        if (is_outside)
            points->at[kept++] = points->at[i];
    }
    points->count = kept;
    for (int i = 0; i < COUNT_OF(corners); i++)
        PUSH(*points, corners[i]);
}

/* Andrew's monotone chain: the lower side from left to right, and the upper side back. */
void footprint_make_convex(Polyline *points) {
    if (points->count < 3)
        return;
    drop_inner_points(points);
    qsort(points->at, (size_t)points->count, sizeof *points->at, compare_left_to_right);
    Polyline hull = {0};
    for (int i = 0; i < points->count; i++)
        extend_chain(&hull, 0, points->at[i]);
    const int rightmost = hull.count - 1;
    for (int i = points->count - 2; i >= 0; i--)
        extend_chain(&hull, rightmost, points->at[i]);
    hull.count--; /* the leftmost point stands at both ends */
    free(points->at);
    *points = hull;
}

static Segment edge_of(const Polyline *polygon, int index) {
    return (Segment){polygon->at[index], polygon->at[(index + 1) % polygon->count]};
}

double polygon_perimeter(const Polyline *polygon) {
    double length = 0;
    for (int i = 0; i < polygon->count; i++) {
        const Segment edge = edge_of(polygon, i);
        length += hypot(edge.to.x - edge.from.x, edge.to.y - edge.from.y);
    }
    return length;
}

double polygon_area(const Polyline *polygon) {
    double twice = 0;
    for (int i = 0; i < polygon->count; i++) {
        const Segment edge = edge_of(polygon, i);
        twice += (double)turn_of(polygon->at[0], edge.from, edge.to);
    }
    return fabs(twice) / 2;
}
