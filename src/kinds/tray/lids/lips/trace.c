/* A channel and its slot are two strokes along the same track, a wide and a narrow one, so the ball is never
 * far from view and no room needs a roof. Both are traced in one walk along the walls. Each step of it adds a
 * pair of points, the two ends of an edge of the flare. scad/lips.scad does the same.
 *
 *     ---------------.          floor
 *     ----------.      \        opening
 *      in  - - o  |     |       a bend on the outside of the turn at a node
 *     ------+  :  |     |
 *     --+   |  :  |     |       a corner on its inside
 *       |   | out |     |
 */
#include "kinds/tray/lids/lips/trace.h"

#include <assert.h>

#include "base/arithmetic.h"
#include "base/number.h"
#include "kinds/tray/lids/lips/turns.h"
#include "kinds/tray/shape.h"
#include "maze/maze.h"

enum {
    GOAL_WINDOW_PERCENT = 70, /* of the ball, between the points of its star */
    RIGHT = -1,
    LEFT = 1
};

typedef struct {
    const TrayPlan *plan;
    const Maze *maze;
    Track track;
    double half_channel;
    Outline *floor, *opening;
} Tracer;

/* ---- Widths ---- */

int narrowest_slot(const TrayPlan *plan) {
    return percent_of(plan->ball, plan->shape->slot_percents[MOST_WAYS]);
}

/* The radius of the circle in the opening over a node, or 0 if it has just its slots. */
static double window_radius(const Tracer *tracer, int node) {
    if (node == tracer->maze->start)
        return tracer->plan->entry / 2.0;
    if (node == tracer->maze->goal)
        return percent_of(tracer->plan->ball, GOAL_WINDOW_PERCENT) / 2.0;
    return 0;
}

/* Half the width of the slot at a node. The slots that meet at a window add to its opening, through
 * which the ball must not pass, so there they are the narrowest. */
static double half_slot(const Tracer *tracer, int node) {
    const TrayPlan *plan = tracer->plan;
    if (window_radius(tracer, node) > 0)
        return narrowest_slot(plan) / 2.0;
    return percent_of(plan->ball, plan->shape->slot_percents[tracer->track.at[node].way_count]) / 2.0;
}

/* ---- Points ---- */

static const Point2 TRAY_MIDDLE = {0, 0};

static double radius_of(Point2 p) {
    return sqrt((double)p.x * p.x + (double)p.y * p.y);
}

static double angle_of(Point2 p) {
    return atan2(p.y, p.x);
}

static Point2 toward(Point2 from, double angle, double distance) {
    return point_moved(from, angle, distance, 0);
}

/* The point that is `ahead` along a way from its node, and `left` of it. */
static Point2 beside(Point2 node, TrackWay way, double ahead, double left) {
    if (way.bend == BEND_NONE)
        return point_moved(node, way.heading, ahead, left);
    const double radius = radius_of(node) - way.bend * left;
    return toward(TRAY_MIDDLE, angle_of(node) + way.bend * asin(ahead / radius), radius);
}

/* Where the lines meet that run `offset` from both ways of a turn. */
static Point2 corner_point(Point2 node, const Turn *turn, double offset) {
    const double ahead = offset / tan(turn->gap / 2);
    if (turn->in.bend != BEND_NONE)
        return beside(node, turn->in, ahead, LEFT * offset);
    return beside(node, turn->out, ahead, RIGHT * offset);
}

static void add_pair(Tracer *tracer, Point2 floor, Point2 opening) {
    PUSH(tracer->floor->points, floor);
    PUSH(tracer->opening->points, opening);
}

/* ---- Turns ---- */

/* On the inner side of a ring, a corner can lie past the place where the bend at the next node would begin.
 * This is the angle that the bend loses, so that it begins at the corner. It is 0 for any other two turns. */
static double angle_lost(const Tracer *tracer, const Turn *bend, const Turn *corner, TrackWay way, int side) {
    if (bend->kind != TURN_BEND || corner->kind != TURN_CORNER || way.bend != side)
        return 0;
    const double margin = 4; /* keeps rounding from turning a very short wall round */
    const Point2 node = tracer->track.at[bend->node].at;
    const Point2 other = tracer->track.at[corner->node].at;
    const double apart = angle_anticlockwise(way.bend * angle_of(node), way.bend * angle_of(other));
    const double past_door = radius_of(node) * sin(fmin(apart, PI / 2)) - tracer->half_channel - margin;
    if (past_door >= tracer->half_channel)
        return 0;
    return fmax(0, apart - asin(past_door / tracer->half_channel));
}

static double lost_at_start(const Tracer *tracer, const Turn *before, const Turn *bend) {
    return angle_lost(tracer, bend, before, bend->in, LEFT);
}

static double lost_at_end(const Tracer *tracer, const Turn *bend, const Turn *after) {
    return angle_lost(tracer, bend, after, bend->out, RIGHT);
}

static double bend_start(const Turn *bend, double lost) {
    return bend->in.heading + PI / 2 + lost;
}

static double bend_end(const Turn *bend, double lost) {
    return bend->in.heading + bend->gap - PI / 2 - lost;
}

static void add_bend(Tracer *tracer, const Turn *before, const Turn *turn, const Turn *after) {
    const Point2 node = tracer->track.at[turn->node].at;
    const double from = bend_start(turn, lost_at_start(tracer, before, turn));
    const double to = bend_end(turn, lost_at_end(tracer, turn, after));
    const int steps = arc_steps(tracer->half_channel, to - from);
    for (int i = 0; i <= steps; i++) {
        const double angle = i == steps ? to : from + (to - from) * i / steps;
        add_pair(tracer, toward(node, angle, tracer->half_channel),
                 toward(node, angle, half_slot(tracer, turn->node)));
    }
}

/* Beside a window the lip is cut back to the window's edge. */
static Point2 tip_of_lip(const Tracer *tracer, const Turn *turn) {
    const Point2 node = tracer->track.at[turn->node].at;
    const double slot = half_slot(tracer, turn->node);
    const double window = window_radius(tracer, turn->node);
    if (window > slot / sin(turn->gap / 2))
        return toward(node, turn->in.heading + turn->gap / 2, window);
    return corner_point(node, turn, slot);
}

/* The slot's edge beside an arc, on the same ray as a point of the floor. */
static Point2 slot_on_ray(const Tracer *tracer, const Turn *turn, Bend bend, int side, double angle) {
    const double radius = radius_of(tracer->track.at[turn->node].at);
    return toward(TRAY_MIDDLE, angle, radius - side * bend * half_slot(tracer, turn->node));
}

/* Beside an arc the lip's tip gets one more point, so that the flare is not twisted. */
static void add_corner(Tracer *tracer, const Turn *before, const Turn *turn, const Turn *after) {
    const double lost_before = lost_at_end(tracer, before, turn);
    const double lost_after = lost_at_start(tracer, turn, after);
    const Point2 tip = tip_of_lip(tracer, turn);
    if (lost_before > 0) {
        const Point2 node = tracer->track.at[before->node].at;
        add_pair(tracer, toward(node, bend_end(before, lost_before), tracer->half_channel), tip);
        return;
    }
    if (lost_after > 0) {
        const Point2 node = tracer->track.at[after->node].at;
        add_pair(tracer, toward(node, bend_start(after, lost_after), tracer->half_channel), tip);
        return;
    }
    const Point2 foot = corner_point(tracer->track.at[turn->node].at, turn, tracer->half_channel);
    if (turn->in.bend != BEND_NONE)
        add_pair(tracer, foot, slot_on_ray(tracer, turn, turn->in.bend, LEFT, angle_of(foot)));
    add_pair(tracer, foot, tip);
    if (turn->out.bend != BEND_NONE)
        add_pair(tracer, foot, slot_on_ray(tracer, turn, turn->out.bend, RIGHT, angle_of(foot)));
}

/* The angle between a way and the place where one edge of its slot meets the window. */
static double angle_in_slot(const Tracer *tracer, int node, TrackWay way, int side) {
    const double window = window_radius(tracer, node);
    const double slot = half_slot(tracer, node);
    double aside = slot;
    if (way.bend != BEND_NONE) /* by the law of cosines */
        aside +=
            side * way.bend * (window * window - slot * slot) / (2 * radius_of(tracer->track.at[node].at));
    return asin(aside / window);
}

/* The goal's window is a star, whose points reach the channel's wall. This is how far its edge is from the
 * node at `place`, which is 0 at a notch, and 1 more at each next one. They lie `spacing` radians apart. */
static double star_radius(const Tracer *tracer, double spacing, double place) {
    const double notch = window_radius(tracer, tracer->maze->goal);
    const double point = tracer->half_channel;
    const double from_notch = fabs(place - round(place)) * spacing;
    /* The straight line from a notch to a point, in polar form. */
    return notch * point * sin(spacing / 2) /
           (notch * sin(from_notch) + point * sin(spacing / 2 - from_notch));
}

/* The opening follows the window's edge from one slot to the other. The floor's points stay level with it
 * along the channel, so that nothing under the window is narrower than the window. */
static void add_window(Tracer *tracer, const Turn *turn) {
    const double usual_spacing = PI / 3;
    const Point2 node = tracer->track.at[turn->node].at;
    const double radius = window_radius(tracer, turn->node);
    const bool is_star = turn->node == tracer->maze->goal;
    const double first = angle_in_slot(tracer, turn->node, turn->in, LEFT);
    const double sweep = turn->gap - first - angle_in_slot(tracer, turn->node, turn->out, RIGHT);
    const int points = MAX(1, (int)lround(sweep / usual_spacing));
    const int steps = round_up_to(arc_steps(tracer->half_channel, sweep), is_star ? 2 * points : 1);
    for (int i = 0; i <= steps; i++) {
        const double reach =
            is_star ? star_radius(tracer, sweep / points, (double)i * points / steps) : radius;
        const double from_in = first + sweep * i / steps;
        const double to_out = turn->gap - from_in;
        Point2 foot = toward(node, turn->in.heading + from_in, tracer->half_channel);
        if (from_in < PI / 2)
            foot = beside(node, turn->in, radius * cos(from_in), LEFT * tracer->half_channel);
        else if (to_out < PI / 2)
            foot = beside(node, turn->out, radius * cos(to_out), RIGHT * tracer->half_channel);
        add_pair(tracer, foot, toward(node, turn->in.heading + from_in, reach));
    }
}

static void add_turn(Tracer *tracer, const Turn *before, const Turn *turn, const Turn *after) {
    const Point2 node = tracer->track.at[turn->node].at;
    if (turn->kind == TURN_CORNER)
        add_corner(tracer, before, turn, after);
    else if (window_radius(tracer, turn->node) > 0)
        add_window(tracer, turn);
    else if (turn->kind == TURN_BEND)
        add_bend(tracer, before, turn, after);
    else
        add_pair(tracer, beside(node, turn->in, 0, LEFT * tracer->half_channel),
                 beside(node, turn->in, 0, LEFT * half_slot(tracer, turn->node)));
}

/* ---- Loops ---- */

/* The points beside an arc that leaves a turn, between two points of the floor. */
static void add_arc(Tracer *tracer, const Turn *turn, Point2 from, Point2 to) {
    const Bend bend = turn->out.bend;
    if (bend == BEND_NONE || (from.x == to.x && from.y == to.y))
        return;
    const double radius = radius_of(tracer->track.at[turn->node].at) - RIGHT * bend * tracer->half_channel;
    const double sweep = bend * angle_anticlockwise(bend * angle_of(from), bend * angle_of(to));
    const int steps = arc_steps(radius, sweep);
    for (int i = 1; i < steps; i++) {
        const double angle = angle_of(from) + sweep * i / steps;
        add_pair(tracer, toward(TRAY_MIDDLE, angle, radius), slot_on_ray(tracer, turn, bend, RIGHT, angle));
    }
}

/* Whether the wall passes a node with no change at all. */
static bool is_plain(const Tracer *tracer, const Turn *turn) {
    const double slot = half_slot(tracer, turn->node);
    return turn->kind == TURN_NONE && window_radius(tracer, turn->node) == 0 &&
           slot == half_slot(tracer, turn->in.to) && slot == half_slot(tracer, turn->out.to);
}

/* The point of the floor at which a turn begins, found by tracing it and taking that back. */
static Point2 first_foot(Tracer *tracer, const Turn *before, const Turn *turn, const Turn *after) {
    const int count = tracer->floor->points.count;
    add_turn(tracer, before, turn, after);
    tracer->floor->points.count = count;
    tracer->opening->points.count = count;
    return tracer->floor->points.at[count];
}

static void add_loop(Tracer *tracer, const Turn *all_turns, int all_count) {
    LIST(Turn) turns = {0};
    for (int i = 0; i < all_count; i++) {
        if (!is_plain(tracer, &all_turns[i]))
            PUSH(turns, all_turns[i]);
    }
    Polyline *feet = &tracer->floor->points;
    for (int i = 0; i < turns.count; i++) {
        const Turn *before = &turns.at[(i + turns.count - 1) % turns.count];
        const Turn *turn = &turns.at[i];
        const Turn *after = &turns.at[(i + 1) % turns.count];
        add_turn(tracer, before, turn, after);
        const Point2 next_foot = first_foot(tracer, turn, after, &turns.at[(i + 2) % turns.count]);
        add_arc(tracer, turn, feet->at[feet->count - 1], next_foot);
    }
    PUSH(tracer->floor->ends, feet->count);
    PUSH(tracer->opening->ends, feet->count);
    free(turns.at);
}

static Track tray_track(const TrayPlan *plan, const Grid *grid, const Maze *maze) {
    Track track = {0};
    for (int cell = 0; cell < grid->cells.count; cell++)
        track_add_node(&track, plan->shape->centre(plan, grid->cells.at[cell]));
    if (plan->shape->link_track) {
        plan->shape->link_track(plan, grid, maze->open, &track);
        return track;
    }
    for (int edge = 0; edge < grid->edges.count; edge++) {
        if (maze->open[edge])
            track_link(&track, grid->edges.at[edge].a, grid->edges.at[edge].b, BEND_NONE);
    }
    return track;
}

void lips_trace(const TrayPlan *plan, const Grid *grid, const Maze *maze, Outline *floor, Outline *opening) {
    Tracer tracer = {plan, maze, tray_track(plan, grid, maze), plan->channel / 2.0, floor, opening};
    assert(tracer.track.at);
    Walls walls = walls_of(&tracer.track);
    int first = 0;
    for (int loop = 0; loop < walls.ends.count; loop++) {
        add_loop(&tracer, walls.turns.at + first, walls.ends.at[loop] - first);
        first = walls.ends.at[loop];
    }
    walls_free(&walls);
    free(tracer.track.at);
}
