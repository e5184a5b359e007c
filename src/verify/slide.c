/* The lid is moved in small steps, and at each its triangles are crossed with the body's. Nearly all of them
 * stay farther from the axis than any of the body that they pass, so only the rest are moved. */
#include "verify/slide.h"

#include <assert.h>

#include "base/number.h"
#include "verify/mesh_tree.h"

enum {
    WAY_STEP = 100,    /* microns; less than any wall is thick */
    CLICK_SLACK = 100, /* by which the lid may have to give more than was designed */
    SIDEWAYS_DIRECTIONS = 8,
};

static const double MM_PER_MICRON = 1.0 / MICRONS_PER_MM;

typedef struct {
    Vector corners[3];
} Facet;

/* In millimetres. */
typedef struct {
    const LidCourse *course;
    MeshTree body;
    LIST(Facet) lid;     /* turned over; only those that can reach the body */
    double z_per_micron; /* millimetres of the body's height, for a micron of the course's */
} Slide;

/* How the lid departs from a pose: it is pushed aside, or stretched. */
typedef struct {
    double x, y, swell;
} Strain;

/* ---- The triangles that matter ---- */

static double distance_from_axis(Vector a, Vector b) {
    const Vector along = {b.x - a.x, b.y - a.y, 0};
    const double length2 = vector_dot(along, along);
    const double share = length2 > 0 ? CLAMP(-vector_dot(a, along) / length2, 0, 1) : 0;
    return hypot(a.x + share * along.x, a.y + share * along.y);
}

/* A facet that surrounds the axis reaches it. Any other is nearest at an edge. */
static double least_radius(const Facet *facet) {
    double least = INFINITY;
    int left_turns = 0;
    for (int i = 0; i < 3; i++) {
        const Vector a = facet->corners[i];
        const Vector b = facet->corners[(i + 1) % 3];
        least = MIN(least, distance_from_axis(a, b));
        left_turns += vector_cross(a, b).z > 0 ? 1 : -1;
    }
    const bool surrounds_axis = abs(left_turns) == 3;
    return surrounds_axis ? 0 : least;
}

enum {
    SLABS = 4096
};

static int slab_at(double z, double height) {
    return (int)CLAMP(floor(z / height * SLABS), 0, SLABS);
}

/* For each slab of the body's height, how far from the axis the body reaches there or above. The caller frees
 * them. */
static double *reaches_above(const Mesh *body, double height) {
    const double scale = 1 / mesh_units_per_mm(body);
    double *reach = NEW(double, SLABS + 1);
    for (int i = 0; i < body->triangles.count; i++) {
        double top = 0, radius = 0;
        for (int corner = 0; corner < 3; corner++) {
            const Point3 p = body->vertices.at[body->triangles.at[i].v[corner]];
            top = MAX(top, p.z * scale);
            radius = MAX(radius, hypot(p.x, p.y) * scale);
        }
        const int slab = slab_at(top, height);
        reach[slab] = MAX(reach[slab], radius);
    }
    for (int slab = SLABS - 1; slab >= 0; slab--)
        reach[slab] = MAX(reach[slab], reach[slab + 1]);
    return reach;
}

static void take_reaching_facets(Slide *slide, const Mesh *body, const Mesh *lid, double height) {
    const double scale = 1 / mesh_units_per_mm(lid);
    const double closed_z = slide->course->way.at[0].z * slide->z_per_micron;
    double *reach = reaches_above(body, height);
    for (int i = 0; i < lid->triangles.count; i++) {
        Facet facet;
        double lowest = INFINITY;
        for (int corner = 0; corner < 3; corner++) {
            const Point3 p = lid->vertices.at[lid->triangles.at[i].v[corner]];
            facet.corners[corner] = vector_scale((Vector){p.x, -p.y, -p.z}, scale);
            lowest = MIN(lowest, closed_z + facet.corners[corner].z);
        }
        if (lowest <= height && least_radius(&facet) <= reach[slab_at(lowest, height)])
            PUSH(slide->lid, facet);
    }
    free(reach);
}

/* ---- Moving them ---- */

static Pose pose_along(Sweep sweep, double share) {
    return (Pose){sweep.from.degrees + (sweep.to.degrees - sweep.from.degrees) * share,
                  sweep.from.z + (int)lround((sweep.to.z - sweep.from.z) * share)};
}

/* Whether the lid passes through the body, and one point where it does. */
static bool touches(const Slide *slide, Pose pose, Strain strain, Vector *hit) {
    const double cosine = cos(pose.degrees * PI / 180);
    const double sine = sin(pose.degrees * PI / 180);
    for (int i = 0; i < slide->lid.count; i++) {
        Vector moved[3];
        for (int corner = 0; corner < 3; corner++) {
            const Vector p = slide->lid.at[i].corners[corner];
            const Vector q = vector_add(p, vector_scale(vector_unit((Vector){p.x, p.y, 0}), strain.swell));
            moved[corner] =
                (Vector){q.x * cosine - q.y * sine + strain.x, q.x * sine + q.y * cosine + strain.y,
                         q.z + pose.z * slide->z_per_micron};
        }
        if (mesh_tree_crosses(&slide->body, moved, hit))
            return true;
    }
    return false;
}

static Vector nub_at(const Slide *slide, Pose pose) {
    const double radius = slide->course->radius * MM_PER_MICRON;
    return (Vector){radius * cos(pose.degrees * PI / 180), radius * sin(pose.degrees * PI / 180),
                    (pose.z - slide->course->nub_depth) * slide->z_per_micron};
}

/* How many steps of at most that many microns a sweep takes. */
static int steps_along(const Slide *slide, Sweep sweep, int step) {
    const double turn = (sweep.to.degrees - sweep.from.degrees) * PI / 180;
    return 1 + (int)(hypot(turn * slide->course->radius, sweep.to.z - sweep.from.z) / step);
}

static bool touches_along(const Slide *slide, Sweep sweep, Strain strain, Vector *hit) {
    const int steps = steps_along(slide, sweep, WAY_STEP);
    for (int i = 0; i <= steps; i++) {
        if (touches(slide, pose_along(sweep, (double)i / steps), strain, hit))
            return true;
    }
    return false;
}

/* Whether the lid is clear anywhere along a wall, upright or pushed aside. A gap that would pass it is at
 * least as wide as its play, so that is the step. */
static bool has_gap(const Slide *slide, Sweep wall, Vector *place) {
    const int play = slide->course->play;
    const int steps = steps_along(slide, wall, play);
    for (int direction = 0; direction <= SIDEWAYS_DIRECTIONS; direction++) {
        const double angle = 2 * PI * direction / SIDEWAYS_DIRECTIONS + wall.from.degrees * PI / 180;
        const double push = direction == 0 ? 0 : play * MM_PER_MICRON;
        const Strain aside = {push * cos(angle), push * sin(angle), 0};
        for (int i = 0; i <= steps; i++) {
            const Pose pose = pose_along(wall, (double)i / steps);
            if (!touches(slide, pose, aside, place)) {
                *place = nub_at(slide, pose);
                return true;
            }
        }
    }
    return false;
}

static Verdict judge(const Slide *slide, Progress progress) {
    const LidCourse *course = slide->course;
    const Pose *way = course->way.at;
    const int moves = course->way.count - 1;
    Vector place;
    if (touches(slide, way[0], (Strain){0}, &place))
        return (Verdict){.cause = CAUSE_NO_ROOM, .place = place};
    const Strain giving = {.swell = (course->click + CLICK_SLACK) * MM_PER_MICRON};
    for (int i = 0; i < moves && progress_show(progress, "Sliding the lid", 100 * i / moves); i++) {
        if (touches_along(slide, (Sweep){way[i], way[i + 1]}, i == 0 ? giving : (Strain){0}, &place))
            return (Verdict){.cause = CAUSE_STOPPED, .place = place, .share_of_way = (double)i / moves};
    }
    const int walls = course->walls.count;
    for (int i = 0; i < walls && progress_show(progress, "Trying the walls", 100 * i / walls); i++) {
        if (has_gap(slide, course->walls.at[i], &place))
            return (Verdict){.cause = CAUSE_SKIPS_WALL, .place = place};
    }
    if (!touches_along(slide, (Sweep){way[0], way[1]}, (Strain){0}, &place))
        return (Verdict){.cause = CAUSE_NO_CLICK, .place = nub_at(slide, way[0])};
    return (Verdict){.cause = CAUSE_NONE};
}

Verdict slide_lid(const Mesh *body, const Mesh *lid, const LidCourse *course, Progress progress) {
    assert(course->way.count >= 2 && course->play > 0);
    const double height = MAX(mesh_bounds(body).high.z, 1) / mesh_units_per_mm(body);
    Slide slide = {.course = course, .body = mesh_tree_of(body), .z_per_micron = height / course->height};
    take_reaching_facets(&slide, body, lid, height);
    const Verdict verdict = judge(&slide, progress);
    bvh_free(&slide.body.bvh);
    free(slide.lid.at);
    return verdict;
}
