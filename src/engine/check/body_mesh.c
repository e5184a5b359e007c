#include "engine/check/body_mesh.h"

#include <assert.h>
#include <limits.h>

#include "verify/find_copy.h"

static const Box EMPTY_BOX = {{INT_MAX, INT_MAX, INT_MAX}, {INT_MIN, INT_MIN, INT_MIN}};

Box *bounds_of_bodies(const ModelFile *file) {
    Box *bounds = NEW(Box, file->bodies.count);
    for (int i = 0; i < file->bodies.count; i++) {
        const Body *body = &file->bodies.at[i];
        bounds[i] = EMPTY_BOX;
        for (int triangle = body->first; triangle < body->first + body->count; triangle++) {
            for (int corner = 0; corner < 3; corner++)
                box_include(&bounds[i], file->mesh.vertices.at[file->mesh.triangles.at[triangle].v[corner]]);
        }
    }
    return bounds;
}

static bool are_within(Box a, Box b, double reach) {
    if (a.low.x - reach > b.high.x || a.low.y - reach > b.high.y || a.low.z - reach > b.high.z)
        return false;
    return b.low.x - reach <= a.high.x && b.low.y - reach <= a.high.y && b.low.z - reach <= a.high.z;
}

/* A body's vertices lie together in the file's mesh. */
static void add_upright(const Mesh *from, const Body *body, const Vector axes[3], Mesh *to) {
    const Triangle *triangles = from->triangles.at + body->first;
    int lowest = from->vertices.count;
    int highest = -1;
    for (int i = 0; i < body->count; i++) {
        const int *v = triangles[i].v;
        lowest = MIN(MIN(lowest, v[0]), MIN(v[1], v[2]));
        highest = MAX(MAX(highest, v[0]), MAX(v[1], v[2]));
    }
    const int shift = to->vertices.count - lowest;
    for (int i = lowest; i <= highest; i++) {
        const Vector v = point_vector(from->vertices.at[i]);
        PUSH(to->vertices, (Point3){(int)lround(vector_dot(v, axes[0])), (int)lround(vector_dot(v, axes[1])),
                                    (int)lround(vector_dot(v, axes[2]))});
    }
    const bool mirrored = vector_dot(vector_cross(axes[0], axes[1]), axes[2]) < 0;
    const int second = mirrored ? 2 : 1;
    const int third = mirrored ? 1 : 2;
    for (int i = 0; i < body->count; i++) {
        const int *v = triangles[i].v;
        PUSH(to->triangles, (Triangle){{v[0] + shift, v[second] + shift, v[third] + shift}, TINT_BODY});
    }
}

static bool encloses(Box outer, Box inner) {
    if (inner.low.x < outer.low.x || inner.low.y < outer.low.y || inner.low.z < outer.low.z)
        return false;
    return inner.high.x <= outer.high.x && inner.high.y <= outer.high.y && inner.high.z <= outer.high.z;
}

static Point3 moved(Point3 point, Point3 by) {
    return (Point3){point.x + by.x, point.y + by.y, point.z + by.z};
}

BodyMesh body_mesh(const ModelFile *file, const Box *bounds, int body, const Mesh *designed,
                   Neighbours neighbours) {
    const double fusing_gap_mm = 0.2;
    const double reach = fusing_gap_mm * mesh_units_per_mm(&file->mesh);
    const Body *own = &file->bodies.at[body];
    assert(own->count > 0);
    Mesh mesh = {.finer = file->mesh.finer};
    add_upright(&file->mesh, own, own->axes, &mesh);
    const Box part = find_copy(designed, &mesh);
    for (int i = 0; i < file->bodies.count; i++) {
        const bool is_neighbour = neighbours == WITH_TOUCHING ? are_within(bounds[i], bounds[body], reach)
                                                              : encloses(bounds[body], bounds[i]);
        if (i != body && is_neighbour)
            add_upright(&file->mesh, &file->bodies.at[i], own->axes, &mesh);
    }
    const Point3 centring = {-box_middle(part).x, -box_middle(part).y, -part.low.z};
    mesh_move(&mesh, centring);
    return (BodyMesh){mesh, {moved(part.low, centring), moved(part.high, centring)}};
}
