/* A breadth-first search. Space is cut into voxels as wide as the ball's radius, and each keeps the first
 * spot in it that the ball reaches. From each spot the ball slides along the maze's six axis directions, into
 * the next voxel or until it is stopped, which finds the openings that the design does not have. From the
 * centre of a cell it is also aimed through each door, so that no tight turn depends on how the voxels happen
 * to lie. Nearly all of the work is in the slides, so all cores share them. */
#include "verify/flood.h"

#include <assert.h>

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/platform.h"

/* A shorter slide leaves no spot. It has only taken up the ball's play in a passage. */
static const double LEAST_VOXELS_MOVED = 0.7;

enum {
    NONE = -1,
    SLIDES_PER_BATCH = 20000,
    SLIDES_PER_TASK = 64
};

/* A place that the ball's centre has reached. */
typedef struct {
    Vector at;
    int cell;         /* whose centre it is at, or NONE */
    Breach breach;    /* the first designed surface that it passed on its way here */
    Vector breach_at; /* where it did */
} Spot;

typedef struct {
    int spot, cell; /* that lie in it, or NONE */
} Voxel;

typedef struct {
    Vector from;
    Vector direction; /* along an axis, unless the end is to be at a cell */
    int neighbour;    /* the spot that the next voxel in that direction already has, or NONE */
    const Side *door; /* that it is aimed through, if the end is to be at a cell */
    Spot end;
} Slide;

typedef struct {
    const Ball *ball;
    /* It lies in the middle of a voxel, so that a narrow passage from there takes a single row of them. */
    Vector start;
    double voxel_size;
    Mesher numbers; /* a hash table, which numbers the voxels as it would vertices */
    LIST(Voxel) voxels;
    LIST(Spot) spots;   /* the queue */
    LIST(Slide) slides; /* the batch that is being run */
    int cells_reached;
    Reach reach;
} Flood;

static int slab_along(const Flood *flood, Vector at, Vector direction) {
    return (int)floor(vector_dot(vector_between(flood->start, at), direction) / flood->voxel_size + 0.5);
}

/* Valid until the next call. */
static Voxel *voxel_at(Flood *flood, Vector at) {
    const Vector *axes = flood->ball->placement.axes;
    const Point3 index = {slab_along(flood, at, axes[0]), slab_along(flood, at, axes[1]),
                          slab_along(flood, at, axes[2])};
    const int number = mesher_vertex(&flood->numbers, index);
    if (number == flood->voxels.count)
        PUSH(flood->voxels, (Voxel){NONE, NONE});
    return &flood->voxels.at[number];
}

/* ---- Slides ---- */

/* The designed surface, if any, that the straight line between two points of the copy passes through. */
static Breach breach_between(const Ball *ball, Vector from, Vector to, Vector *breach_at) {
    const Placement *placement = &ball->placement;
    const Vector end = placement_to_blueprint(placement, to);
    Vector hit;
    if (!mesh_tree_crosses(&ball->blueprint->tree,
                           (Vector[]){placement_to_blueprint(placement, from), end, end}, &hit))
        return BREACH_NONE;
    *breach_at = placement_to_copy(placement, hit);
    return blueprint_is_floor(ball->blueprint, hit) ? BREACH_FLOOR : BREACH_WALL;
}

static double voxels_moved(const Flood *flood, const Slide *slide) {
    return vector_length(vector_between(slide->from, slide->end.at)) / flood->voxel_size;
}

/* The ball goes on until it is well into the next slab of voxels, or has been pushed far aside. */
static void slide_along_axis(const Flood *flood, Slide *slide) {
    const double most_voxels_moved = 1.5;
    Spot *end = &slide->end;
    Vector unused;
    /* A voxel that is reached already is of interest only if a wall should lie on the way there. */
    if (slide->neighbour != NONE &&
        !breach_between(flood->ball, slide->from, flood->spots.at[slide->neighbour].at, &unused))
        return;
    const int first_slab = slab_along(flood, slide->from, slide->direction);
    while (voxels_moved(flood, slide) < most_voxels_moved) {
        const Vector before = end->at;
        if (!ball_step(flood->ball, slide->direction, &end->at))
            return;
        if (end->breach == BREACH_NONE)
            end->breach = breach_between(flood->ball, before, end->at, &end->breach_at);
        if (slab_along(flood, end->at, slide->direction) != first_slab &&
            voxels_moved(flood, slide) > LEAST_VOXELS_MOVED)
            return;
    }
}

/* A door that is off the straight line pushes the ball aside, so it is aimed a second time. */
static void slide_to_cell(const Ball *ball, const Side *door, Spot *end) {
    if (door->is_bent)
        ball_advance(ball, ball_place(ball, door->bend), &end->at);
    const Vector aim = ball_cell_place(ball, end->cell);
    for (int tries = 0; tries < 2; tries++) {
        ball_advance(ball, aim, &end->at);
        if (ball_is_near(ball, end->at, aim))
            return;
    }
    end->cell = NONE;
}

static void run_slides(void *context, int task, bool on_caller) {
    (void)on_caller;
    const Flood *flood = context;
    for (int i = task * SLIDES_PER_TASK; i < MIN((task + 1) * SLIDES_PER_TASK, flood->slides.count); i++) {
        Slide *slide = &flood->slides.at[i];
        if (slide->end.cell == NONE)
            slide_along_axis(flood, slide);
        else
            slide_to_cell(flood->ball, slide->door, &slide->end);
    }
}

/* ---- The queue ---- */

/* The place to tell is where the ball passed the designed surface, if it did. */
static Verdict astray(Cause cause, Spot spot) {
    return (Verdict){.cause = cause, .place = spot.breach ? spot.breach_at : spot.at, .breach = spot.breach};
}

/* The search ends in a port, short of the open air. */
static void plan_slides(Flood *flood, Spot spot) {
    const Ball *ball = flood->ball;
    const BallCourse *course = ball->blueprint->course;
    const Vector designed = placement_to_blueprint(&ball->placement, spot.at);
    if (blueprint_is_in_port(ball->blueprint, designed))
        return;
    if (blueprint_depth(ball->blueprint, designed) < 0) {
        flood->reach.escape = astray(CAUSE_ESCAPES, spot);
        return;
    }
    Slide slide = {.from = spot.at, .end = spot};
    slide.end.cell = NONE;
    for (int i = 0; i < 2 * COUNT_OF(ball->placement.axes); i++) {
        slide.direction = vector_scale(ball->placement.axes[i / 2], i % 2 ? -1 : 1);
        slide.neighbour =
            voxel_at(flood, vector_add(spot.at, vector_scale(slide.direction, flood->voxel_size)))->spot;
        PUSH(flood->slides, slide);
    }
    for (int i = 0; spot.cell != NONE && i < course->cells.at[spot.cell].side_count; i++) {
        const Side *side = &course->sides.at[course->cells.at[spot.cell].first_side + i];
        slide.door = side;
        slide.end.cell = side->neighbour;
        if (side->is_open && !flood->reach.is_cell_reached[side->neighbour])
            PUSH(flood->slides, slide);
    }
}

/* Queues a spot if it is the first in its voxel, or the first at its cell. */
static void add_spot(Flood *flood, Spot spot) {
    Voxel *voxel = voxel_at(flood, spot.at);
    const int cell = spot.cell != NONE ? spot.cell : voxel->cell;
    const bool is_new_cell = cell != NONE && !flood->reach.is_cell_reached[cell];
    if (!is_new_cell && voxel->spot != NONE)
        return;
    voxel->spot = flood->spots.count;
    spot.cell = is_new_cell ? cell : NONE;
    PUSH(flood->spots, spot);
    if (is_new_cell) {
        flood->reach.is_cell_reached[cell] = true;
        flood->cells_reached++;
    }
}

static void take_slide(Flood *flood, const Slide *slide) {
    const Breach breach = slide->end.breach;
    if (breach != BREACH_NONE && verdict_passes(&flood->reach.breach))
        flood->reach.breach = astray(breach == BREACH_FLOOR ? CAUSE_SINKS : CAUSE_SKIPS_WALL, slide->end);
    if (voxels_moved(flood, slide) > LEAST_VOXELS_MOVED)
        add_spot(flood, slide->end);
}

/* No recipe has a channel of more than six radii. For a ball that is smaller still, the voxels keep their
 * size, and the search its cost. */
static double voxel_size_for(const Ball *ball) {
    const double most_radii = 6;
    const double channel = (double)ball->blueprint->course->channel / MICRONS_PER_MM;
    return MAX(ball->radius, channel * placement_greatest_scale(&ball->placement) / most_radii);
}

Reach flood_from(const Ball *ball, Vector start, Progress progress) {
    assert(ball->radius > 0);
    const BallCourse *course = ball->blueprint->course;
    Mesh voxel_indices = {0};
    Flood flood = {.ball = ball,
                   .start = start,
                   .voxel_size = voxel_size_for(ball),
                   .numbers = {.mesh = &voxel_indices},
                   .reach = {.is_cell_reached = NEW(bool, course->cells.count)}};
    for (int cell = 0; cell < course->cells.count; cell++)
        voxel_at(&flood, ball_cell_place(ball, cell))->cell = cell;
    add_spot(&flood, (Spot){.at = start, .cell = course->start});
    int next = 0;
    while (next < flood.spots.count && verdict_passes(&flood.reach.escape) &&
           progress_show(progress, "Rolling the ball", 100 * flood.cells_reached / course->cells.count)) {
        flood.slides.count = 0;
        while (next < flood.spots.count && flood.slides.count < SLIDES_PER_BATCH)
            plan_slides(&flood, flood.spots.at[next++]);
        os_in_parallel(divide_rounding_up(flood.slides.count, SLIDES_PER_TASK), run_slides, &flood);
        for (int i = 0; i < flood.slides.count; i++)
            take_slide(&flood, &flood.slides.at[i]);
    }
    mesher_finish(&flood.numbers);
    mesh_free(&voxel_indices);
    free(flood.voxels.at);
    free(flood.spots.at);
    free(flood.slides.at);
    return flood.reach;
}
