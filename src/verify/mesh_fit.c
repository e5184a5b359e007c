/* At each pose the lid's triangles are crossed with the body's. Nearly all of them stay farther from the axis
 * than any of the body that they pass, so only the rest are moved. Lengths are millimetres. */
#include "verify/mesh_fit.h"

#include "verify/mesh_tree.h"

typedef struct {
    Vector corners[3];
} Facet;

typedef struct {
    MeshTree body;
    LIST(Facet) lid; /* turned over; only those that can reach the body */
} MeshPair;

static double distance_from_axis(Vector a, Vector b) {
    const Vector along = {b.x - a.x, b.y - a.y, 0};
    const double length2 = vector_dot(along, along);
    const double share = length2 > 0 ? CLAMP(-vector_dot(a, along) / length2, 0, 1) : 0;
    return hypot(a.x + share * along.x, a.y + share * along.y);
}

/* A facet that surrounds the axis reaches it. Any other is nearest at an edge. */
static double least_radius(const Facet *facet) {
    double least = INFINITY;
    int left_turns = 0;
    for (int i = 0; i < 3; i++) {
        const Vector a = facet->corners[i];
        const Vector b = facet->corners[(i + 1) % 3];
        least = MIN(least, distance_from_axis(a, b));
        left_turns += vector_cross(a, b).z > 0 ? 1 : -1;
    }
    const bool surrounds_axis = abs(left_turns) == 3;
    return surrounds_axis ? 0 : least;
}

enum {
    SLABS = 4096
};

static int slab_at(double z, double height) {
    return (int)CLAMP(floor(z / height * SLABS), 0, SLABS);
}

/* For each slab of the body's height, how far from the axis the body reaches there or above. The caller frees
 * them. */
static double *reaches_above(const Mesh *body, double height) {
    const double scale = 1 / mesh_units_per_mm(body);
    double *reach = NEW(double, SLABS + 1);
    for (int i = 0; i < body->triangles.count; i++) {
        double top = 0, radius = 0;
        for (int corner = 0; corner < 3; corner++) {
            const Point3 p = body->vertices.at[body->triangles.at[i].v[corner]];
            top = MAX(top, p.z * scale);
            radius = MAX(radius, hypot(p.x, p.y) * scale);
        }
        const int slab = slab_at(top, height);
        reach[slab] = MAX(reach[slab], radius);
    }
    for (int slab = SLABS - 1; slab >= 0; slab--)
        reach[slab] = MAX(reach[slab], reach[slab + 1]);
    return reach;
}

static void take_reaching_facets(MeshPair *pair, const Mesh *lid, double height, double closed_z) {
    const double scale = 1 / mesh_units_per_mm(lid);
    double *reach = reaches_above(pair->body.mesh, height);
    for (int i = 0; i < lid->triangles.count; i++) {
        Facet facet;
        double lowest = INFINITY;
        for (int corner = 0; corner < 3; corner++) {
            const Point3 p = lid->vertices.at[lid->triangles.at[i].v[corner]];
            facet.corners[corner] = vector_scale((Vector){p.x, -p.y, -p.z}, scale);
            lowest = MIN(lowest, closed_z + facet.corners[corner].z);
        }
        if (lowest <= height && least_radius(&facet) <= reach[slab_at(lowest, height)])
            PUSH(pair->lid, facet);
    }
    free(reach);
}

static bool meshes_touch(const void *parts, double angle, double z, Strain strain, Vector *hit) {
    const MeshPair *pair = parts;
    const double cosine = cos(angle);
    const double sine = sin(angle);
    for (int i = 0; i < pair->lid.count; i++) {
        Vector moved[3];
        for (int corner = 0; corner < 3; corner++) {
            const Vector p = pair->lid.at[i].corners[corner];
            const Vector q = vector_add(p, vector_scale(vector_unit((Vector){p.x, p.y, 0}), strain.swell));
            moved[corner] =
                (Vector){q.x * cosine - q.y * sine + strain.x, q.x * sine + q.y * cosine + strain.y, q.z + z};
        }
        if (mesh_tree_crosses(&pair->body, moved, hit))
            return true;
    }
    return false;
}

Verdict slide_meshes(const Mesh *body, double height, const Mesh *lid, const LidCourse *course,
                     Progress progress) {
    const double top = MAX(mesh_bounds(body).high.z, 1) / mesh_units_per_mm(body);
    MeshPair pair = {.body = mesh_tree_of(body)};
    const LidFit fit = {&pair, meshes_touch, .z_per_micron = height / course->height};
    take_reaching_facets(&pair, lid, top, course->way.at[0].z * fit.z_per_micron);
    const Verdict verdict = slide_lid(&fit, course, progress);
    bvh_free(&pair.body.bvh);
    free(pair.lid.at);
    return verdict;
}
