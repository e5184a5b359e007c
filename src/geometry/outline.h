/* Flat regions as closed loops that never touch, and the walls and faces that raise them into solids. */
#pragma once

#include <stdint.h>

#include "geometry/loops.h"
#include "geometry/mesh.h"

/* Twice the signed area: above 0 if a, b, c turn left. */
static inline int64_t turn_of(Point2 a, Point2 b, Point2 c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

/* The points of one loop. They belong to the outline, so do not free them or add to them. */
static inline Polyline outline_loop(const Outline *outline, int loop) {
    const int start = outline_loop_start(outline, loop);
    return (Polyline){.at = outline->points.at + start, .count = outline->ends.at[loop] - start};
}

void outline_free(Outline *outline);
void outline_add_box(Outline *outline, Point2 low, Point2 high);
void outline_add_polygon(Outline *outline, Point2 centre, double radius, int sides, double first_angle);
void outline_add_circle(Outline *outline, Point2 centre, double radius);
void outline_add(Outline *outline, const Outline *more);
void outline_move(Outline *outline, Point2 by);

/* The box round an outline's points, at z = 0. All zeros if it has none. */
Box outline_bounds(const Outline *outline);

double distance_between(Point2 a, Point2 b);

/* Twice the area of a closed loop: above 0 if it runs anticlockwise. */
int64_t polygon_double_area(Polyline polygon);

/* The sum of that over all loops, so that holes count against it. */
int64_t outline_double_area(const Outline *outline);

/* A copy in which no point equals the one before it. The caller frees it. */
Outline outline_without_repeats(const Outline *outline);

/* The loop around a path of that width, with square ends. No turn may be sharper than 120 degrees. */
void outline_add_stroke(Outline *outline, const Polyline *path, int width);

/* Whether a point lies inside a closed loop, or on its edge. */
bool polygon_holds(const Polyline *polygon, Point2 point);

/* How many chords stay within 15 microns of an arc. */
int arc_steps(double radius, double angle);

/* A multiple of four, so that a circle is exactly as wide as its diameter. */
int circle_sides(double radius);

/* The union of loops that share whole edges and do not overlap. It may be fed loose edges too. */
typedef struct {
    Point2 from, to;
} Segment;
typedef LIST(Segment) Tiles;

void tiles_add(Tiles *tiles, const Point2 *loop, int count);
void tiles_add_box(Tiles *tiles, Point2 low, Point2 high);

/* Every side of every loop. The caller frees `at`. */
Tiles outline_sides(const Outline *outline);

/* Uses the tiles up. `straighten` drops the points that lie on a straight run. */
Outline tiles_outline(Tiles *tiles, bool straighten);

/* Upright walls along an outline, from the height outside it to the height inside it. */
void relief_walls(Mesher *mesher, const Outline *outline, int outside_z, int inside_z);

/* The same between two outlines that match point for point. A point may repeat in either. */
void relief_slopes(Mesher *mesher, const Outline *outside, int outside_z, const Outline *inside,
                   int inside_z);

/* The narrow band between an outline and any other that lies wholly within it. It faces up if the inner one
 * is the higher. */
void relief_chamfer(Mesher *mesher, const Outline *outside, int outside_z, const Outline *inside,
                    int inside_z);

/* A level face over the points inside an odd number of the loops of all `count` outlines. */
void relief_face(Mesher *mesher, const Outline *const *outlines, int count, int z, bool faces_up);

/* Walls, and the face inside them: a plateau or a pit. */
void relief_step(Mesher *mesher, const Outline *outline, int outside_z, int inside_z);
