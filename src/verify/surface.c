#include "verify/surface.h"

static bool nearest(const void *solid, Vector from, double reach, Contact *contact) {
    const Bvh *bvh = solid;
    const Vector point = vector_scale(from, bvh->units_per_mm);
    Vector touched;
    if (!bvh_nearest(bvh, point, reach * bvh->units_per_mm, &touched))
        return false;
    const Vector away = vector_between(touched, point);
    *contact = (Contact){vector_length(away) / bvh->units_per_mm, vector_unit(away)};
    return true;
}

/* Whether a line straight up from `p` meets the triangle. */
static bool is_overhead(const Mesh *mesh, const Triangle *triangle, Vector normal, Vector p) {
    Vector corners[3];
    for (int corner = 0; corner < 3; corner++)
        corners[corner] = vector_between(p, point_vector(mesh->vertices.at[triangle->v[corner]]));
    if (vector_dot(normal, corners[0]) * normal.z <= 0)
        return false;
    for (int corner = 0; corner < 3; corner++) {
        if (vector_cross(corners[corner], corners[(corner + 1) % 3]).z * normal.z <= 0)
            return false;
    }
    return true;
}

/* From inside plastic, a line straight up leaves through more surfaces than it enters by. */
static bool contains(const void *solid, Vector point) {
    const Bvh *bvh = solid;
    const Mesh *mesh = bvh->mesh;
    const Vector off_every_edge = {0.318, 0.577, 0};
    const Vector p = vector_add(vector_scale(point, bvh->units_per_mm), off_every_edge);
    int more_exits = 0;
    for (int i = 0; i < mesh->triangles.count; i++) {
        const Triangle *triangle = &mesh->triangles.at[i];
        const Vector normal = mesh_normal(mesh, triangle);
        if (is_overhead(mesh, triangle, normal, p))
            more_exits += normal.z > 0 ? 1 : -1;
    }
    return more_exits > 0;
}

Surface mesh_surface(const Bvh *bvh) {
    const double one_micron = 0.001;
    return (Surface){.solid = bvh, .nearest = nearest, .contains = contains, .tolerance = one_micron};
}
