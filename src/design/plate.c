#include "design/plate.h"

#include <assert.h>
#include <string.h>

#include "base/number.h"
#include "geometry/footprint.h"
#include "geometry/ground.h"
#include "recipe/names.h"

Plate plate_share(const Plate *whole, int first, int count, const char *role) {
    assert(first >= 0 && count > 0 && first + count <= whole->design_count);
    Plate share = {.recipe = whole->recipe,
                   .designs = whole->designs + first,
                   .design_count = count,
                   .print = whole->print,
                   .project = whole->project,
                   .progress = whole->progress};
    if (count < whole->design_count && count == 1) {
        share.recipe = share.designs->recipe;
    } else if (count < whole->design_count) {
        recipe_keep_names(&share.recipe, first, count);
        share.recipe.skip += first;
        share.recipe.count = count;
    }
    if (role)
        share.recipe = recipe_for_part(&share.recipe, role);

    share.print.colour_change = 0;
    for (const Design *design = share.designs; design < share.designs + count; design++) {
        for (Part *part = design->parts.at; part < design->parts.at + design->parts.count; part++) {
            if (role && strcmp(part->role, role) != 0)
                continue;
            PUSH(share.objects, (PlateObject){design, part});
            if (share.recipe.colour_change && part->walls_begin)
                share.print.colour_change = part->walls_begin;
        }
    }
    return share;
}

void plate_free(Plate *plate) {
    free(plate->objects.at);
    *plate = (Plate){0};
}

char *plate_name(const Plate *plate) {
    const Recipe *recipe = &plate->recipe;
    Buffer name = {0};
    buffer_add_text(&name, plate->designs->name);
    if (plate->design_count > 1)
        buffer_printf(&name, "-to-%d", plate->designs[plate->design_count - 1].recipe.seed);
    if (!recipe_part_is(recipe, PART_ALL) && !recipe_part_is(recipe, PART_MAZE))
        buffer_printf(&name, "-%s", recipe_part(recipe));
    return name.data;
}

bool plate_has_overhangs(const Plate *plate, Overhangs overhangs) {
    for (int i = 0; i < plate->objects.count; i++) {
        if (plate->objects.at[i].part->overhangs == overhangs)
            return true;
    }
    return false;
}

bool plate_has_support_body(const Plate *plate) {
    for (int i = 0; i < plate->objects.count; i++) {
        if (plate->objects.at[i].part->support.triangles.count)
            return true;
    }
    return false;
}

int plate_height(const Plate *plate) {
    double height_mm = 0;
    for (int i = 0; i < plate->objects.count; i++)
        height_mm = MAX(height_mm, plate->objects.at[i].part->size_mm.z);
    return (int)lround(height_mm * MICRONS_PER_MM);
}

Vector plate_size_mm(const Plate *plate) {
    assert(plate->objects.count > 0);
    if (plate->objects.count == 1)
        return plate->objects.at[0].part->size_mm;
    Polyline all = {0};
    for (int i = 0; i < plate->objects.count; i++) {
        /* Only a lone part stands on a slant, so two corners of each will do. */
        const Part *part = plate->objects.at[i].part;
        const Point2 half = {(int)lround(part->size_mm.x * MICRONS_PER_MM / 2),
                             (int)lround(part->size_mm.y * MICRONS_PER_MM / 2)};
        const Point2 corner = point_turned(half, part->turn);
        PUSH(all, (Point2){part->at.x - corner.x, part->at.y - corner.y});
        PUSH(all, (Point2){part->at.x + corner.x, part->at.y + corner.y});
    }
    const Point2 size = box_size(footprint_bounds(&all));
    free(all.at);
    return vector_scale((Vector){size.x, size.y, plate_height(plate)}, 1.0 / MICRONS_PER_MM);
}

Point2 plate_place_by_first(const Plate *plate, const Part *part) {
    const Part *first = plate->objects.at[0].part;
    const Point2 on_bed = {part->at.x - first->at.x, part->at.y - first->at.y};
    return point_turned(on_bed, (DIRECTIONS - first->turn) % DIRECTIONS);
}

PlacedMeshes plate_scene(const Plate *plate) {
    PlacedMeshes scene = {0};
    for (int i = 0; i < plate->objects.count; i++) {
        const Part *part = plate->objects.at[i].part;
        if (plate->design_count == 1)
            PUSH(scene, (PlacedMesh){&part->mesh, plate_place_by_first(plate, part)});
        else
            PUSH(scene, (PlacedMesh){&part->mesh, part->at, part->turn});
    }
    return scene;
}

static void append_placed(Mesh *all, PlacedMesh placed) {
    assert(placed.mesh->finer == 0);
    const int first = all->vertices.count;
    mesh_append(all, placed.mesh);
    for (Point3 *point = all->vertices.at + first; point < all->vertices.at + all->vertices.count; point++) {
        const Point2 turned = point_turned((Point2){point->x, point->y}, placed.turn);
        *point = (Point3){placed.at.x + turned.x, placed.at.y + turned.y, point->z};
    }
}

const Mesh *plate_mesh(const Plate *plate, Mesh *scratch) {
    if (plate->objects.count == 1)
        return &plate->objects.at[0].part->mesh;
    const PlacedMeshes scene = plate_scene(plate);
    for (int i = 0; i < scene.count; i++)
        append_placed(scratch, scene.at[i]);
    free(scene.at);
    if (plate->design_count > 1)
        mesh_move(scratch, mesh_centring(scratch));
    return scratch;
}
