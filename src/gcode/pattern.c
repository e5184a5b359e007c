#include "gcode/pattern.h"

#include <assert.h>

#include "base/number.h"
#include "design/kind.h"
#include "geometry/footprint.h"

static double in_mm(double microns) {
    return microns / MICRONS_PER_MM;
}

static Vector cell_centre(const Design *design, const Blueprint *blueprint, int cell) {
    return blueprint_point(blueprint, design_kind(design)->cell_centre(design, cell));
}

static double shadow_area(const Mesh *mesh, int axis) {
    Polyline shadow = {0};
    for (int i = 0; i < mesh->vertices.count; i++) {
        const Point3 p = mesh->vertices.at[i];
        const Point2 views[] = {{p.y, p.z}, {p.z, p.x}, {p.x, p.y}};
        PUSH(shadow, views[axis]);
    }
    footprint_make_convex(&shadow);
    const double area = polygon_area(&shadow) / MICRONS_PER_MM / MICRONS_PER_MM;
    free(shadow.at);
    return area;
}

/* Pushes a point away from the walls. False if that finds it no room. */
static bool find_room(const Blueprint *blueprint, Vector *point) {
    enum {
        MOST_PUSHES = 4
    };
    const double room = 0.3 * in_mm(blueprint->course->channel);
    const double pushed_to = 0.45 * in_mm(blueprint->course->channel);
    for (int push = 0; push < MOST_PUSHES; push++) {
        Vector surface;
        if (!mesh_tree_nearest(&blueprint->tree, *point, room, &surface))
            return true;
        *point = vector_add(surface, vector_scale(vector_unit(vector_between(surface, *point)), pushed_to));
    }
    return false;
}

/* Looks from the middle of a wall back towards the cell, since the wall may be thick. */
static bool find_wall(const Blueprint *blueprint, double ball, Vector cell, Vector middle, Vector *surface) {
    enum {
        TRIES = 4
    };
    const double short_of_floor = 0.49 * ball;
    for (int i = 0; i < TRIES; i++) {
        const Vector from = vector_add(middle, vector_scale(vector_between(middle, cell), (double)i / TRIES));
        if (mesh_tree_nearest(&blueprint->tree, from, short_of_floor, surface))
            return true;
    }
    return false;
}

/* A tray that is printed as a block may be hollow where a door should be, but then it has a skin on top. So a
 * door that lies over a floor is also probed at the mouth of its channel, on the maze's bounds. */
static Door door_at(const Blueprint *blueprint, Vector middle) {
    const Planes *floors = &blueprint->course->floors;
    const Vector low = blueprint->low;
    const Vector high = blueprint->high;
    Door door = {middle, middle};
    for (int i = 0; i < floors->count; i++) {
        if (blueprint_height_over(blueprint, floors->at[i], middle) <= 0)
            continue;
        const double diagonal = vector_length(vector_between(low, high));
        const Vector far = vector_add(middle, vector_scale(point_vector(floors->at[i].normal), diagonal));
        door.mouth =
            (Vector){CLAMP(far.x, low.x, high.x), CLAMP(far.y, low.y, high.y), CLAMP(far.z, low.z, high.z)};
    }
    return door;
}

/* The middle between two cells need not lie in their door or their wall, since the rings of a round tray
 * differ in their number of cells. So each probe is moved to where the designed mesh has that door or wall.
 */
static void add_probe(const Design *design, int edge, Pattern *pattern) {
    const Blueprint *blueprint = pattern->blueprint;
    const Edge *between = &design->grid.edges.at[edge];
    if (!design->maze.used[between->a] || !design->maze.used[between->b])
        return;
    const Vector a = cell_centre(design, blueprint, between->a);
    Vector middle = vector_scale(vector_add(a, cell_centre(design, blueprint, between->b)), 0.5);
    Vector surface;
    if (!design->maze.open[edge] && find_wall(blueprint, in_mm(design->recipe.ball), a, middle, &surface))
        PUSH(pattern->walls, surface);
    if (design->maze.open[edge] && find_room(blueprint, &middle))
        PUSH(pattern->doors, door_at(blueprint, middle));
}

/* They tell apart the ways round of a cube whose passages are symmetric. */
static void add_port_probes(Pattern *pattern) {
    const Blueprint *blueprint = pattern->blueprint;
    for (int i = 0; i < blueprint->course->ports.count; i++) {
        const Port *port = &blueprint->course->ports.at[i];
        const Vector to_wall = vector_scale(point_vector(port->way), in_mm(port->width) / 2);
        PUSH(pattern->doors,
             door_at(blueprint, vector_add(blueprint_point(blueprint, port->centre), to_wall)));
    }
}

/* Steps of a prime number of edges scatter the probes, so that the first few already tell much. */
static void add_probes(const Design *design, Pattern *pattern) {
    enum {
        MOST_PROBES = 600,
        LARGE_PRIME = 1000003
    };
    const int edges = design->grid.edges.count;
    for (int i = 0; i < MIN(edges, MOST_PROBES); i++)
        add_probe(design, (int)((int64_t)i * LARGE_PRIME % edges), pattern);
}

/* Walls that stand on a floor are solid, so a small gap shows that a door is there. Other walls may have
 * windows, and then only a gap that nearly passes the ball counts as a door. */
Pattern pattern_of(const Design *design, const Blueprint *blueprint) {
    const double reach_per_channel = 0.15;
    const double nearly_a_radius = 0.45 * in_mm(design->recipe.ball);
    const BallCourse *course = blueprint->course;
    assert(blueprint->tree.mesh == &design->parts.at[0].mesh);
    Pattern pattern = {.blueprint = blueprint, .wall_reach = reach_per_channel * in_mm(course->channel)};
    pattern.door_reach = course->floors.count > 0 ? pattern.wall_reach : nearly_a_radius;
    for (int axis = 0; axis < COUNT_OF(pattern.shadow_area); axis++)
        pattern.shadow_area[axis] = shadow_area(blueprint->tree.mesh, axis);
    add_probes(design, &pattern);
    add_port_probes(&pattern);
    return pattern;
}

void pattern_free(Pattern *pattern) {
    free(pattern->walls.at);
    free(pattern->doors.at);
}
