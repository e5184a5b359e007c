#include "geometry/mesh.h"

#include <assert.h>
#include <stdint.h>

void mesh_free(Mesh *mesh) {
    free(mesh->vertices.at);
    free(mesh->triangles.at);
    *mesh = (Mesh){0};
}

double mesh_units_per_mm(const Mesh *mesh) {
    return pow(10, 3 + mesh->finer);
}

Box mesh_bounds(const Mesh *mesh) {
    const Point3 first = mesh->vertices.count ? mesh->vertices.at[0] : (Point3){0};
    Box box = {first, first};
    for (int i = 1; i < mesh->vertices.count; i++)
        box_include(&box, mesh->vertices.at[i]);
    return box;
}

Vector mesh_size_mm(const Mesh *mesh) {
    const Box box = mesh_bounds(mesh);
    return vector_scale(vector_between(point_vector(box.low), point_vector(box.high)),
                        1 / mesh_units_per_mm(mesh));
}

void mesh_move(Mesh *mesh, Point3 by) {
    for (int i = 0; i < mesh->vertices.count; i++) {
        Point3 *p = &mesh->vertices.at[i];
        *p = (Point3){p->x + by.x, p->y + by.y, p->z + by.z};
    }
}

Point3 mesh_centring(const Mesh *mesh) {
    const Box box = mesh_bounds(mesh);
    const Point2 middle = box_middle(box);
    return (Point3){-middle.x, -middle.y, -box.low.z};
}

void mesh_append(Mesh *mesh, const Mesh *part) {
    assert(mesh != part);
    const int first = mesh->vertices.count;
    for (int i = 0; i < part->vertices.count; i++)
        PUSH(mesh->vertices, part->vertices.at[i]);
    for (int i = 0; i < part->triangles.count; i++) {
        const Triangle t = part->triangles.at[i];
        PUSH(mesh->triangles, (Triangle){{first + t.v[0], first + t.v[1], first + t.v[2]}, t.tint});
    }
    TRIM(mesh->vertices);
    TRIM(mesh->triangles);
}

static bool same_point(Point3 a, Point3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* The slot that holds a point, or the empty one where it belongs. The table is probed linearly. Its size is a
 * power of two, and it is never more than half full. */
static int *slot_for(const Mesher *mesher, Point3 p) {
    enum {
        POORLY_MIXED_BITS = 34
    };
    const uint32_t mask = (uint32_t)mesher->slot_count - 1;
    uint32_t at = (uint32_t)(point_hash(p) >> POORLY_MIXED_BITS) & mask;
    while (mesher->slots[at] && !same_point(mesher->mesh->vertices.at[mesher->slots[at] - 1], p))
        at = (at + 1) & mask;
    return &mesher->slots[at];
}

enum {
    FIRST_SLOTS = 1024
};

/* A closed mesh has half as many vertices as triangles. */
void mesher_expect(Mesher *mesher, int triangles) {
    assert(!mesher->slots);
    RESERVE(mesher->mesh->triangles, triangles);
    RESERVE(mesher->mesh->vertices, triangles / 2);
    mesher->slot_count = FIRST_SLOTS;
    while (mesher->slot_count < triangles)
        mesher->slot_count *= 2;
    mesher->slots = NEW(int, mesher->slot_count);
}

static void grow_slots(Mesher *mesher) {
    enum {
        GROWTH = 4
    };
    free(mesher->slots);
    mesher->slot_count = MAX(GROWTH * mesher->slot_count, FIRST_SLOTS);
    mesher->slots = NEW(int, mesher->slot_count);
    const int count = mesher->mesh->vertices.count;
    for (int i = count - mesher->welded; i < count; i++)
        *slot_for(mesher, mesher->mesh->vertices.at[i]) = i + 1;
}

int mesher_vertex(Mesher *mesher, Point3 point) {
    if (2 * mesher->welded >= mesher->slot_count)
        grow_slots(mesher);
    int *slot = slot_for(mesher, point);
    if (!*slot) {
        PUSH(mesher->mesh->vertices, point);
        *slot = mesher->mesh->vertices.count;
        mesher->welded++;
    }
    return *slot - 1;
}

void mesher_join(Mesher *mesher, int a, int b, int c) {
    if (a == b || b == c || c == a)
        return;
    const int second = mesher->flipped ? c : b;
    const int third = mesher->flipped ? b : c;
    PUSH(mesher->mesh->triangles, (Triangle){{a, second, third}, mesher->tint, mesher->is_enclosed});
}

void mesher_triangle(Mesher *mesher, Point3 a, Point3 b, Point3 c) {
    mesher_quad(mesher, a, b, c, c);
}

void mesher_quad(Mesher *mesher, Point3 a, Point3 b, Point3 c, Point3 d) {
    /* The halves are abc and acd. One that has collapsed is skipped, so that it leaves no unused vertex. */
    const bool has_abc = !same_point(a, b) && !same_point(b, c);
    const bool has_acd = !same_point(c, d) && !same_point(d, a);
    if (same_point(a, c) || (!has_abc && !has_acd))
        return;
    const int from = mesher_vertex(mesher, a);
    const int to = mesher_vertex(mesher, c);
    if (has_abc)
        mesher_join(mesher, from, mesher_vertex(mesher, b), to);
    if (has_acd)
        mesher_join(mesher, from, to, mesher_vertex(mesher, d));
}

void mesher_band(Mesher *mesher, const Point3 *from, const Point3 *to, int count) {
    assert(count >= 3);
    int low = mesher_vertex(mesher, from[0]);
    int high = mesher_vertex(mesher, to[0]);
    for (int i = 1; i <= count; i++) {
        const int next = i < count ? i : 0;
        const int next_low = mesher_vertex(mesher, from[next]);
        const int next_high = mesher_vertex(mesher, to[next]);
        mesher_join(mesher, low, next_low, next_high);
        mesher_join(mesher, low, next_high, high);
        low = next_low;
        high = next_high;
    }
}

void mesher_finish(Mesher *mesher) {
    free(mesher->slots);
    TRIM(mesher->mesh->vertices);
    TRIM(mesher->mesh->triangles);
    *mesher = (Mesher){.mesh = mesher->mesh};
}

/* Only vertices at heights that both have are looked up, which for one piece above another are few. */
void mesh_weld_on(Mesh *mesh, const Mesh *piece) {
    const int lowest = mesh_bounds(piece).low.z;
    int highest = lowest;
    Mesh shared = {0};
    Mesher table = {.mesh = &shared};
    int *number_in_mesh = reallocate(NULL, (size_t)mesh->vertices.count, sizeof(int));
    mesher_expect(&table, mesh->triangles.count / 4);
    for (int i = 0; i < mesh->vertices.count; i++) {
        const Point3 p = mesh->vertices.at[i];
        if (p.z >= lowest)
            number_in_mesh[mesher_vertex(&table, p)] = i;
        highest = MAX(highest, p.z);
    }
    int *number = NEW(int, piece->vertices.count);
    RESERVE(mesh->vertices, piece->vertices.count);
    for (int i = 0; i < piece->vertices.count; i++) {
        const Point3 p = piece->vertices.at[i];
        const int found = p.z <= highest ? *slot_for(&table, p) : 0;
        number[i] = found ? number_in_mesh[found - 1] : mesh->vertices.count;
        if (!found)
            PUSH(mesh->vertices, p);
    }
    RESERVE(mesh->triangles, piece->triangles.count);
    Triangle *added = mesh->triangles.at + mesh->triangles.count;
    mesh->triangles.count += piece->triangles.count;
    for (int i = 0; i < piece->triangles.count; i++) {
        added[i] = piece->triangles.at[i];
        for (int corner = 0; corner < 3; corner++)
            added[i].v[corner] = number[added[i].v[corner]];
    }
    free(number);
    free(number_in_mesh);
    mesher_finish(&table);
    mesh_free(&shared);
}
