#include "design/colour_change.h"

#include "base/number.h"

/* A slicer cuts each layer through its middle, so the first layer of the walls is the first whose middle lies
 * above the floor. */
int colour_change_layer(const PrintSettings *print, int first_layer_height) {
    int layer = 2;
    for (int bottom = first_layer_height; bottom + print->layer_height / 2 <= print->colour_change;
         bottom += print->layer_height)
        layer++;
    return layer;
}

void design_forget_tints(Design *design) {
    for (int i = 0; i < design->parts.count; i++) {
        Mesh *mesh = &design->parts.at[i].mesh;
        for (int j = 0; j < mesh->triangles.count; j++)
            mesh->triangles.at[j].tint = TINT_BODY;
    }
}

/* Where an edge with one end above a height passes through it. */
static Point3 crossing(Point3 a, Point3 b, int z) {
    const double share = (double)(z - a.z) / (b.z - a.z);
    return (Point3){a.x + (int)lround(share * (b.x - a.x)), a.y + (int)lround(share * (b.y - a.y)), z};
}

/* Adds what lies above a height of a triangle, or else the rest of it. */
static void add_side(Mesh *out, const Point3 corners[3], int z, bool above) {
    const int first = out->vertices.count;
    for (int i = 0; i < 3; i++) {
        const Point3 from = corners[i];
        const Point3 to = corners[(i + 1) % 3];
        if ((from.z > z) == above)
            PUSH(out->vertices, from);
        if ((from.z > z) != (to.z > z))
            PUSH(out->vertices, crossing(from, to, z));
    }
    for (int i = first + 2; i < out->vertices.count; i++)
        PUSH(out->triangles, (Triangle){{first, i - 1, i}, above ? TINT_SECOND : TINT_BODY});
}

const Mesh *mesh_in_two_colours(const Mesh *mesh, int height, Mesh *scratch) {
    if (!height)
        return mesh;
    const int z = (int)(height * mesh_units_per_mm(mesh) / MICRONS_PER_MM);
    scratch->finer = mesh->finer;
    for (int i = 0; i < mesh->triangles.count; i++) {
        const int *v = mesh->triangles.at[i].v;
        const Point3 corners[3] = {mesh->vertices.at[v[0]], mesh->vertices.at[v[1]], mesh->vertices.at[v[2]]};
        add_side(scratch, corners, z, false);
        add_side(scratch, corners, z, true);
    }
    return scratch;
}

PlacedMeshes plate_preview(const Plate *plate, Mesh *scratch) {
    if (!plate->print.colour_change)
        return plate_scene(plate);
    Mesh joined = {0};
    PlacedMeshes scene = {0};
    PUSH(scene,
         (PlacedMesh){mesh_in_two_colours(plate_mesh(plate, &joined), plate->print.colour_change, scratch)});
    mesh_free(&joined);
    return scene;
}
