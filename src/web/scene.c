/* A built design as the page draws and plays it: the parts on the first bed, and the way through the first.
 * Lengths go out as millimetres, in the coordinates of each part's own mesh. */
#include "base/number.h"
#include "design/colour_change.h"
#include "design/kind.h"
#include "design/steps.h"
#include "drawing/image.h"
#include "web/web.h"

static json_t *length_json(int microns) {
    return json_rounded((double)microns / MICRONS_PER_MM);
}

static json_t *point_json(Point3 origin, Point3 at) {
    return json_pack("[ooo]", length_json(origin.x + at.x), length_json(origin.y + at.y),
                     length_json(origin.z + at.z));
}

/* Three floats to a vertex. */
static json_t *attach_vertices(Exchange *exchange, const Mesh *mesh) {
    const size_t count = (size_t)mesh->vertices.count;
    float *coordinates = NEW(float, 3 * count);
    for (size_t i = 0; i < count; i++) {
        const Point3 at = mesh->vertices.at[i];
        coordinates[3 * i] = (float)at.x / MICRONS_PER_MM;
        coordinates[3 * i + 1] = (float)at.y / MICRONS_PER_MM;
        coordinates[3 * i + 2] = (float)at.z / MICRONS_PER_MM;
    }
    json_t *reference = exchange_attach(exchange, coordinates, 3 * count * sizeof *coordinates);
    free(coordinates);
    return reference;
}

/* Three 32-bit vertex numbers to a triangle, sorted by tint. "tints" says how many each colour has. */
static json_t *body_json(Exchange *exchange, const Mesh *mesh, Point2 at) {
    Buffer corners = {0};
    json_t *tints = json_array();
    for (Tint tint = 0; tint < TINT_COUNT; tint++) {
        int count = 0;
        for (int i = 0; i < mesh->triangles.count; i++) {
            const Triangle *triangle = &mesh->triangles.at[i];
            if (triangle->tint != tint)
                continue;
            buffer_add(&corners, triangle->v, sizeof triangle->v);
            count++;
        }
        json_array_append_new(
            tints, json_pack("{ss si}", "colour", colour_text(tint_colour(tint)).text, "triangles", count));
    }
    json_t *body = json_pack("{so s[oo]}", "tints", tints, "at", length_json(at.x), length_json(at.y));
    json_object_set_new(body, "vertices", attach_vertices(exchange, mesh));
    json_object_set_new(body, "corners", exchange_attach(exchange, corners.data, corners.size));
    buffer_free(&corners);
    return body;
}

/* `trial` is that of the first part, or NULL. */
static json_t *bodies_json(Exchange *exchange, const Plate *bed, const Trial *trial) {
    const Part *lid = trial && trial->mover == MOVER_LID ? design_part(bed->designs, trial->lid_part) : NULL;
    json_t *bodies = json_array();
    for (int i = 0; i < bed->objects.count; i++) {
        const Part *part = bed->objects.at[i].part;
        Mesh scratch = {0};
        const Mesh *mesh = mesh_in_two_colours(&part->mesh, bed->print.colour_change, &scratch);
        json_t *body = body_json(exchange, mesh, plate_place_by_first(bed, part));
        json_object_set_new(body, "is_lid", json_boolean(part == lid));
        json_array_append_new(bodies, body);
        mesh_free(&scratch);
    }
    return bodies;
}

static json_t *route_json(const Design *design) {
    json_t *points = json_array();
    if (!design_has_maze(design) || !design_part(design, PART_MAZE))
        return points;
    Route route = design_route(design);
    for (int i = 0; i < route.count; i++)
        json_array_append_new(points, point_json(design->parts.at[0].origin, route.at[i]));
    free(route.at);
    return points;
}

/* The start or the goal. Its way out is all zeros if it has no port. */
static json_t *end_json(Point3 origin, const BallCourse *course, bool is_goal) {
    const Point3 centre = course->route.at[is_goal ? course->route.count - 1 : 0];
    Point3 way = {0};
    for (int i = 0; i < course->ports.count; i++) {
        if (course->ports.at[i].is_exit == is_goal)
            way = course->ports.at[i].way;
    }
    return json_pack("{so s[iii]}", "centre", point_json(origin, centre), "way", way.x, way.y, way.z);
}

/* Null if no ball runs in the first part. */
static json_t *course_json(const Design *design, const Trial *trial) {
    if (!trial || trial->mover != MOVER_BALL)
        return json_null();
    const BallCourse *course = &trial->ball;
    const Point3 origin = design->parts.at[0].origin;
    const Box bounds = mesh_bounds(&design->parts.at[0].mesh);
    const int port_width = course->ports.count > 0 ? course->ports.at[0].width : 0;
    return json_pack("{so so so so so so sb sb sb}", "ball", length_json(design->recipe.ball), "start",
                     end_json(origin, course, false), "goal", end_json(origin, course, true), "low",
                     point_json((Point3){0}, bounds.low), "high", point_json((Point3){0}, bounds.high),
                     "cell_width", length_json(port_width), "has_lid", course->covers.count > 0, "has_ports",
                     course->ports.count > 0, "is_turned", design_kind(design)->tilting == TILTING_FREE);
}

void scene_add(Exchange *exchange, const Job *job) {
    const Plate *bed = &job->beds.at[0];
    const Design *design = bed->designs;
    Trials trials = {0};
    if (design_kind(design)->trials)
        design_kind(design)->trials(design, &trials);
    const bool is_played = trials.count > 0 && design_part(design, trials.at[0].maze_part);
    const Trial *played = is_played ? &trials.at[0] : NULL;
    json_object_set_new(exchange->answer, "bodies", bodies_json(exchange, bed, played));
    json_object_set_new(exchange->answer, "route", route_json(design));
    json_object_set_new(exchange->answer, "course", course_json(design, played));
    json_object_set_new(exchange->answer, "is_engraved", json_boolean(design->engraving.ends.count > 0));
    trials_free(&trials);
}
