#include "gcode/plastic.h"

#include <assert.h>

enum {
    AXES = 3,
    LEAF_SIZE = 8,
    DEEPEST = 60
};

typedef struct {
    float low[AXES], high[AXES];
} Bounds;

/* A node's first child follows it. */
struct PlasticNode {
    Bounds bounds;
    int first, count;
    int second_child; /* 0 for a leaf */
    unsigned roles;   /* that its beads have */
};

static const Bounds EMPTY_BOUNDS = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

static void include(Bounds *bounds, const Bounds *other) {
    for (int axis = 0; axis < AXES; axis++) {
        bounds->low[axis] = MIN(bounds->low[axis], other->low[axis]);
        bounds->high[axis] = MAX(bounds->high[axis], other->high[axis]);
    }
}

static Bounds bounds_of(const Bead *bead) {
    const float half = bead->width / 2;
    return (Bounds){
        {MIN(bead->x0, bead->x1) - half, MIN(bead->y0, bead->y1) - half, bead->top - bead->height},
        {MAX(bead->x0, bead->x1) + half, MAX(bead->y0, bead->y1) + half, bead->top}};
}

static float middle_along(const Bead *bead, int axis) {
    if (axis == 0)
        return (bead->x0 + bead->x1) / 2;
    return axis == 1 ? (bead->y0 + bead->y1) / 2 : bead->top;
}

/* Parts the beads at the middle of their longest spread, and returns how many lie below it. */
static int split(Bead *beads, int count) {
    Bounds spread = EMPTY_BOUNDS;
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < AXES; axis++) {
            const float middle = middle_along(&beads[i], axis);
            spread.low[axis] = MIN(spread.low[axis], middle);
            spread.high[axis] = MAX(spread.high[axis], middle);
        }
    }
    int longest = 0;
    for (int axis = 1; axis < AXES; axis++) {
        if (spread.high[axis] - spread.low[axis] > spread.high[longest] - spread.low[longest])
            longest = axis;
    }
    const float cut = (spread.low[longest] + spread.high[longest]) / 2;
    int below = 0;
    for (int i = 0; i < count; i++) {
        if (middle_along(&beads[i], longest) < cut) {
            const Bead bead = beads[i];
            beads[i] = beads[below];
            beads[below++] = bead;
        }
    }
    return below == 0 || below == count ? count / 2 : below;
}

static void build(Plastic *plastic, Bead *beads, int first, int count, int depth) {
    const int place = plastic->nodes.count;
    PlasticNode node = {.bounds = EMPTY_BOUNDS, .first = first, .count = count};
    PUSH(plastic->nodes, node);
    if (count <= LEAF_SIZE || depth == DEEPEST) {
        for (int i = first; i < first + count; i++) {
            const Bounds bounds = bounds_of(&beads[i]);
            include(&node.bounds, &bounds);
            node.roles |= ONLY(beads[i].role);
        }
    } else {
        const int below = split(beads + first, count);
        build(plastic, beads, first, below, depth + 1);
        node.second_child = plastic->nodes.count;
        build(plastic, beads, first + below, count - below, depth + 1);
        const PlasticNode *children[] = {&plastic->nodes.at[place + 1],
                                         &plastic->nodes.at[node.second_child]};
        for (int i = 0; i < COUNT_OF(children); i++) {
            include(&node.bounds, &children[i]->bounds);
            node.roles |= children[i]->roles;
        }
    }
    plastic->nodes.at[place] = node;
}

Plastic plastic_of(Toolpaths *toolpaths) {
    Beads *beads = &toolpaths->beads;
    int kept = 0;
    for (int i = 0; i < beads->count; i++) {
        assert(beads->at[i].tool < MAX_TOOLS);
        if (!toolpaths->tools[beads->at[i].tool].is_soluble)
            beads->at[kept++] = beads->at[i];
    }
    beads->count = kept;
    Plastic plastic = {.beads = beads->at, .count = kept};
    build(&plastic, beads->at, 0, kept, 0);
    return plastic;
}

void plastic_free(Plastic *plastic) {
    free(plastic->nodes.at);
}

typedef struct {
    const Plastic *plastic;
    Vector from;
    unsigned roles;
    Touch nearest;
} Search;

/* A bead is all that lies within half its height of a flat core: its line, widened by what its width
 * exceeds its height by. */
static void consider(Search *search, const Bead *bead) {
    const double rounding = bead->height / 2.0;
    const double up = search->from.z - (bead->top - rounding);
    const double run_x = bead->x1 - bead->x0;
    const double run_y = bead->y1 - bead->y0;
    const double squared_length = run_x * run_x + run_y * run_y;
    double x = search->from.x - bead->x0;
    double y = search->from.y - bead->y0;
    if (squared_length > 0) {
        const double share = (x * run_x + y * run_y) / squared_length;
        const double along = CLAMP(share, 0, 1);
        x -= along * run_x;
        y -= along * run_y;
    }
    const double from_line = sqrt(x * x + y * y);
    const double from_core = MAX(from_line - (bead->width / 2.0 - rounding), 0);
    const double gap = sqrt(from_core * from_core + up * up) - rounding;
    if (gap >= search->nearest.gap)
        return;
    const double outward = from_line > 0 ? from_core / from_line : 0;
    search->nearest = (Touch){bead, gap, {x * outward, y * outward, up}};
}

static double squared_distance(const Bounds *bounds, Vector point) {
    const double at[AXES] = {point.x, point.y, point.z};
    double sum = 0;
    for (int axis = 0; axis < AXES; axis++) {
        const double outside = at[axis] - CLAMP(at[axis], bounds->low[axis], bounds->high[axis]);
        sum += outside * outside;
    }
    return sum;
}

/* The search ends at the first bead that holds the point. */
static bool may_be_nearer(const Search *search, double squared) {
    return search->nearest.gap > 0 && squared < search->nearest.gap * search->nearest.gap;
}

static void visit(Search *search, int place) {
    const Plastic *plastic = search->plastic;
    const PlasticNode *node = &plastic->nodes.at[place];
    if (!(node->roles & search->roles))
        return;
    if (!node->second_child) {
        for (int i = node->first; i < node->first + node->count; i++) {
            if (ONLY(plastic->beads[i].role) & search->roles)
                consider(search, &plastic->beads[i]);
        }
        return;
    }
    const int children[] = {place + 1, node->second_child};
    const double away[] = {squared_distance(&plastic->nodes.at[children[0]].bounds, search->from),
                           squared_distance(&plastic->nodes.at[children[1]].bounds, search->from)};
    const int nearer = away[1] < away[0] ? 1 : 0;
    const int farther = 1 - nearer;
    if (may_be_nearer(search, away[nearer]))
        visit(search, children[nearer]);
    if (may_be_nearer(search, away[farther]))
        visit(search, children[farther]);
}

bool plastic_nearest(const Plastic *plastic, Vector from, double reach, unsigned roles, Touch *touch) {
    assert(reach > 0);
    Search search = {plastic, from, roles, {.gap = reach}};
    visit(&search, 0);
    *touch = search.nearest;
    touch->away = vector_unit(touch->away);
    return touch->bead != NULL;
}

static bool nearest_of_any_role(const void *plastic, Vector from, double reach, Contact *contact) {
    Touch touch;
    const bool found = plastic_nearest(plastic, from, reach, ANY_ROLE, &touch);
    *contact = (Contact){touch.gap, touch.away};
    return found;
}

Surface plastic_surface(const Plastic *plastic) {
    const double ripple = 0.01; /* of a wall, from the rounding of the G-code's numbers */
    return (Surface){.solid = plastic, .nearest = nearest_of_any_role, .tolerance = ripple};
}
