/* Triangle meshes on an integer grid, and the mesher that builds them by welding equal points. */
#pragma once

#include <stdbool.h>

#include "base/memory.h"
#include "geometry/point.h"
#include "geometry/vector.h"

typedef enum {
    TINT_BODY,
    TINT_START,
    TINT_GOAL,
    TINT_PVA,
    TINT_SECOND, /* printed after a change of filament */
    TINT_COUNT
} Tint;

typedef struct {
    int v[3]; /* anticlockwise, seen from outside */
    unsigned char tint;
    bool is_enclosed; /* seen only through small holes, so a thumbnail may leave it out */
} Triangle;

/* All zeros is an empty mesh in microns. Release it with mesh_free(). */
typedef struct {
    LIST(Point3) vertices;
    LIST(Triangle) triangles;
    int finer; /* decimal places beyond microns; only meshes read from files have any */
} Mesh;

/* A mesh that is turned about its Z axis, by so many of the directions of ground.h, and then moved. */
typedef struct {
    const Mesh *mesh;
    Point2 at;
    int turn;
} PlacedMesh;

/* A scene. It does not own the meshes. */
typedef LIST(PlacedMesh) PlacedMeshes;

typedef struct {
    Point3 low, high;
} Box;

static inline void box_include(Box *box, Point3 p) {
    box->low = (Point3){MIN(box->low.x, p.x), MIN(box->low.y, p.y), MIN(box->low.z, p.z)};
    box->high = (Point3){MAX(box->high.x, p.x), MAX(box->high.y, p.y), MAX(box->high.z, p.z)};
}

/* Both are as seen from above. */
static inline Point2 box_middle(Box box) {
    return (Point2){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
}

static inline Point2 box_size(Box box) {
    return (Point2){box.high.x - box.low.x, box.high.y - box.low.y};
}

void mesh_free(Mesh *mesh);
double mesh_units_per_mm(const Mesh *mesh);
Box mesh_bounds(const Mesh *mesh);
Vector mesh_size_mm(const Mesh *mesh);
void mesh_move(Mesh *mesh, Point3 by);

/* The move that centres a mesh on the Z axis and stands it on z = 0. */
Point3 mesh_centring(const Mesh *mesh);

/* Adds a copy of `part`, which shares no vertices with what is there. */
void mesh_append(Mesh *mesh, const Mesh *part);

/* Adds a copy of a piece that continues the mesh's surface, and welds the points that they share. */
void mesh_weld_on(Mesh *mesh, const Mesh *piece);

static inline Vector point_vector(Point3 p) {
    return (Vector){p.x, p.y, p.z};
}

/* As long as twice the triangle's area. */
static inline Vector mesh_normal(const Mesh *mesh, const Triangle *triangle) {
    const Vector a = point_vector(mesh->vertices.at[triangle->v[0]]);
    return vector_cross(vector_between(a, point_vector(mesh->vertices.at[triangle->v[1]])),
                        vector_between(a, point_vector(mesh->vertices.at[triangle->v[2]])));
}

/* Whether a face overhangs by more than 45 degrees. The margin keeps one that was drawn at 45 from counting
 * once its corners are rounded. */
static inline bool normal_is_steep(Vector normal) {
    const double margin = 1.02;
    return -normal.z * fabs(normal.z) > margin * (normal.x * normal.x + normal.y * normal.y);
}

static inline bool mesh_is_off_bed(const Mesh *mesh, const Triangle *triangle, int bed_z) {
    const Point3 *at = mesh->vertices.at;
    return at[triangle->v[0]].z > bed_z || at[triangle->v[1]].z > bed_z || at[triangle->v[2]].z > bed_z;
}

/* Whether a triangle needs support. */
static inline bool mesh_is_steep(const Mesh *mesh, const Triangle *triangle, int bed_z) {
    return normal_is_steep(mesh_normal(mesh, triangle)) && mesh_is_off_bed(mesh, triangle, bed_z);
}

/* Set `mesh`, add faces, then call mesher_finish(). Only the points that this mesher added are welded. */
typedef struct {
    Mesh *mesh;
    Tint tint; /* of the faces added next */
    bool is_enclosed;
    bool flipped; /* whether they are turned over */
    int *slots;   /* a hash table of vertex numbers plus one */
    int slot_count, welded;
} Mesher;

/* Optional, before the first face: makes room for about that many triangles, to save growing. */
void mesher_expect(Mesher *mesher, int triangles);

int mesher_vertex(Mesher *mesher, Point3 point);

/* A triangle with two corners alike is dropped, so a face may shrink to a line or a point. */
void mesher_join(Mesher *mesher, int a, int b, int c);
void mesher_triangle(Mesher *mesher, Point3 a, Point3 b, Point3 c);
void mesher_quad(Mesher *mesher, Point3 a, Point3 b, Point3 c, Point3 d);

/* The band between two closed rings. It faces outward if they run anticlockwise and `to` is the upper. */
void mesher_band(Mesher *mesher, const Point3 *from, const Point3 *to, int count);

void mesher_finish(Mesher *mesher);
