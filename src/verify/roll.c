/* Floods the maze from the start, and holds what the ball reached against its course. */
#include "verify/roll.h"

#include <assert.h>
#include <math.h>

#include "verify/flood.h"

static Verdict stopped(const Ball *ball, Cause cause, Vector at, Vector direction) {
    const double a_little = 0.3; /* radii */
    const Vector ahead = vector_add(at, vector_scale(direction, a_little * ball->radius));
    return (Verdict){.cause = cause, .place = at, .ahead = ahead};
}

/* For a ball that the flood did not bring to the goal: finds where it is stopped on the route. */
static Verdict follow_route(const Ball *ball, Vector at) {
    const BallCourse *course = ball->blueprint->course;
    for (int next = 1; next < course->route.count; next++) {
        const Vector aim = ball_place(ball, course->route.at[next]);
        if (ball_advance(ball, aim, &at))
            continue;
        Verdict verdict = stopped(ball, CAUSE_STOPPED, at, vector_unit(vector_between(at, aim)));
        verdict.share_of_way = (double)(next - 1) / (course->route.count - 1);
        return verdict;
    }
    return (Verdict){.cause = CAUSE_NONE};
}

/* Whether a ball that leaves sideways is stopped only by another object on the bed, such as the toy's own
 * caps. `bound` is a point on the side of the maze's bounds that it leaves by. */
static bool meets_neighbour(const Ball *ball, Vector at, Vector way, Vector bound) {
    const double least_gap_mm = 1.5; /* between two objects */
    const bool is_sideways = fabs(way.z) < 0.5;
    Contact contact;
    if (!is_sideways || !ball->surface.nearest(ball->surface.solid, at, 2 * ball->radius, &contact))
        return false;
    const Vector touched = vector_add(at, vector_scale(contact.away, -contact.gap));
    return vector_dot(vector_between(bound, touched), way) > least_gap_mm;
}

/* The whole ball must get clear of the maze's bounds, since something may lie over the hole. */
static Verdict leave_by(const Ball *ball, const Port *port) {
    const Placement *placement = &ball->placement;
    const Vector way = placement_turn(placement, point_vector(port->way));
    const Vector low = placement_to_copy(placement, ball->blueprint->low);
    const Vector high = placement_to_copy(placement, ball->blueprint->high);
    Vector at = ball_place(ball, port->centre);
    const bool has_room = ball_settle(ball, &at);
    const double to_bounds =
        MAX(vector_dot(vector_between(at, low), way), vector_dot(vector_between(at, high), way));
    const Vector outside = vector_add(at, vector_scale(way, to_bounds + 2 * ball->radius));
    const Vector bound = vector_add(at, vector_scale(way, to_bounds));
    if (has_room && (ball_advance(ball, outside, &at) || meets_neighbour(ball, at, way, bound)))
        return (Verdict){.cause = CAUSE_NONE};
    return stopped(ball, port->is_exit ? CAUSE_NO_WAY_OUT : CAUSE_NO_WAY_IN, at, way);
}

/* The flood notices when the ball's centre passes through designed plastic. But a wall may have a window just
 * where the centre would pass, so the ball is also aimed straight at each. It may glance round the end of a
 * short wall, and so it has passed through only if it comes by a `place` where the design has no room for it.
 */
static bool passes_wall(const Ball *ball, int cell, int neighbour, Vector *place) {
    const double far_too_tight = 0.75 * ball->radius / placement_greatest_scale(&ball->placement);
    const Vector to = ball_cell_place(ball, neighbour);
    Vector at = ball_cell_place(ball, cell);
    const Vector way = vector_unit(vector_between(at, to));
    if (!ball_settle(ball, &at))
        return false;
    while (vector_dot(vector_between(at, to), way) > 0 && ball_step(ball, way, &at)) {
        Vector surface;
        if (mesh_tree_nearest(&ball->blueprint->tree, placement_to_blueprint(&ball->placement, at),
                              far_too_tight, &surface)) {
            *place = at;
            return ball_advance(ball, to, &at);
        }
    }
    return false;
}

/* Counts the cells that the ball has not reached, and tries the walls of the others. */
static Verdict judge_cells(const Ball *ball, const Reach *reach) {
    const BallCourse *course = ball->blueprint->course;
    Verdict verdict = {.cause = CAUSE_NONE};
    for (int cell = 0; cell < course->cells.count; cell++) {
        const CourseCell *own = &course->cells.at[cell];
        if (!reach->is_cell_reached[cell]) {
            verdict.cells_out_of_reach += own->side_count > 0;
            continue;
        }
        for (int i = own->first_side; i < own->first_side + own->side_count; i++) {
            const Side *side = &course->sides.at[i];
            Vector place;
            if (!side->is_open && side->neighbour > cell && passes_wall(ball, cell, side->neighbour, &place))
                return (Verdict){.cause = CAUSE_SKIPS_WALL, .place = place, .breach = BREACH_WALL};
        }
    }
    return verdict;
}

static Verdict judge(const Ball *ball, Vector start, const Reach *reach) {
    const BallCourse *course = ball->blueprint->course;
    Verdict verdict = reach->escape;
    if (verdict_passes(&verdict) && !reach->is_cell_reached[course->goal])
        verdict = follow_route(ball, start);
    for (int i = 0; i < course->ports.count && verdict_passes(&verdict); i++)
        verdict = leave_by(ball, &course->ports.at[i]);
    if (verdict_passes(&verdict))
        verdict = reach->breach;
    return verdict_passes(&verdict) ? judge_cells(ball, reach) : verdict;
}

/* Whether the ball settles near the start, and in the air. */
static bool find_room_at(const Ball *ball, Vector start, Vector *at) {
    *at = start;
    if (placement_least_scale(&ball->placement) <= 0 || !ball_settle(ball, at) ||
        !ball_is_near(ball, *at, start))
        return false;
    return !ball->surface.contains || !ball->surface.contains(ball->surface.solid, *at);
}

Verdict roll_ball(const Ball *ball, Progress progress) {
    const Vector start = ball_cell_place(ball, ball->blueprint->course->start);
    Vector at;
    if (!find_room_at(ball, start, &at))
        return (Verdict){.cause = CAUSE_NO_ROOM, .place = start, .ahead = start};
    const Reach reach = flood_from(ball, at, progress);
    const Verdict verdict = judge(ball, at, &reach);
    free(reach.is_cell_reached);
    return verdict;
}

Verdict roll_smaller_ball(const Ball *ball, Progress progress) {
    BallCourse course = *ball->blueprint->course;
    assert(course.held_percent > 0 && course.ports.count == 0);
    course.ports.at = &course.entry;
    course.ports.count = 1;
    Blueprint blueprint = *ball->blueprint;
    blueprint.course = &course;
    Ball smaller = *ball;
    smaller.blueprint = &blueprint;
    smaller.radius = ball->radius * course.held_percent / 100;

    Vector at;
    const bool has_room = find_room_at(ball, ball_cell_place(ball, course.start), &at);
    assert(has_room);
    const Reach reach = flood_from(&smaller, at, progress);
    free(reach.is_cell_reached);
    if (verdict_passes(&reach.escape))
        return reach.escape;
    return (Verdict){.cause = CAUSE_BARELY_HELD, .place = reach.escape.place};
}
