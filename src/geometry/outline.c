#include "geometry/outline.h"

#include <assert.h>

#include "base/number.h"

void outline_free(Outline *outline) {
    free(outline->points.at);
    free(outline->ends.at);
    *outline = (Outline){0};
}

void outline_add_loop(Outline *outline, const Point2 *points, int count) {
    for (int i = 0; i < count; i++)
        PUSH(outline->points, points[i]);
    PUSH(outline->ends, outline->points.count);
}

void outline_add_box(Outline *outline, Point2 low, Point2 high) {
    outline_add_loop(outline, (Point2[]){low, {high.x, low.y}, high, {low.x, high.y}}, 4);
}

void outline_add_polygon(Outline *outline, Point2 centre, double radius, int sides, double first_angle) {
    assert(sides >= 3);
    for (int i = 0; i < sides; i++) {
        const double angle = first_angle + 2 * PI * i / sides;
        PUSH(outline->points, (Point2){centre.x + steady_round(radius * cos(angle)),
                                       centre.y + steady_round(radius * sin(angle))});
    }
    PUSH(outline->ends, outline->points.count);
}

void outline_add_circle(Outline *outline, Point2 centre, double radius) {
    outline_add_polygon(outline, centre, radius, circle_sides(radius), 0);
}

void outline_add(Outline *outline, const Outline *more) {
    for (int loop = 0; loop < more->ends.count; loop++) {
        const Polyline points = outline_loop(more, loop);
        outline_add_loop(outline, points.at, points.count);
    }
}

Outline outline_without_repeats(const Outline *outline) {
    Outline copy = {0};
    for (int loop = 0; loop < outline->ends.count; loop++) {
        const int end = outline->ends.at[loop];
        Point2 before = outline->points.at[end - 1];
        for (int i = outline_loop_start(outline, loop); i < end; i++) {
            const Point2 point = outline->points.at[i];
            if (point.x != before.x || point.y != before.y)
                PUSH(copy.points, point);
            before = point;
        }
        PUSH(copy.ends, copy.points.count);
    }
    return copy;
}

void outline_move(Outline *outline, Point2 by) {
    for (int i = 0; i < outline->points.count; i++) {
        outline->points.at[i].x += by.x;
        outline->points.at[i].y += by.y;
    }
}

Box outline_bounds(const Outline *outline) {
    if (!outline->points.count)
        return (Box){0};
    const Point2 *at = outline->points.at;
    Box box = {{at[0].x, at[0].y, 0}, {at[0].x, at[0].y, 0}};
    for (int i = 1; i < outline->points.count; i++)
        box_include(&box, (Point3){at[i].x, at[i].y, 0});
    return box;
}

double distance_between(Point2 a, Point2 b) {
    const double dx = a.x - b.x;
    const double dy = a.y - b.y;
    return sqrt(dx * dx + dy * dy);
}

int64_t polygon_double_area(Polyline polygon) {
    int64_t sum = 0;
    for (int i = 2; i < polygon.count; i++)
        sum += turn_of(polygon.at[0], polygon.at[i - 1], polygon.at[i]);
    return sum;
}

int64_t outline_double_area(const Outline *outline) {
    int64_t sum = 0;
    for (int loop = 0; loop < outline->ends.count; loop++)
        sum += polygon_double_area(outline_loop(outline, loop));
    return sum;
}

static Vector heading_of(Point2 from, Point2 to) {
    return vector_unit((Vector){to.x - from.x, to.y - from.y, 0});
}

/* The mitred corner to the right of point i, or to the left for a reach below 0. */
static Point2 stroke_corner(const Polyline *path, int i, double reach) {
    const Point2 *at = path->at;
    const int last = path->count - 1;
    const Vector before = i > 0 ? heading_of(at[i - 1], at[i]) : heading_of(at[0], at[1]);
    const Vector after = i < last ? heading_of(at[i], at[i + 1]) : before;
    const Vector mitre = vector_scale(vector_add(before, after), reach / (1 + vector_dot(before, after)));
    Vector cap = {0}; /* a square end runs on by half the width */
    if (i == 0)
        cap = vector_scale(before, -fabs(reach));
    else if (i == last)
        cap = vector_scale(before, fabs(reach));
    return (Point2){at[i].x + (int)lround(mitre.y + cap.x), at[i].y + (int)lround(cap.y - mitre.x)};
}

void outline_add_stroke(Outline *outline, const Polyline *path, int width) {
    assert(path->count >= 2);
    for (int i = 0; i < path->count; i++)
        PUSH(outline->points, stroke_corner(path, i, width / 2.0));
    for (int i = path->count - 1; i >= 0; i--)
        PUSH(outline->points, stroke_corner(path, i, -width / 2.0));
    PUSH(outline->ends, outline->points.count);
}

/* A chord over the angle a strays from its arc by about radius * a * a / 8. */
int arc_steps(double radius, double angle) {
    enum {
        TOLERANCE = 15
    };
    return MAX(1, (int)ceil(fabs(angle) * sqrt(radius / (8 * TOLERANCE))));
}

int circle_sides(double radius) {
    enum {
        FEWEST_SIDES = 16
    };
    const int per_quarter = (arc_steps(radius, 2 * PI) + 3) / 4;
    return MAX(FEWEST_SIDES, 4 * per_quarter);
}

static bool is_between(int value, int a, int b) {
    return MIN(a, b) <= value && value <= MAX(a, b);
}

/* Counts the edges that a ray from the point toward +x crosses. */
bool polygon_holds(const Polyline *polygon, Point2 point) {
    bool inside = false;
    for (int i = 0; i < polygon->count; i++) {
        const Point2 a = polygon->at[i];
        const Point2 b = polygon->at[(i + 1) % polygon->count];
        const int64_t side = turn_of(a, b, point);
        if (side == 0 && is_between(point.x, a.x, b.x) && is_between(point.y, a.y, b.y))
            return true;
        const bool spans_ray = (a.y > point.y) != (b.y > point.y);
        const bool lies_to_right = (side > 0) == (b.y > a.y);
        if (spans_ray && lies_to_right)
            inside = !inside;
    }
    return inside;
}
