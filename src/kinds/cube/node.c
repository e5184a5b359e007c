#include "kinds/cube/node.h"

#include <assert.h>

#include "base/number.h"

enum {
    QUADRANTS = 4,
    DIAGONAL = QUARTER / 2, /* the step at 45 degrees */
    OCTAGON_SIDES = 8,
    NO_VERTEX = -1
};

/* One, two and three steps of the ball reach out to 0.26, 0.5 and 0.71 of its radius. */
static const double MOST_IN_ONE_STEP = 0.16;
static const double MOST_IN_TWO_STEPS = 0.34;

/* Its patch is the fewest steps that leave a border around it. */
static Octagon octagon_of(double radius) {
    if (radius <= MOST_IN_ONE_STEP)
        return (Octagon){radius, 1};
    return (Octagon){radius, radius <= MOST_IN_TWO_STEPS ? 2 : 3};
}

NodeShape node_shape(const CubePlan *plan) {
    assert(plan->radius > 0);
    /* A drain's diameter is measured across the flats. A tie is about three walls thick. */
    const double drain = plan->drain / (2 * cos(PI / OCTAGON_SIDES) * plan->radius);
    const double tie = MIN(1.6 * plan->wall / (plan->radius + plan->wall), MOST_IN_TWO_STEPS);
    NodeShape shape = {.drain = octagon_of(drain), .tie = octagon_of(tie)};
    for (int i = 0; i <= QUARTER; i++)
        shape.sine[i] = sin(i * PI / 2 / QUARTER);
    for (int i = 0; i <= QUARTER; i++) {
        for (int j = 0; i + j <= QUARTER; j++) {
            const Vector direction = {shape.sine[i], shape.sine[j], shape.sine[QUARTER - i - j]};
            /* The octant's edges are unit vectors already. They are left as they are, so that they round
             * to the very points of the tubes that meet them. */
            const bool on_seam = i == 0 || j == 0 || i + j == QUARTER;
            shape.ball[i][j] = on_seam ? direction : vector_unit(direction);
        }
    }
    return shape;
}

/* A frame's own axes: the heading that it looks along, and the two at right angles to that. */
enum {
    AHEAD,
    FIRST,
    SECOND,
    FRAME_AXES
};

/* An octant of a node, seen along one of its three headings. The x, y and z of the vectors that it places
 * are never negative, and run AHEAD and along the FIRST and SECOND side axes. */
typedef struct {
    const Surface *surface;
    const Node *node;
    int headings[FRAME_AXES];
} Frame;

/* Quadrants are counted anticlockwise about the positive end of the heading's axis. */
static Frame frame_of(const Surface *surface, const Node *node, int heading, int quadrant) {
    const int axis = heading_axis(heading);
    const int first = heading_along((axis + 1) % 3, quadrant == 1 || quadrant == 2);
    const int second = heading_along((axis + 2) % 3, quadrant == 2 || quadrant == 3);
    return (Frame){surface, node, {heading, first, second}};
}

/* Each axis that runs the negative way mirrors the frame once. */
static bool is_mirrored(const Frame *frame) {
    int mirrors = 0;
    for (int which = AHEAD; which < FRAME_AXES; which++)
        mirrors += heading_is_negative(frame->headings[which]);
    return mirrors % 2 == 1;
}

static bool is_open(const Frame *frame, int which) {
    return frame->node->ways & WAY(frame->headings[which]);
}

static bool is_drained(const Frame *frame, int which) {
    return frame->node->drains & WAY(frame->headings[which]);
}

static Octagon octagon_at(const Frame *frame, int which) {
    const Surface *surface = frame->surface;
    if (is_drained(frame, which))
        return surface->shape->drain;
    if (!surface->inside && frame->node->ties & WAY(frame->headings[which]))
        return surface->shape->tie;
    return (Octagon){0};
}

/* Rounds before it mirrors, so that all octants agree on the points that they share. */
static inline Point3 place_microns(const Frame *frame, Vector v) {
    const double parts[] = {v.x, v.y, v.z};
    int along[FRAME_AXES];
    for (int which = AHEAD; which < FRAME_AXES; which++)
        along[which] = (int)(parts[which] + 0.5) * heading_sign(frame->headings[which]);
    /* Which of the frame's axes are x, y and z, by the axis that it looks along. */
    static const int roles[3][3] = {{AHEAD, FIRST, SECOND}, {SECOND, AHEAD, FIRST}, {FIRST, SECOND, AHEAD}};
    const int *role = roles[heading_axis(frame->headings[AHEAD])];
    Point3 at = {along[role[0]], along[role[1]], along[role[2]]};
    /* On the bed, all of the outside that is more than four fifths of the radius down becomes a flat sole. */
    const int radius = frame->surface->radius;
    const bool has_sole = frame->node->on_bed && !frame->surface->inside;
    if (has_sole && 5 * at.z < -4 * radius)
        at.z = -radius;
    const Point3 centre = frame->node->centre;
    return (Point3){centre.x + at.x, centre.y + at.y, centre.z + at.z};
}

static Point3 place(const Frame *frame, Vector unit) {
    return place_microns(frame, vector_scale(unit, frame->surface->radius));
}

/* Where three tubes meet in one of the four upper octants. */
static bool has_corner_hole(const Frame *frame) {
    if (!frame->node->corner_holes)
        return false;
    for (int which = AHEAD; which < FRAME_AXES; which++)
        if (!is_open(frame, which) || frame->headings[which] == DOWN)
            return false;
    return true;
}

/* How far out, in steps, a tube's corner line must start to make way for what lies along a side axis. The
 * line is `steps_away` round from that axis. */
static int steps_to_clear(const Frame *frame, int which, int steps_away) {
    if (is_open(frame, which))
        return QUARTER - steps_away;
    const int patch = octagon_at(frame, which).patch;
    return steps_away < patch ? patch : 0;
}

/* Where a tube's corner line starts: at the crease with a neighbouring tube, past a hole, or at the ball. */
static Vector tube_start(const Frame *frame, int step) {
    const double *sine = frame->surface->shape->sine;
    const int past_first = steps_to_clear(frame, FIRST, step);
    const int past_second = steps_to_clear(frame, SECOND, QUARTER - step);
    int start = MAX(past_first, past_second);
    if (step == DIAGONAL && has_corner_hole(frame))
        start = QUARTER;
    return (Vector){sine[start], sine[QUARTER - step], sine[step]};
}

/* A ring runs from the first side axis to the second in its even quadrants, and back in the odd ones. */
static int step_in_quadrant(int side) {
    const int quadrant = side / QUARTER;
    const int step = side % QUARTER;
    return quadrant % 2 == 0 ? step : QUARTER - step;
}

TubeRing node_tube_start(const Surface *surface, const Node *node, int heading) {
    assert(node->ways & WAY(heading));
    TubeRing ring;
    for (int quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        const Frame frame = frame_of(surface, node, heading, quadrant);
        for (int side = quadrant * QUARTER; side < (quadrant + 1) * QUARTER; side++)
            ring.at[side] = place(&frame, tube_start(&frame, step_in_quadrant(side)));
    }
    return ring;
}

TubeRing node_tube_ring(const Surface *surface, const Node *node, int heading, int distance, int radius,
                        bool square) {
    TubeRing ring;
    for (int side = 0; side < TUBE_SIDES; side++) {
        const Frame frame = frame_of(surface, node, heading, side / QUARTER);
        const double first = surface->shape->sine[QUARTER - step_in_quadrant(side)];
        const double second = surface->shape->sine[step_in_quadrant(side)];
        const double scale = square ? radius / MAX(first, second) : radius;
        ring.at[side] = place_microns(&frame, (Vector){distance, first * scale, second * scale});
    }
    return ring;
}

/* The rows of triangles next to an octagon are left to its patch. */
static void add_ball_octant(const Frame *frame, Mesher *mesher) {
    const NodeShape *shape = frame->surface->shape;
    int most[FRAME_AXES]; /* steps toward each axis */
    for (int which = AHEAD; which < FRAME_AXES; which++)
        most[which] = QUARTER - octagon_at(frame, which).patch;
    int vertex[QUARTER + 1][QUARTER + 1];
    for (int i = 0; i <= QUARTER; i++) {
        for (int j = 0; j <= QUARTER; j++) {
            const int k = QUARTER - i - j;
            vertex[i][j] = NO_VERTEX;
            if (k >= 0 && i <= most[AHEAD] && j <= most[FIRST] && k <= most[SECOND])
                vertex[i][j] = mesher_vertex(mesher, place(frame, shape->ball[i][j]));
        }
    }
    for (int i = 0; i < QUARTER; i++) {
        for (int j = 0; j < QUARTER; j++) {
            if (vertex[i + 1][j] == NO_VERTEX || vertex[i][j + 1] == NO_VERTEX)
                continue;
            if (vertex[i][j] != NO_VERTEX)
                mesher_join(mesher, vertex[i][j], vertex[i + 1][j], vertex[i][j + 1]);
            if (vertex[i + 1][j + 1] != NO_VERTEX)
                mesher_join(mesher, vertex[i + 1][j], vertex[i + 1][j + 1], vertex[i][j + 1]);
        }
    }
}

/* Corner 0, 1 or 2 of a quarter of the octagon ahead, on the ball or on the tubes beside it. */
static Point3 octagon_corner(const Frame *frame, int corner) {
    const NodeShape *shape = frame->surface->shape;
    const double radius = octagon_at(frame, AHEAD).radius;
    const double first = radius * shape->sine[QUARTER - corner * DIAGONAL];
    const double second = radius * shape->sine[corner * DIAGONAL];
    /* On a tube, only the distance from that tube's axis counts. */
    double off_axis = radius;
    if (is_open(frame, FIRST))
        off_axis = MIN(off_axis, second);
    if (is_open(frame, SECOND))
        off_axis = MIN(off_axis, first);
    return place(frame, (Vector){sqrt(1 - off_axis * off_axis), first, second});
}

/* The edge of the patch ahead in one octant, from the first side axis to the second. Returns its length. */
static int patch_edge(const Frame *frame, Vector edge[QUARTER + 1]) {
    const NodeShape *shape = frame->surface->shape;
    const double *sine = shape->sine;
    const int patch = octagon_at(frame, AHEAD).patch;
    const bool first_open = is_open(frame, FIRST);
    const bool second_open = is_open(frame, SECOND);
    int count = 0;
    if (!first_open && !second_open) {
        for (int step = 0; step <= patch; step++)
            edge[count++] = shape->ball[QUARTER - patch][patch - step];
        return count;
    }
    /* The edge follows the start of each tube beside the patch. */
    Vector corner = {sine[QUARTER - patch], 0, 0};
    if (first_open)
        corner.z = sine[patch];
    if (second_open)
        corner.y = sine[patch];
    if (first_open)
        for (int step = 0; step < patch; step++)
            edge[count++] = (Vector){sine[QUARTER - step], sine[patch], sine[step]};
    edge[count++] = corner;
    if (second_open)
        for (int step = patch - 1; step >= 0; step--)
            edge[count++] = (Vector){sine[QUARTER - step], sine[step], sine[patch]};
    return count;
}

/* A fan from the middle corner of the octagon's quarter. */
static void add_patch(const Frame *frame, Mesher *mesher) {
    Vector edge[QUARTER + 1] = {{0}};
    const int count = patch_edge(frame, edge);
    const int middle = mesher_vertex(mesher, octagon_corner(frame, 1));
    int previous = mesher_vertex(mesher, octagon_corner(frame, 0));
    for (int i = 0; i < count; i++) {
        const int next = mesher_vertex(mesher, place(frame, edge[i]));
        mesher_join(mesher, middle, previous, next);
        previous = next;
    }
    mesher_join(mesher, middle, previous, mesher_vertex(mesher, octagon_corner(frame, 2)));
}

void node_add_surface(const Surface *surface, const Node *node, Mesher *mesher) {
    assert(!(node->ways & node->drains));
    for (int heading = 0; heading < CUBIC_HEADINGS; heading++) {
        if (node->ways & WAY(heading))
            continue;
        for (int quadrant = 0; quadrant < QUADRANTS; quadrant++) {
            const Frame frame = frame_of(surface, node, heading, quadrant);
            mesher->flipped = is_mirrored(&frame) != surface->inside;
            /* Each octant is seen along three headings, and is meshed when that heading is on the x axis. */
            if (heading_axis(heading) == 0 && !is_open(&frame, FIRST) && !is_open(&frame, SECOND))
                add_ball_octant(&frame, mesher);
            if (octagon_at(&frame, AHEAD).patch)
                add_patch(&frame, mesher);
        }
    }
}

void node_add_tie(const Surface *outside, const Node *node, const Node *next, int heading, Mesher *mesher) {
    assert(!heading_is_negative(heading));
    Point3 from[OCTAGON_SIDES];
    Point3 to[OCTAGON_SIDES];
    for (int side = 0; side < OCTAGON_SIDES; side++) {
        const int step = side * DIAGONAL;
        const Frame forward = frame_of(outside, node, heading, step / QUARTER);
        const Frame back = frame_of(outside, next, heading_opposite(heading), step / QUARTER);
        from[side] = octagon_corner(&forward, step_in_quadrant(step) / DIAGONAL);
        to[side] = octagon_corner(&back, step_in_quadrant(step) / DIAGONAL);
    }
    mesher_band(mesher, from, to, OCTAGON_SIDES);
}

static void add_drain_wall(const Frame *in, const Frame *out, Mesher *mesher) {
    const Point3 inner = octagon_corner(in, 1);
    const Point3 outer = octagon_corner(out, 1);
    mesher_quad(mesher, octagon_corner(in, 0), octagon_corner(out, 0), outer, inner);
    mesher_quad(mesher, inner, outer, octagon_corner(out, 2), octagon_corner(in, 2));
}

/* The part of the hole's wall that is on the tube ahead: one step to each side of the diagonal. */
static void add_corner_hole_wall(const Frame *in, const Frame *out, Mesher *mesher) {
    for (int i = DIAGONAL - 1; i <= DIAGONAL; i++)
        mesher_quad(mesher, place(in, tube_start(in, i)), place(in, tube_start(in, i + 1)),
                    place(out, tube_start(out, i + 1)), place(out, tube_start(out, i)));
}

void node_add_drains(const Surface *inside, const Surface *outside, const Node *node, Mesher *mesher) {
    assert(inside->radius < outside->radius);
    for (int heading = 0; heading < CUBIC_HEADINGS; heading++) {
        if (!(node->drains & WAY(heading)) && !node->corner_holes)
            continue;
        for (int quadrant = 0; quadrant < QUADRANTS; quadrant++) {
            const Frame in = frame_of(inside, node, heading, quadrant);
            const Frame out = frame_of(outside, node, heading, quadrant);
            mesher->flipped = is_mirrored(&in);
            if (is_drained(&in, AHEAD))
                add_drain_wall(&in, &out, mesher);
            if (has_corner_hole(&in))
                add_corner_hole_wall(&in, &out, mesher);
        }
    }
}
