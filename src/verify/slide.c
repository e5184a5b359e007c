/* The lid is moved in small steps, and at each its triangles are crossed with the body's. Nearly all of them
 * stay farther from the axis than any of the body that they pass, so only the rest are moved. */
#include "verify/slide.h"

#include <assert.h>

#include "base/number.h"
#include "base/platform.h"
#include "geometry/bvh.h"

enum {
    WAY_STEP = 100,    /* microns; less than any wall is thick */
    CLICK_SLACK = 100, /* by which the lid may have to give more than was designed */
    SIDEWAYS_DIRECTIONS = 8,
    SWEEPS_PER_BATCH = 64,
};

typedef struct {
    Vector corners[3];
} Facet;

/* In the units of the body's mesh. */
typedef struct {
    const LidCourse *course;
    Bvh body;
    LIST(Facet) lid; /* turned over; only those that can reach the body */
    double per_micron, z_per_micron;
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
    double *reach = NEW(double, SLABS + 1);
    for (int i = 0; i < body->triangles.count; i++) {
        double top = 0, radius = 0;
        for (int corner = 0; corner < 3; corner++) {
            const Point3 p = body->vertices.at[body->triangles.at[i].v[corner]];
            top = MAX(top, p.z);
            radius = MAX(radius, hypot(p.x, p.y));
        }
        const int slab = slab_at(top, height);
        reach[slab] = MAX(reach[slab], radius);
    }
    for (int slab = SLABS - 1; slab >= 0; slab--)
        reach[slab] = MAX(reach[slab], reach[slab + 1]);
    return reach;
}

static void take_reaching_facets(Slide *slide, const Mesh *body, const Mesh *lid, double height) {
    const double scale = mesh_units_per_mm(body) / mesh_units_per_mm(lid);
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

/* A pose whose height need not be whole. */
typedef struct {
    double radians, z;
} Position;

static Position position_along(Sweep sweep, double share) {
    const double degrees = sweep.from.degrees + (sweep.to.degrees - sweep.from.degrees) * share;
    return (Position){degrees * PI / 180, sweep.from.z + (sweep.to.z - sweep.from.z) * share};
}

/* Whether the lid passes through the body, and one point where it does. */
static bool touches(const Slide *slide, Position position, Strain strain, Vector *hit) {
    const double cosine = cos(position.radians);
    const double sine = sin(position.radians);
    for (int i = 0; i < slide->lid.count; i++) {
        Vector moved[3];
        for (int corner = 0; corner < 3; corner++) {
            const Vector p = slide->lid.at[i].corners[corner];
            const Vector q = vector_add(p, vector_scale(vector_unit((Vector){p.x, p.y, 0}), strain.swell));
            moved[corner] =
                (Vector){q.x * cosine - q.y * sine + strain.x, q.x * sine + q.y * cosine + strain.y,
                         q.z + position.z * slide->z_per_micron};
        }
        if (bvh_crosses(&slide->body, moved, hit))
            return true;
    }
    return false;
}

static Vector nub_at(const Slide *slide, Position position) {
    const double radius = slide->course->radius * slide->per_micron;
    return (Vector){radius * cos(position.radians), radius * sin(position.radians),
                    (position.z - slide->course->nub_depth) * slide->z_per_micron};
}

/* How many steps of at most that many microns a sweep takes. */
static int steps_along(const Slide *slide, Sweep sweep, int step) {
    const double turn = (sweep.to.degrees - sweep.from.degrees) * PI / 180;
    return 1 + (int)(hypot(turn * slide->course->radius, sweep.to.z - sweep.from.z) / step);
}

static bool touches_along(const Slide *slide, Sweep sweep, Strain strain, Vector *hit) {
    const int steps = steps_along(slide, sweep, WAY_STEP);
    for (int i = 0; i <= steps; i++) {
        if (touches(slide, position_along(sweep, (double)i / steps), strain, hit))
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
        const double push = direction == 0 ? 0 : play * slide->per_micron;
        const Strain aside = {push * cos(angle), push * sin(angle), 0};
        for (int i = 0; i <= steps; i++) {
            const Position position = position_along(wall, (double)i / steps);
            if (!touches(slide, position, aside, place)) {
                *place = nub_at(slide, position);
                return true;
            }
        }
    }
    return false;
}

/* ---- The verdict ---- */

/* Sweeps are numbered through the moves of the way, and then through the walls. */
static Verdict try_sweep(const Slide *slide, int number) {
    const LidCourse *course = slide->course;
    const int moves = course->way.count - 1;
    Verdict verdict = {.cause = CAUSE_NONE};
    if (number >= moves) {
        if (has_gap(slide, course->walls.at[number - moves], &verdict.place))
            verdict.cause = CAUSE_SKIPS_WALL;
        return verdict;
    }
    const Sweep move = {course->way.at[number], course->way.at[number + 1]};
    const Strain giving = {.swell = number == 0 ? (course->click + CLICK_SLACK) * slide->per_micron : 0};
    if (touches_along(slide, move, giving, &verdict.place)) {
        verdict.cause = CAUSE_STOPPED;
        verdict.share_of_way = (double)number / moves;
    }
    return verdict;
}

/* Some sweeps that all cores share. */
typedef struct {
    const Slide *slide;
    int first;
    Verdict verdicts[SWEEPS_PER_BATCH];
} Batch;

static void try_in_batch(void *context, int index, bool on_caller) {
    (void)on_caller;
    Batch *batch = context;
    batch->verdicts[index] = try_sweep(batch->slide, batch->first + index);
}

/* The place is in the units of the body's mesh. */
static Verdict judge(const Slide *slide, Progress progress) {
    const LidCourse *course = slide->course;
    const Sweep click = {course->way.at[0], course->way.at[1]};
    const Position closed = position_along(click, 0);
    Vector hit;
    if (touches(slide, closed, (Strain){0}, &hit))
        return (Verdict){.cause = CAUSE_NO_ROOM, .place = hit};

    const int sweeps = course->way.count - 1 + course->walls.count;
    Batch batch = {.slide = slide};
    while (batch.first < sweeps && progress_show(progress, "Sliding the lid", 100 * batch.first / sweeps)) {
        const int count = MIN(SWEEPS_PER_BATCH, sweeps - batch.first);
        os_in_parallel(count, try_in_batch, &batch);
        for (int i = 0; i < count; i++) {
            if (!verdict_passes(&batch.verdicts[i]))
                return batch.verdicts[i];
        }
        batch.first += count;
    }
    if (!touches_along(slide, click, (Strain){0}, &hit))
        return (Verdict){.cause = CAUSE_NO_CLICK, .place = nub_at(slide, closed)};
    return (Verdict){.cause = CAUSE_NONE};
}

Verdict slide_lid(const Mesh *body, const Mesh *lid, const LidCourse *course, Progress progress) {
    assert(course->way.count >= 2 && course->play > 0);
    const double height = MAX(mesh_bounds(body).high.z, 1);
    Slide slide = {.course = course,
                   .body = bvh_of(body),
                   .per_micron = mesh_units_per_mm(body) / MICRONS_PER_MM,
                   .z_per_micron = height / course->height};
    take_reaching_facets(&slide, body, lid, height);
    Verdict verdict = judge(&slide, progress);
    verdict.place = vector_scale(verdict.place, 1 / mesh_units_per_mm(body));
    bvh_free(&slide.body);
    free(slide.lid.at);
    return verdict;
}
