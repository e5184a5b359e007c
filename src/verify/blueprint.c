#include "verify/blueprint.h"

#include <assert.h>

#include "base/number.h"

static Vector in_mm(Vector microns) {
    return vector_scale(microns, 1.0 / MICRONS_PER_MM);
}

Blueprint blueprint_of(const BallCourse *course, const Mesh *mesh, Point3 origin) {
    assert(mesh->finer == 0);
    const Box bounds = mesh_bounds(mesh);
    return (Blueprint){.course = course,
                       .tree = mesh_tree_of(mesh),
                       .origin = origin,
                       .low = in_mm(point_vector(bounds.low)),
                       .high = in_mm(point_vector(bounds.high))};
}

void blueprint_free(Blueprint *blueprint) {
    bvh_free(&blueprint->tree.bvh);
}

Vector blueprint_point(const Blueprint *blueprint, Point3 point) {
    return in_mm(vector_add(point_vector(point), point_vector(blueprint->origin)));
}

double blueprint_height_over(const Blueprint *blueprint, Plane plane, Vector point) {
    const Vector offset = vector_between(blueprint_point(blueprint, plane.point), point);
    return vector_dot(offset, point_vector(plane.normal));
}

bool blueprint_is_floor(const Blueprint *blueprint, Vector point) {
    const double rounding = 0.001;
    const Planes *floors = &blueprint->course->floors;
    for (int i = 0; i < floors->count; i++) {
        if (blueprint_height_over(blueprint, floors->at[i], point) > rounding)
            return false;
    }
    return floors->count > 0;
}

bool blueprint_is_in_port(const Blueprint *blueprint, Vector point) {
    const BallCourse *course = blueprint->course;
    for (int i = 0; i < course->ports.count; i++) {
        const Port *port = &course->ports.at[i];
        const Vector way = point_vector(port->way);
        const Vector offset =
            vector_scale(vector_between(blueprint_point(blueprint, port->centre), point), MICRONS_PER_MM);
        const double aside = vector_length(vector_cross(offset, way));
        if (vector_dot(offset, way) > course->channel / 2.0 && aside < port->width / 2.0)
            return true;
    }
    return false;
}

double blueprint_depth(const Blueprint *blueprint, Vector point) {
    const Vector above = vector_between(blueprint->low, point);
    const Vector below = vector_between(point, blueprint->high);
    return MIN(MIN(MIN(above.x, below.x), MIN(above.y, below.y)), MIN(above.z, below.z));
}

Placement placement_in_bounds(const Blueprint *blueprint, Vector low, Vector high) {
    const Vector designed = vector_between(blueprint->low, blueprint->high);
    const Vector size = vector_between(low, high);
    return (Placement){.middle = vector_scale(vector_add(blueprint->low, blueprint->high), 0.5),
                       .copy_middle = vector_scale(vector_add(low, high), 0.5),
                       .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                       .scale = {size.x / designed.x, size.y / designed.y, size.z / designed.z}};
}

Vector placement_turn(const Placement *placement, Vector direction) {
    const Vector *axes = placement->axes;
    return vector_add(vector_add(vector_scale(axes[0], direction.x), vector_scale(axes[1], direction.y)),
                      vector_scale(axes[2], direction.z));
}

Vector placement_to_copy(const Placement *placement, Vector point) {
    const Vector offset = vector_between(placement->middle, point);
    const double *scale = placement->scale;
    const Vector scaled = {offset.x * scale[0], offset.y * scale[1], offset.z * scale[2]};
    return vector_add(placement->copy_middle, placement_turn(placement, scaled));
}

Vector placement_to_blueprint(const Placement *placement, Vector point) {
    const Vector offset = vector_between(placement->copy_middle, point);
    return vector_add(placement->middle,
                      (Vector){vector_dot(offset, placement->axes[0]) / placement->scale[0],
                               vector_dot(offset, placement->axes[1]) / placement->scale[1],
                               vector_dot(offset, placement->axes[2]) / placement->scale[2]});
}

double placement_least_scale(const Placement *placement) {
    return MIN(MIN(placement->scale[0], placement->scale[1]), placement->scale[2]);
}

double placement_greatest_scale(const Placement *placement) {
    return MAX(MAX(placement->scale[0], placement->scale[1]), placement->scale[2]);
}
