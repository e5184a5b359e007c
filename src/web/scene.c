/* A built design as the page draws and plays it: its parts, and the way through the first.
 * Lengths go out as millimetres, in the coordinates of each part's own mesh. */
#include "base/number.h"
#include "design/colour_change.h"
#include "design/kind.h"
#include "design/steps.h"
#include "drawing/image.h"
#include "engine/reports/report.h"
#include "web/web.h"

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

/* The page gives the bottoms of cut letters a colour of their own, without which they are hard to read. */
enum {
    TINT_LETTERS = TINT_COUNT
};

/* `letter_depth` is 0 for a part with no letters in its underside. */
static int tint_of(const Mesh *mesh, const Triangle *triangle, int letter_depth) {
    const Point3 a = mesh->vertices.at[triangle->v[0]];
    const Point3 b = mesh->vertices.at[triangle->v[1]];
    const Point3 c = mesh->vertices.at[triangle->v[2]];
    const bool is_at_depth =
        letter_depth && a.z == letter_depth && b.z == letter_depth && c.z == letter_depth;
    const bool faces_down = (int64_t)(b.x - a.x) * (c.y - a.y) < (int64_t)(b.y - a.y) * (c.x - a.x);
    return is_at_depth && faces_down ? TINT_LETTERS : (int)triangle->tint;
}

/* Three 32-bit vertex numbers to a triangle, sorted by tint. "tints" says how many each colour has. */
static json_t *body_json(Exchange *exchange, const Mesh *mesh, Point2 at, const Engraving *engraving) {
    static const Colour letters = {255, 255, 255, 255};
    const int letter_depth = engraving->letters.ends.count ? engraving->depth : 0;
    Buffer corners = {0};
    json_t *tints = json_array();
    for (int tint = 0; tint <= TINT_LETTERS; tint++) {
        int count = 0;
        for (int i = 0; i < mesh->triangles.count; i++) {
            const Triangle *triangle = &mesh->triangles.at[i];
            if (tint_of(mesh, triangle, letter_depth) != tint)
                continue;
            buffer_add(&corners, triangle->v, sizeof triangle->v);
            count++;
        }
        const bool is_letters = tint == TINT_LETTERS;
        const Colour colour = is_letters ? letters : tint_colour((Tint)tint);
        json_array_append_new(tints, json_pack("{ss si sb}", "colour", colour_text(colour).text, "triangles",
                                               count, "is_letters", is_letters));
    }
    json_t *body = json_pack("{so s[oo] sb sb}", "tints", tints, "at", json_mm(at.x), json_mm(at.y),
                             "is_engraved", letter_depth > 0, "is_lengthwise", engraving->is_lengthwise);
    json_object_set_new(body, "vertices", attach_vertices(exchange, mesh));
    json_object_set_new(body, "corners", exchange_attach(exchange, corners.data, corners.size));
    buffer_free(&corners);
    return body;
}

/* Adds the parts of a bed, moved along X by `shift`. */
static void add_bodies(Exchange *exchange, const Plate *bed, int shift, const Part *lid, json_t *bodies) {
    for (int i = 0; i < bed->objects.count; i++) {
        const Part *part = bed->objects.at[i].part;
        const int toy = (int)(bed->objects.at[i].design - bed->designs);
        Point2 at = plate_place_by_first(bed, part);
        at.x += shift;
        Mesh scratch = {0};
        const Mesh *mesh = mesh_in_two_colours(&part->mesh, bed->print.colour_change, &scratch);
        json_t *body = body_json(exchange, mesh, at, &part->engraving);
        json_object_update_new(
            body, json_pack("{sb si ss}", "is_lid", lid && part == lid, "toy", toy, "part", part->role));
        json_array_append_new(bodies, body);
        mesh_free(&scratch);
    }
}

/* Of a set, the first bed. Of one toy all of them, side by side. `trial` is that of the first part, or NULL.
 */
static json_t *bodies_json(Exchange *exchange, const Job *job, const Trial *trial) {
    const double spacing = 1.1; /* of the first bed's width */
    const Part *lid =
        trial && trial->mover == MOVER_LID ? design_part(job->designs.at, trial->lid_part) : NULL;
    const int step = (int)(spacing * plate_size_mm(&job->beds.at[0]).x * MICRONS_PER_MM);
    json_t *bodies = json_array();
    for (int i = 0; i < (job->designs.count == 1 ? job->beds.count : 1); i++)
        add_bodies(exchange, &job->beds.at[i], i * step, lid, bodies);
    return bodies;
}

static json_t *route_json(const Design *design) {
    json_t *points = json_array();
    if (!design_has_maze(design) || !design_part(design, PART_MAZE))
        return points;
    Route route = design_route(design);
    for (int i = 0; i < route.count; i++)
        json_array_append_new(points, json_moved_point(route.at[i], design->parts.at[0].origin));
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
    return json_pack("{so s[iii]}", "centre", json_moved_point(centre, origin), "way", way.x, way.y, way.z);
}

/* Null if no ball runs in the first part. */
static json_t *course_json(const Design *design, const Trial *trial) {
    if (!trial || trial->mover != MOVER_BALL)
        return json_null();
    const BallCourse *course = &trial->ball;
    const Point3 origin = design->parts.at[0].origin;
    const Box bounds = mesh_bounds(&design->parts.at[0].mesh);
    const int port_width = course->ports.count > 0 ? course->ports.at[0].width : 0;
    return json_pack("{so so so so so so sb sb sb}", "ball", json_mm(design->recipe.ball), "start",
                     end_json(origin, course, false), "goal", end_json(origin, course, true), "low",
                     json_moved_point(bounds.low, (Point3){0}), "high",
                     json_moved_point(bounds.high, (Point3){0}), "cell_width", json_mm(port_width), "has_lid",
                     course->covers.count > 0, "has_ports", course->ports.count > 0, "is_turned",
                     design_kind(design)->tilting == TILTING_FREE);
}

void add_model(Exchange *exchange, const Job *job) {
    const Design *design = job->designs.at;
    Trials trials = {0};
    if (design_kind(design)->trials)
        design_kind(design)->trials(design, &trials);
    const bool is_played = trials.count > 0 && design_part(design, trials.at[0].maze_part);
    const Trial *played = is_played ? &trials.at[0] : NULL;
    json_object_set_new(exchange->answer, "bodies", bodies_json(exchange, job, played));
    json_object_set_new(exchange->answer, "route", route_json(design));
    json_object_set_new(exchange->answer, "course", course_json(design, played));
    trials_free(&trials);
}
