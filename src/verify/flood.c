/* A breadth-first search. Space is cut into voxels as wide as the ball's radius, and each keeps the first
 * spot in it that the ball reaches. From each spot the ball slides along the maze's six axis directions, into
 * the next voxel or until it is stopped, which finds the openings that the design does not have. From the
 * centre of a cell it is also aimed through each door, so that no tight turn depends on how the voxels happen
 * to lie.
 *
 * Nearly all of the work is in the slides, so all cores share them. */
#include "verify/flood.h"

#include <assert.h>

#include "base/number.h"
#include "base/platform.h"

static const Point3 HEADINGS[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

/* ---- Voxels ---- */

/* The start is in the middle of one, so that a narrow passage from there takes a single row of them. */
static Point3 voxel_of(const Flood *flood, Vector at) {
    const Vector *axes = flood->ball->placement.axes;
    const Vector offset = vector_between(flood->origin, at);
    const Vector index = vector_scale(offset, 1 / flood->voxel_size);
    return (Point3){(int)floor(vector_dot(index, axes[0]) + 0.5),
                    (int)floor(vector_dot(index, axes[1]) + 0.5),
                    (int)floor(vector_dot(index, axes[2]) + 0.5)};
}

static int voxel_number(Flood *flood, Point3 voxel) {
    const int number = mesher_vertex(&flood->voxels, voxel);
    if (number == flood->spot_in_voxel.count) {
        PUSH(flood->spot_in_voxel, NO_SPOT);
        PUSH(flood->cell_in_voxel, NOT_A_CELL);
    }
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
    Vector from;
    Point3 heading; /* along an axis, */
    int aim;        /* or else to this cell */
    int neighbour;  /* the spot that the next voxel along the axis already has, or NO_SPOT */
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
    STEPS_PER_LEG = 6 /* so few that the straight line between a leg's ends cuts no corner */
};

/* A shorter slide leaves no spot. It has only taken up the ball's play in a passage. */
static bool has_come_far(const Flood *flood, const Slide *slide) {
    const double least_voxels = 0.7;
    return vector_length(vector_between(slide->from, slide->end.at)) > least_voxels * flood->voxel_size;
}

static int slab_along(const Flood *flood, Vector at, Point3 heading) {
    const Point3 voxel = voxel_of(flood, at);
    return voxel.x * heading.x + voxel.y * heading.y + voxel.z * heading.z;
}

/* Takes one step, and tells whether to take another. */
static bool step_on(const Flood *flood, Slide *slide) {
    const double furthest_voxels = 1.5;
    const Ball *ball = flood->ball;
    Vector *at = &slide->end.at;
    if (slide->aim != NOT_A_CELL) {
        const Vector aim = ball_cell_place(ball, slide->aim);
        const double before = vector_length(vector_between(*at, aim));
        return ball_step(ball, vector_unit(vector_between(*at, aim)), at) && before > 0.3 * ball->radius &&
               vector_length(vector_between(*at, aim)) < before - 0.001 * ball->radius;
    }
    if (!ball_step(ball, placement_turn(&ball->placement, point_vector(slide->heading)), at) ||
        vector_length(vector_between(slide->from, *at)) > furthest_voxels * flood->voxel_size)
        return false;
    return !has_come_far(flood, slide) ||
           slab_along(flood, *at, slide->heading) == slab_along(flood, slide->from, slide->heading);
}

static void run_slide(const Flood *flood, Slide *slide) {
    Spot *end = &slide->end;
    Vector unused;
    /* A voxel that is reached already is of interest only if a wall should lie on the way there. */
    if (slide->neighbour != NO_SPOT &&
        breach_between(flood->ball, slide->from, flood->spots.at[slide->neighbour].at, &unused) ==
            BREACH_NONE)
        return;
    bool goes_on = true;
    while (goes_on) {
        const Vector leg_start = end->at;
        for (int i = 0; i < STEPS_PER_LEG && goes_on; i++)
            goes_on = step_on(flood, slide);
        if (end->breach == BREACH_NONE && vector_length(vector_between(leg_start, end->at)) > 0)
            end->breach = breach_between(flood->ball, leg_start, end->at, &end->breach_at);
    }
}

static void run_slides(void *context, int task, bool on_caller) {
    (void)on_caller;
    const Batch *batch = context;
    for (int i = task * SLIDES_PER_TASK; i < MIN((task + 1) * SLIDES_PER_TASK, batch->slides.count); i++)
        run_slide(batch->flood, &batch->slides.at[i]);
}

/* ---- The queue ---- */

static void plan_slides(Flood *flood, int index, Batch *batch) {
    const Blueprint *blueprint = flood->ball->blueprint;
    const Spot spot = flood->spots.at[index];
    const Vector designed = placement_to_blueprint(&flood->ball->placement, spot.at);
    if (is_in_a_port(blueprint, designed))
        return;
    if (blueprint_depth(blueprint, designed) < 0) {
        flood->escape = index;
        return;
    }
    const Point3 voxel = voxel_of(flood, spot.at);
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        PUSH(batch->slides,
             (Slide){spot.at, HEADINGS[i], NOT_A_CELL, spot_beside(flood, voxel, HEADINGS[i]), spot});
    if (spot.cell == NOT_A_CELL)
        return;
    const CourseCell *cell = &blueprint->course->cells.at[spot.cell];
    for (int i = cell->first_side; i < cell->first_side + cell->side_count; i++) {
        const Side *side = &blueprint->course->sides.at[i];
        if (side->is_open && !flood->is_cell_reached[side->neighbour])
            PUSH(batch->slides,
                 (Slide){.from = spot.at, .aim = side->neighbour, .neighbour = NO_SPOT, .end = spot});
    }
}

/* Queues a spot if it is the first in its voxel, or the first at its cell. */
static void add_spot(Flood *flood, Spot spot) {
    const int voxel = voxel_number(flood, voxel_of(flood, spot.at));
    const bool is_new_voxel = flood->spot_in_voxel.at[voxel] == NO_SPOT;
    if (spot.cell == NOT_A_CELL)
        spot.cell = flood->cell_in_voxel.at[voxel];
    if (spot.cell != NOT_A_CELL && flood->is_cell_reached[spot.cell])
        spot.cell = NOT_A_CELL;
    if (is_new_voxel)
        flood->spot_in_voxel.at[voxel] = flood->spots.count;
    if (spot.cell != NOT_A_CELL) {
        flood->is_cell_reached[spot.cell] = true;
        flood->cells_reached++;
    }
    if (is_new_voxel || spot.cell != NOT_A_CELL)
        PUSH(flood->spots, spot);
}

static void take_slide(Flood *flood, const Slide *slide) {
    const Ball *ball = flood->ball;
    Spot end = slide->end;
    const bool has_arrived =
        slide->aim != NOT_A_CELL && ball_is_near(ball, end.at, ball_cell_place(ball, slide->aim));
    end.cell = has_arrived ? slide->aim : NOT_A_CELL;
    if (flood->breach.breach == BREACH_NONE)
        flood->breach = end;
    if (has_come_far(flood, slide))
        add_spot(flood, end);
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
    const BallCourse *course = ball->blueprint->course;
    *flood = (Flood){.ball = ball,
                     .escape = NO_SPOT,
                     .is_cell_reached = NEW(bool, course->cells.count),
                     .origin = start,
                     .voxel_size = voxel_size_for(ball)};
    flood->voxels.mesh = &flood->voxel_points;
    for (int cell = 0; cell < course->cells.count; cell++) {
        const int voxel = voxel_number(flood, voxel_of(flood, ball_cell_place(ball, cell)));
        flood->cell_in_voxel.at[voxel] = cell;
    }
    add_spot(flood, (Spot){.at = start, .cell = course->start});
}

void flood_fill(Flood *flood, const Ball *ball, Vector start, Progress progress) {
    assert(ball->radius > 0);
    begin(flood, ball, start);
    Batch batch = {.flood = flood};
    int next = 0;
    while (next < flood->spots.count && flood->escape == NO_SPOT) {
        const int percent = 100 * flood->cells_reached / ball->blueprint->course->cells.count;
        if (!progress_show(progress, "Rolling the ball", percent))
            break;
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
    free(flood->cell_in_voxel.at);
    free(flood->is_cell_reached);
    free(flood->spots.at);
}
