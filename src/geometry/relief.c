/* Walls and level faces over outlines. */
#include <assert.h>

#include "geometry/triangulate.h"

static Point3 lifted(Point2 p, int z) {
    return (Point3){p.x, p.y, z};
}

void relief_slopes(Mesher *mesher, const Outline *outside, int outside_z, const Outline *inside,
                   int inside_z) {
    assert(outside->points.count == inside->points.count);
    const Point2 *outer = outside->points.at;
    const Point2 *inner = inside->points.at;
    for (int loop = 0; loop < outside->ends.count; loop++) {
        const int first = outline_loop_start(outside, loop);
        const int end = outside->ends.at[loop];
        for (int i = first; i < end; i++) {
            const int next = i + 1 < end ? i + 1 : first;
            mesher_quad(mesher, lifted(outer[i], outside_z), lifted(outer[next], outside_z),
                        lifted(inner[next], inside_z), lifted(inner[i], inside_z));
        }
    }
}

void relief_walls(Mesher *mesher, const Outline *outline, int outside_z, int inside_z) {
    relief_slopes(mesher, outline, outside_z, outline, inside_z);
}

/* `vertex` has the mesh's vertex for each point of the outline. */
static void cover(Mesher *mesher, const Outline *outline, const int *vertex, bool faces_up) {
    Faces faces = triangulate(outline);
    faces_improve(&faces, &outline->points);
    for (int i = 0; i < faces.count; i++) {
        const int *v = faces.at[i].v;
        if (faces_up)
            mesher_join(mesher, vertex[v[0]], vertex[v[1]], vertex[v[2]]);
        else
            mesher_join(mesher, vertex[v[0]], vertex[v[2]], vertex[v[1]]);
    }
    free(faces.at);
}

void relief_face(Mesher *mesher, const Outline *const *outlines, int count, int z, bool faces_up) {
    Outline all = {0};
    for (int i = 0; i < count; i++)
        outline_add(&all, outlines[i]);
    int *vertex = NEW(int, all.points.count);
    for (int i = 0; i < all.points.count; i++)
        vertex[i] = mesher_vertex(mesher, lifted(all.points.at[i], z));
    cover(mesher, &all, vertex, faces_up);
    free(vertex);
    outline_free(&all);
}

void relief_chamfer(Mesher *mesher, const Outline *outside, int outside_z, const Outline *inside,
                    int inside_z) {
    Outline both = {0};
    outline_add(&both, outside);
    outline_add(&both, inside);
    int *vertex = NEW(int, both.points.count);
    for (int i = 0; i < both.points.count; i++) {
        const int z = i < outside->points.count ? outside_z : inside_z;
        vertex[i] = mesher_vertex(mesher, lifted(both.points.at[i], z));
    }
    cover(mesher, &both, vertex, inside_z > outside_z);
    free(vertex);
    outline_free(&both);
}

void relief_step(Mesher *mesher, const Outline *outline, int outside_z, int inside_z) {
    relief_walls(mesher, outline, outside_z, inside_z);
    relief_face(mesher, &outline, 1, inside_z, true);
}
