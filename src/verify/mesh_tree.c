#include "verify/mesh_tree.h"

static Vector corner_of(const Mesh *mesh, int triangle, int corner) {
    return point_vector(mesh->vertices.at[mesh->triangles.at[triangle].v[corner]]);
}

static Bounds bounds_of_corners(Vector a, Vector b, Vector c) {
    return (Bounds){
        {(float)MIN(MIN(a.x, b.x), c.x), (float)MIN(MIN(a.y, b.y), c.y), (float)MIN(MIN(a.z, b.z), c.z)},
        {(float)MAX(MAX(a.x, b.x), c.x), (float)MAX(MAX(a.y, b.y), c.y), (float)MAX(MAX(a.z, b.z), c.z)}};
}

static Bounds bounds_of_triangle(const void *mesh, int triangle) {
    return bounds_of_corners(corner_of(mesh, triangle, 0), corner_of(mesh, triangle, 1),
                             corner_of(mesh, triangle, 2));
}

MeshTree mesh_tree_of(const Mesh *mesh) {
    return (MeshTree){mesh, mesh_units_per_mm(mesh), bvh_of(mesh, mesh->triangles.count, bounds_of_triangle)};
}

/* ---- The nearest point ---- */

/* In the mesh's units. */
typedef struct {
    const Mesh *mesh;
    Vector from, nearest;
    double distance2; /* a 2 at the end of a name means squared */
} Search;

static void consider(Search *search, Vector point) {
    const Vector way = vector_between(search->from, point);
    if (vector_dot(way, way) < search->distance2) {
        search->distance2 = vector_dot(way, way);
        search->nearest = point;
    }
}

/* Projects the point onto the triangle's plane. If it lands inside, that is the nearest point. Otherwise the
 * nearest point is on one of the edges that it lands outside of. */
static void consider_triangle(void *context, int triangle) {
    Search *search = context;
    const Mesh *mesh = search->mesh;
    const Vector normal = mesh_normal(mesh, &mesh->triangles.at[triangle]);
    const double size2 = vector_dot(normal, normal);
    const double height = vector_dot(normal, vector_between(corner_of(mesh, triangle, 0), search->from));
    if (size2 == 0 || height * height >= search->distance2 * size2)
        return;
    bool above_face = true;
    for (int corner = 0; corner < 3; corner++) {
        const Vector a = corner_of(mesh, triangle, corner);
        const Vector edge = vector_between(a, corner_of(mesh, triangle, (corner + 1) % 3));
        const Vector to_point = vector_between(a, search->from);
        if (vector_dot(vector_cross(edge, to_point), normal) < 0) {
            above_face = false;
            const double share = vector_dot(to_point, edge) / vector_dot(edge, edge);
            consider(search, vector_add(a, vector_scale(edge, CLAMP(share, 0, 1))));
        }
    }
    if (above_face)
        consider(search, vector_add(search->from, vector_scale(normal, -height / size2)));
}

bool mesh_tree_nearest(const MeshTree *tree, Vector from, double reach, Vector *nearest) {
    const double units = tree->units_per_mm;
    const double reach2 = reach * units * reach * units;
    Search search = {.mesh = tree->mesh, .from = vector_scale(from, units), .distance2 = reach2};
    bvh_visit_near(&tree->bvh, search.from, &search.distance2, consider_triangle, &search);
    *nearest = vector_scale(search.nearest, 1 / units);
    return search.distance2 < reach2;
}

/* ---- Crossing a triangle ---- */

static bool segment_pierces(Vector from, Vector to, const Vector triangle[3], Vector *hit) {
    const Vector normal =
        vector_cross(vector_between(triangle[0], triangle[1]), vector_between(triangle[0], triangle[2]));
    const double from_height = vector_dot(normal, vector_between(triangle[0], from));
    const double to_height = vector_dot(normal, vector_between(triangle[0], to));
    if (from_height * to_height > 0 || from_height == to_height)
        return false;
    *hit = vector_add(from, vector_scale(vector_between(from, to), from_height / (from_height - to_height)));
    for (int i = 0; i < 3; i++) {
        const Vector edge = vector_between(triangle[i], triangle[(i + 1) % 3]);
        if (vector_dot(vector_cross(edge, vector_between(triangle[i], *hit)), normal) < 0)
            return false;
    }
    return true;
}

/* In the mesh's units. */
typedef struct {
    const Mesh *mesh;
    Vector corners[3], hit;
    Bounds bounds;
} Crossing;

/* Where two triangles cross, an edge of one goes through the other. */
static bool crosses_triangle(void *context, int triangle) {
    Crossing *crossing = context;
    const Mesh *mesh = crossing->mesh;
    const Vector *a = crossing->corners;
    const Vector b[] = {corner_of(mesh, triangle, 0), corner_of(mesh, triangle, 1),
                        corner_of(mesh, triangle, 2)};
    const Bounds bounds = bounds_of_corners(b[0], b[1], b[2]);
    if (!bounds_overlap(&bounds, &crossing->bounds))
        return false;
    for (int i = 0; i < 3; i++) {
        if (segment_pierces(a[i], a[(i + 1) % 3], b, &crossing->hit) ||
            segment_pierces(b[i], b[(i + 1) % 3], a, &crossing->hit))
            return true;
    }
    return false;
}

bool mesh_tree_crosses(const MeshTree *tree, const Vector corners[3], Vector *hit) {
    Crossing crossing = {.mesh = tree->mesh};
    for (int i = 0; i < 3; i++)
        crossing.corners[i] = vector_scale(corners[i], tree->units_per_mm);
    crossing.bounds = bounds_of_corners(crossing.corners[0], crossing.corners[1], crossing.corners[2]);
    const bool crosses = bvh_any_within(&tree->bvh, &crossing.bounds, crosses_triangle, &crossing);
    *hit = vector_scale(crossing.hit, 1 / tree->units_per_mm);
    return crosses;
}

/* ---- As a ball feels it ---- */

static bool find_contact(const void *tree, Vector from, double reach, Contact *contact) {
    Vector touched;
    if (!mesh_tree_nearest(tree, from, reach, &touched))
        return false;
    const Vector away = vector_between(touched, from);
    *contact = (Contact){vector_length(away), vector_unit(away)};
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
    const MeshTree *tree = solid;
    const Mesh *mesh = tree->mesh;
    const Vector off_every_edge = {0.318, 0.577, 0};
    const Vector p = vector_add(vector_scale(point, tree->units_per_mm), off_every_edge);
    int more_exits = 0;
    for (int i = 0; i < mesh->triangles.count; i++) {
        const Triangle *triangle = &mesh->triangles.at[i];
        const Vector normal = mesh_normal(mesh, triangle);
        if (is_overhead(mesh, triangle, normal, p))
            more_exits += normal.z > 0 ? 1 : -1;
    }
    return more_exits > 0;
}

Surface mesh_tree_surface(const MeshTree *tree) {
    const double one_micron = 0.001;
    return (Surface){.solid = tree, .nearest = find_contact, .contains = contains, .tolerance = one_micron};
}
