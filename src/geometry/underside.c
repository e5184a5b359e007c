#include "geometry/underside.h"

#include <assert.h>

/* Gives the mesher all of a mesh but the face at its lowest height, and returns the outline of that face. */
static Outline open_underside(const Mesh *mesh, int z, Mesher *mesher) {
    Tiles face = {0};
    mesher_expect(mesher, 2 * mesh->triangles.count);
    for (int i = 0; i < mesh->triangles.count; i++) {
        const Triangle *triangle = &mesh->triangles.at[i];
        const Point3 a = mesh->vertices.at[triangle->v[0]];
        const Point3 b = mesh->vertices.at[triangle->v[1]];
        const Point3 c = mesh->vertices.at[triangle->v[2]];
        mesher->tint = triangle->tint;
        if (a.z == z && b.z == z && c.z == z)
            tiles_add(&face, (Point2[]){{c.x, c.y}, {b.x, b.y}, {a.x, a.y}}, 3);
        else
            mesher_triangle(mesher, a, b, c);
    }
    mesher->tint = TINT_BODY;
    assert(face.count > 0);
    return tiles_outline(&face, false);
}

void underside_engrave(Mesh *mesh, const Outline *pattern, int depth) {
    const int z = mesh_bounds(mesh).low.z;
    Mesh engraved = {0};
    Mesher mesher = {.mesh = &engraved};
    Outline face = open_underside(mesh, z, &mesher);
    relief_face(&mesher, (const Outline *[]){&face, pattern}, 2, z, false);
    relief_walls(&mesher, pattern, z + depth, z);
    relief_face(&mesher, &pattern, 1, z + depth, false);
    mesher_finish(&mesher);
    outline_free(&face);
    mesh_free(mesh);
    *mesh = engraved;
}

/* Moves the innermost loop round a point from one outline to another, which is empty. */
static void take_loop_around(Outline *from, Point2 point, Outline *to) {
    Outline rest = {0};
    for (int loop = 0; loop < from->ends.count; loop++) {
        const Polyline points = outline_loop(from, loop);
        const bool is_inner = !to->points.count || polygon_holds(&to->points, points.at[0]);
        if (is_inner && polygon_holds(&points, point)) {
            outline_add(&rest, to);
            outline_free(to);
            outline_add_loop(to, points.at, points.count);
        } else {
            outline_add_loop(&rest, points.at, points.count);
        }
    }
    assert(to->ends.count == 1);
    outline_free(from);
    *from = rest;
}

void underside_add_slab(Mesh *mesh, const Outline *edge, int thickness, const Point2 *opening) {
    const int z = mesh_bounds(mesh).low.z;
    Mesh joined = {0};
    Mesher mesher = {.mesh = &joined};
    Outline feet = open_underside(mesh, z, &mesher);
    Outline hole = {0};
    if (opening)
        take_loop_around(&feet, *opening, &hole);
    relief_face(&mesher, (const Outline *[]){edge, &feet}, 2, z, true);
    relief_walls(&mesher, edge, z - thickness, z);
    relief_walls(&mesher, &hole, z - thickness, z);
    relief_face(&mesher, (const Outline *[]){edge, &hole}, 2, z - thickness, false);
    mesher_finish(&mesher);
    outline_free(&hole);
    outline_free(&feet);
    mesh_free(mesh);
    *mesh = joined;
}
