#include "geometry/footprint.h"

#include "base/number.h"

void footprint_add_mesh(Polyline *points, const Mesh *mesh, Point2 origin) {
    const double to_microns = MICRONS_PER_MM / mesh_units_per_mm(mesh);
    RESERVE(*points, mesh->vertices.count);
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
    return outline_bounds(&(Outline){.points = *points});
}

/* Moves the points that lie to the right of a line to the front, and returns how many they are. */
static int gather_right_of(Point2 from, Point2 to, Point2 *points, int count) {
    int gathered = 0;
    for (int i = 0; i < count; i++) {
        const Point2 point = points[i];
        if (turn_of(from, to, point) < 0) {
            points[i] = points[gathered];
            points[gathered++] = point;
        }
    }
    return gathered;
}

/* The point farthest to the right of a line. Of several, it is the one that comes first along the line. */
static Point2 farthest_right_of(Point2 from, Point2 to, const Point2 *points, int count) {
    Point2 farthest = points[0];
    int64_t least_turn = turn_of(from, to, farthest);
    for (int i = 1; i < count; i++) {
        const int64_t turn = turn_of(from, to, points[i]);
        if (turn < least_turn || (turn == least_turn && turn_of(from, farthest, points[i]) < 0)) {
            farthest = points[i];
            least_turn = turn;
        }
    }
    return farthest;
}

/* Adds the hull's corners from one of them up to, but not including, another. Those between lie to the right
 * of the line from the one to the other. The points are reordered. */
static void add_corners(Polyline *hull, Point2 from, Point2 to, Point2 *points, int count) {
    count = gather_right_of(from, to, points, count);
    if (!count) {
        PUSH(*hull, from);
        return;
    }
    const Point2 corner = farthest_right_of(from, to, points, count);
    add_corners(hull, from, corner, points, count);
    add_corners(hull, corner, to, points, count);
}

/* Quickhull: the lower side from left to right, and the upper side back. */
void footprint_make_convex(Polyline *points) {
    if (points->count < 3)
        return;
    Point2 left = points->at[0];
    Point2 right = left;
    for (int i = 1; i < points->count; i++) {
        if (point_comes_before(points->at[i], left))
            left = points->at[i];
        if (point_comes_before(right, points->at[i]))
            right = points->at[i];
    }
    Polyline hull = {0};
    add_corners(&hull, left, right, points->at, points->count);
    add_corners(&hull, right, left, points->at, points->count);
    free(points->at);
    *points = hull;
}

double polygon_perimeter(const Polyline *polygon) {
    double length = 0;
    for (int i = 0; i < polygon->count; i++)
        length += distance_between(polygon->at[i], polygon->at[(i + 1) % polygon->count]);
    return length;
}

double polygon_area(const Polyline *polygon) {
    return (double)llabs(polygon_double_area(*polygon)) / 2;
}
