#include "verify/ball.h"

#include <assert.h>

/* In radii of the ball. Only the ends of a step are tested. With the longest move that a step may come to,
 * pushes included, the ball still passes no gap under 99% of its diameter. */
static const double STEP = 0.2;
static const double LONGEST_MOVE = 0.28;
static const double SHORTEST_STEP = 0.02;

Vector ball_place(const Ball *ball, Point3 point) {
    return placement_to_copy(&ball->placement, blueprint_point(ball->blueprint, point));
}

Vector ball_cell_place(const Ball *ball, int cell) {
    const BallCourse *course = ball->blueprint->course;
    assert(cell >= 0 && cell < course->cells.count);
    return ball_place(ball, course->cells.at[cell].centre);
}

bool ball_is_near(const Ball *ball, Vector at, Vector point) {
    const double near_enough = 0.7; /* radii */
    return vector_length(vector_between(at, point)) < near_enough * ball->radius;
}

/* What the ball presses into, a cover first. False if it is clear of everything. */
static bool find_contact(const Ball *ball, Vector at, Contact *contact) {
    const double reach = ball->radius - ball->surface.tolerance;
    const Planes *covers = &ball->blueprint->course->covers;
    for (int i = 0; i < covers->count; i++) {
        contact->away = placement_turn(&ball->placement, point_vector(covers->at[i].normal));
        contact->gap = vector_dot(vector_between(ball_place(ball, covers->at[i].point), at), contact->away);
        if (contact->gap < reach)
            return true;
    }
    return ball->surface.nearest(ball->surface.solid, at, reach, contact);
}

/* The push that gains `depth` along `away`, without going back into what the ball touched before. Plain
 * pushes would zigzag for long in a wedge, such as that between a floor and a lip. */
static Vector push_beside(Vector before, Vector away, double depth) {
    const double facing = -0.95; /* the cosine of two surfaces that are nearly opposite */
    const double cosine = vector_dot(before, away);
    if (cosine >= 0 || cosine < facing)
        return vector_scale(away, depth);
    return vector_scale(vector_add(away, vector_scale(before, -cosine)), depth / (1 - cosine * cosine));
}

/* As ball_settle(), but it gives up once the ball is pushed back to less than `least` along a direction. */
static bool settle_ahead(const Ball *ball, Vector direction, double least, Vector *at) {
    enum {
        MOST_PUSHES = 16
    };
    Vector before = {0};
    for (int push = 0; push < MOST_PUSHES && vector_dot(*at, direction) >= least; push++) {
        Contact contact;
        if (!find_contact(ball, *at, &contact))
            return true;
        if (contact.gap <= 0)
            return false;
        *at = vector_add(*at, push_beside(before, contact.away, ball->radius - contact.gap));
        before = contact.away;
    }
    return false;
}

bool ball_settle(const Ball *ball, Vector *at) {
    return settle_ahead(ball, (Vector){0}, -INFINITY, at);
}

/* Steps shorten as the ball's centre nears the maze's bounds. The hole that it is pressed in by lies there,
 * and may be within 1% of its diameter. */
static double step_length(const Ball *ball, Vector at) {
    const double depth = blueprint_depth(ball->blueprint, placement_to_blueprint(&ball->placement, at));
    const double to_bounds = fabs(depth) * placement_least_scale(&ball->placement);
    return CLAMP(to_bounds, SHORTEST_STEP * ball->radius, STEP * ball->radius);
}

bool ball_step(const Ball *ball, Vector direction, Vector *at) {
    const double least_headway = 0.06; /* of the step */
    const double length = step_length(ball, *at);
    assert(length > 0);
    Vector next = vector_add(*at, vector_scale(direction, length));
    if (!settle_ahead(ball, direction, vector_dot(*at, direction) + least_headway * length, &next) ||
        vector_length(vector_between(*at, next)) > length * LONGEST_MOVE / STEP)
        return false;
    *at = next;
    return true;
}

bool ball_advance(const Ball *ball, Vector aim, Vector *at) {
    const Vector direction = vector_unit(vector_between(*at, aim));
    while (vector_dot(vector_between(*at, aim), direction) > 0) {
        if (!ball_step(ball, direction, at))
            return ball_is_near(ball, *at, aim);
    }
    return true;
}
