#include "design/plate.h"

#include <assert.h>

#include "base/number.h"
#include "design/colour_change.h"
#include "geometry/footprint.h"
#include "geometry/ground.h"

PlateObjects plate_objects(const Plate *plate) {
    PlateObjects objects = {0};
    for (int i = 0; i < plate->designs.count; i++) {
        const Design *design = &plate->designs.at[i];
        for (int j = 0; j < design->parts.count; j++)
            PUSH(objects, (PlateObject){design, &design->parts.at[j]});
    }
    return objects;
}

const Design *plate_first_design(const Plate *plate) {
    assert(plate->designs.count > 0);
    return &plate->designs.at[0];
}

char *plate_name(const Plate *plate) {
    if (plate->designs.count == 1)
        return copy_string(plate_first_design(plate)->name);
    return recipe_usual_name(&plate->recipe);
}

Plate plate_share(const Plate *all, int first, int end) {
    assert(first >= 0 && first < end && end <= all->designs.count);
    Plate share = *all;
    share.designs.at += first;
    share.designs.count = end - first;
    if (share.designs.count == all->designs.count)
        return share;
    const Recipe *lowest = &all->designs.at[first].recipe;
    const Recipe *highest = &all->designs.at[end - 1].recipe;
    share.recipe = *lowest;
    share.recipe.count = highest->seed - lowest->seed + 1;
    if (share.recipe.count > 1)
        share.recipe.show_seed = all->recipe.show_seed;
    if (lowest->part != highest->part)
        share.recipe.part = PART_ALL;
    share.print.colour_change = design_colour_change(&all->designs.at[first]);
    return share;
}

bool plate_has_overhangs(const Plate *plate, Overhangs overhangs) {
    PlateObjects objects = plate_objects(plate);
    bool found = false;
    for (int i = 0; i < objects.count; i++) {
        if (objects.at[i].part->overhangs == overhangs)
            found = true;
    }
    free(objects.at);
    return found;
}

bool plate_has_support_body(const Plate *plate) {
    PlateObjects objects = plate_objects(plate);
    bool found = false;
    for (int i = 0; i < objects.count; i++) {
        if (objects.at[i].part->support.triangles.count)
            found = true;
    }
    free(objects.at);
    return found;
}

int plate_height(const Plate *plate) {
    PlateObjects objects = plate_objects(plate);
    double height_mm = 0;
    for (int i = 0; i < objects.count; i++)
        height_mm = MAX(height_mm, objects.at[i].part->size_mm.z);
    free(objects.at);
    return (int)lround(height_mm * MICRONS_PER_MM);
}

Vector plate_size_mm(const Plate *plate) {
    PlateObjects objects = plate_objects(plate);
    assert(objects.count > 0);
    Vector size = objects.at[0].part->size_mm;
    if (objects.count > 1) {
        Polyline all = {0};
        for (int i = 0; i < objects.count; i++) {
            const Polyline one = part_footprint_on_bed(objects.at[i].part);
            footprint_add_points(&all, &one);
            free(one.at);
        }
        const Box box = footprint_bounds(&all);
        size = (Vector){box.high.x - box.low.x, box.high.y - box.low.y, plate_height(plate)};
        size = vector_scale(size, 1.0 / MICRONS_PER_MM);
        free(all.at);
    }
    free(objects.at);
    return size;
}

static void join_parts(const PlateObjects *objects, Mesh *all) {
    for (int i = 0; i < objects->count; i++) {
        const Part *part = objects->at[i].part;
        assert(part->mesh.finer == 0);
        const int first = all->vertices.count;
        mesh_append(all, &part->mesh);
        for (int vertex = first; vertex < all->vertices.count; vertex++) {
            Point3 *point = &all->vertices.at[vertex];
            const Point2 turned = point_turned((Point2){point->x, point->y}, part->turn);
            *point = (Point3){part->at.x + turned.x, part->at.y + turned.y, point->z};
        }
    }
    mesh_move(all, mesh_centring(all));
}

const Mesh *plate_mesh(const Plate *plate, Mesh *scratch) {
    PlateObjects objects = plate_objects(plate);
    const Mesh *mesh = scratch;
    if (objects.count == 1)
        mesh = &objects.at[0].part->mesh;
    else
        join_parts(&objects, scratch);
    free(objects.at);
    return mesh;
}

void plate_free(Plate *plate) {
    for (int i = 0; i < plate->designs.count; i++)
        design_free(&plate->designs.at[i]);
    free(plate->designs.at);
    *plate = (Plate){0};
}
