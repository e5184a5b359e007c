/* A breadth-first search. Space is cut into voxels as wide as the ball's radius, and each keeps the first
 * spot in it that the ball reaches. From each spot the ball slides along the maze's six axis directions, into
 * the next voxel or until it is stopped. Nearly all of the work is in the slides, so all cores share them. */
#include "verify/flood.h"

#include <assert.h>

#include "base/number.h"
#include "base/platform.h"

static const Point3 HEADINGS[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

/* ---- Voxels ---- */

/* The start is in the middle of one, so that a narrow passage from there takes a single row of them. */
static Point3 voxel_of(const Flood *flood, Vector at) {
    const Vector *axes = flood->ball->placement.axes;
    const Vector offset = vector_between(flood->spots.at[0].at, at);
    const Vector index = vector_scale(offset, 1 / flood->voxel_size);
    return (Point3){(int)floor(vector_dot(index, axes[0]) + 0.5),
                    (int)floor(vector_dot(index, axes[1]) + 0.5),
                    (int)floor(vector_dot(index, axes[2]) + 0.5)};
}

static int voxel_number(Flood *flood, Point3 voxel) {
    const int number = mesher_vertex(&flood->voxels, voxel);
    if (number == flood->spot_in_voxel.count)
        PUSH(flood->spot_in_voxel, NO_SPOT);
    return number;
}

static int spot_beside(Flood *flood, Point3 voxel, Point3 offset) {
    const int number =
        voxel_number(flood, (Point3){voxel.x + offset.x, voxel.y + offset.y, voxel.z + offset.z});
    return flood->spot_in_voxel.at[number];
}

int flood_spot_near(Flood *flood, Vector point) {
    const Point3 middle = voxel_of(flood, point);
    double least = sqrt(3) * flood->voxel_size;
    int nearest = NO_SPOT;
    for (int i = 0; i < 3 * 3 * 3; i++) {
        const int spot = spot_beside(flood, middle, (Point3){i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1});
        if (spot == NO_SPOT)
            continue;
        const double distance = vector_length(vector_between(point, flood->spots.at[spot].at));
        if (distance < least) {
            least = distance;
            nearest = spot;
        }
    }
    return nearest;
}

/* ---- What the design has on the way ---- */

/* The designed surface, if any, that the straight line between two points of the copy passes through. */
static Breach breach_between(const Ball *ball, Vector from, Vector to, Vector *breach_at) {
    const Blueprint *blueprint = ball->blueprint;
    Vector hit;
    if (!blueprint_crosses(blueprint, placement_to_blueprint(&ball->placement, from),
                           placement_to_blueprint(&ball->placement, to), &hit))
        return BREACH_NONE;
    *breach_at = placement_to_copy(&ball->placement, hit);

    const double rounding = 0.001;
    const Planes *floors = &blueprint->course->floors;
    for (int i = 0; i < floors->count; i++) {
        if (blueprint_height_over(blueprint, floors->at[i], hit) > rounding)
            return BREACH_WALL;
    }
    return floors->count > 0 ? BREACH_FLOOR : BREACH_WALL;
}

/* Whether the ball has left a cell for its port. The search ends there, short of the open air. */
static bool is_in_a_port(const Blueprint *blueprint, Vector designed) {
    const BallCourse *course = blueprint->course;
    for (int i = 0; i < course->ports.count; i++) {
        const Port *port = &course->ports.at[i];
        const Vector way = point_vector(port->way);
        const Vector offset = vector_between(blueprint_point(blueprint, port->centre), designed);
        const double out = vector_dot(offset, way) * MICRONS_PER_MM;
        const double aside = vector_length(vector_cross(offset, way)) * MICRONS_PER_MM;
        if (out > course->channel / 2.0 && aside < port->width / 2.0)
            return true;
    }
    return false;
}

/* ---- Slides ---- */

typedef struct {
    int from;      /* a spot */
    int neighbour; /* the spot that the next voxel already has, or NO_SPOT */
    Point3 heading;
    Spot end;
} Slide;

/* The slides from some spots of the queue. */
typedef struct {
    const Flood *flood;
    LIST(Slide) slides;
} Batch;

enum {
    SPOTS_PER_BATCH = 4096,
    SLIDES_PER_TASK = 64,
    STEPS_PER_LEG = 6
};

static int slab_along(Point3 voxel, Point3 heading) {
    return voxel.x * heading.x + voxel.y * heading.y + voxel.z * heading.z;
}

/* The ball goes on until it is in the next slab of voxels, however far it is pushed aside. */
static void run_slide(const Flood *flood, Slide *slide) {
    const Ball *ball = flood->ball;
    const Vector from = flood->spots.at[slide->from].at;
    Spot *end = &slide->end;
    Vector unused;
    /* A neighbour that is reached is of interest only if a wall should lie between the two. */
    if (slide->neighbour != NO_SPOT &&
        !breach_between(ball, from, flood->spots.at[slide->neighbour].at, &unused))
        return;

    const Vector direction = placement_turn(&ball->placement, point_vector(slide->heading));
    const int first_slab = slab_along(voxel_of(flood, from), slide->heading);
    bool goes_on = true;
    while (goes_on) {
        /* A leg is short enough that the straight line between its ends cuts no corner. */
        const Vector leg_start = end->at;
        for (int i = 0; i < STEPS_PER_LEG && goes_on; i++) {
            if (ball_step(ball, direction, &end->at)) {
                goes_on = slab_along(voxel_of(flood, end->at), slide->heading) == first_slab;
            } else {
                goes_on = false;
                end->is_passage_end = vector_length(vector_between(from, end->at)) > flood->voxel_size / 2;
            }
        }
        if (end->breach == BREACH_NONE && vector_length(vector_between(leg_start, end->at)) > 0)
            end->breach = breach_between(ball, leg_start, end->at, &end->breach_at);
    }
}

static void run_slides(void *context, int task, bool on_caller) {
    (void)on_caller;
    const Batch *batch = context;
    for (int i = task * SLIDES_PER_TASK; i < MIN((task + 1) * SLIDES_PER_TASK, batch->slides.count); i++)
        run_slide(batch->flood, &batch->slides.at[i]);
}

/* ---- The queue ---- */

static void plan_slides(Flood *flood, int from, Batch *batch) {
    const Ball *ball = flood->ball;
    Spot spot = flood->spots.at[from];
    const Vector designed = placement_to_blueprint(&ball->placement, spot.at);
    if (is_in_a_port(ball->blueprint, designed))
        return;
    if (blueprint_depth(ball->blueprint, designed) < 0) {
        flood->escape = from;
        return;
    }
    spot.is_passage_end = false;
    const Point3 voxel = voxel_of(flood, spot.at);
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        PUSH(batch->slides, (Slide){from, spot_beside(flood, voxel, HEADINGS[i]), HEADINGS[i], spot});
}

/* The ball may have to be right at the end of a passage to get round its corner. So that spot is searched
 * from as well, though its voxel has one, unless it was reached from another such end. */
static void take_slide(Flood *flood, const Slide *slide) {
    Spot end = slide->end;
    if (flood->breach.breach == BREACH_NONE)
        flood->breach = end;
    const int voxel = voxel_number(flood, voxel_of(flood, end.at));
    if (flood->spot_in_voxel.at[voxel] == NO_SPOT) {
        flood->spot_in_voxel.at[voxel] = flood->spots.count;
        flood->cell_voxels_reached += voxel < flood->cell_voxels;
        end.is_passage_end = false;
        PUSH(flood->spots, end);
    } else if (end.is_passage_end && !flood->spots.at[slide->from].is_passage_end) {
        PUSH(flood->spots, end);
    }
}

/* No recipe has a channel of more than six radii. For a ball that is smaller still, the voxels keep their
 * size, and the search its cost. */
static double voxel_size_for(const Ball *ball) {
    const double per_radius = 1;
    const double most_across_channel = 6;
    const double channel = (double)ball->blueprint->course->channel / MICRONS_PER_MM;
    return MAX(per_radius * ball->radius,
               channel * placement_greatest_scale(&ball->placement) / most_across_channel);
}

static void begin(Flood *flood, const Ball *ball, Vector start) {
    *flood = (Flood){.ball = ball, .voxel_size = voxel_size_for(ball), .escape = NO_SPOT};
    flood->voxels.mesh = &flood->voxel_points;
    PUSH(flood->spots, (Spot){.at = start});
    const int first_voxel = voxel_number(flood, voxel_of(flood, start));
    flood->spot_in_voxel.at[first_voxel] = 0;
    const Places *cells = &ball->blueprint->course->cells;
    for (int i = 0; i < cells->count; i++)
        voxel_number(flood, voxel_of(flood, ball_place(ball, cells->at[i])));
    flood->cell_voxels = flood->spot_in_voxel.count;
}

void flood_fill(Flood *flood, const Ball *ball, Vector start, Progress progress) {
    assert(ball->radius > 0);
    begin(flood, ball, start);
    Batch batch = {.flood = flood};
    int next = 0;
    while (
        next < flood->spots.count && flood->escape == NO_SPOT &&
        progress_show(progress, "Rolling the ball", 100 * flood->cell_voxels_reached / flood->cell_voxels)) {
        const int last = MIN(next + SPOTS_PER_BATCH, flood->spots.count);
        batch.slides.count = 0;
        while (next < last && flood->escape == NO_SPOT)
            plan_slides(flood, next++, &batch);
        os_in_parallel((batch.slides.count + SLIDES_PER_TASK - 1) / SLIDES_PER_TASK, run_slides, &batch);
        for (int i = 0; i < batch.slides.count; i++)
            take_slide(flood, &batch.slides.at[i]);
    }
    free(batch.slides.at);
}

void flood_free(Flood *flood) {
    mesher_finish(&flood->voxels);
    mesh_free(&flood->voxel_points);
    free(flood->spot_in_voxel.at);
    free(flood->spots.at);
}
