#include "geometry/bvh.h"

enum {
    AXES = 3,
    LEAF_SIZE = 6,
    DEEPEST = 60
};

/* A node's first child follows it. */
struct BvhNode {
    Bounds bounds;
    int first, count;
    int second_child; /* 0 for a leaf */
};

static const Bounds EMPTY_BOUNDS = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

static void bounds_include(Bounds *bounds, const Bounds *other) {
    for (int axis = 0; axis < AXES; axis++) {
        bounds->low[axis] = MIN(bounds->low[axis], other->low[axis]);
        bounds->high[axis] = MAX(bounds->high[axis], other->high[axis]);
    }
}

bool bounds_overlap(const Bounds *a, const Bounds *b) {
    for (int axis = 0; axis < AXES; axis++) {
        if (a->low[axis] > b->high[axis] || b->low[axis] > a->high[axis])
            return false;
    }
    return true;
}

/* ---- Building ---- */

typedef struct {
    float centre[AXES];
    int thing;
} Item;

/* Moves to the front those whose centres lie below the middle of their longest spread, and counts them. */
static int split(Item *items, int count) {
    Bounds spread = EMPTY_BOUNDS;
    for (int i = 0; i < count; i++) {
        const float *at = items[i].centre;
        bounds_include(&spread, &(Bounds){{at[0], at[1], at[2]}, {at[0], at[1], at[2]}});
    }
    int longest = 0;
    for (int axis = 1; axis < AXES; axis++) {
        if (spread.high[axis] - spread.low[axis] > spread.high[longest] - spread.low[longest])
            longest = axis;
    }
    const float middle = (spread.low[longest] + spread.high[longest]) / 2;
    int below = 0;
    for (int i = 0; i < count; i++) {
        /* Every item is swapped, since a branch here would be mispredicted half of the time. */
        const Item item = items[i];
        items[i] = items[below];
        items[below] = item;
        below += item.centre[longest] < middle;
    }
    return below > 0 && below < count ? below : count / 2; /* all the centres may coincide */
}

typedef struct {
    Bvh bvh;
    Item *items;
    const void *things;
    BoundsOf *bounds_of;
} Builder;

/* Returns the new node's bounds. */
static Bounds build(Builder *builder, int first, int count, int depth) {
    const int place = builder->bvh.nodes.count;
    BvhNode node = {.bounds = EMPTY_BOUNDS, .first = first, .count = count};
    PUSH(builder->bvh.nodes, node);
    if (count <= LEAF_SIZE || depth == DEEPEST) {
        for (int i = first; i < first + count; i++) {
            builder->bvh.order[i] = builder->items[i].thing;
            const Bounds bounds = builder->bounds_of(builder->things, builder->items[i].thing);
            bounds_include(&node.bounds, &bounds);
        }
    } else {
        const int below = split(builder->items + first, count);
        node.bounds = build(builder, first, below, depth + 1);
        node.second_child = builder->bvh.nodes.count;
        const Bounds second = build(builder, first + below, count - below, depth + 1);
        bounds_include(&node.bounds, &second);
    }
    builder->bvh.nodes.at[place] = node;
    return node.bounds;
}

Bvh bvh_of(const void *things, int count, BoundsOf *bounds_of) {
    Builder builder = {{.order = NEW(int, count)}, NEW(Item, count), things, bounds_of};
    for (int i = 0; i < count; i++) {
        const Bounds bounds = bounds_of(things, i);
        builder.items[i].thing = i;
        for (int axis = 0; axis < AXES; axis++)
            builder.items[i].centre[axis] = (bounds.low[axis] + bounds.high[axis]) / 2;
    }
    build(&builder, 0, count, 0);
    free(builder.items);
    return builder.bvh;
}

void bvh_free(Bvh *bvh) {
    free(bvh->order);
    free(bvh->nodes.at);
}

/* ---- Searching, depth first, with a stack of the nodes that are still to be seen ---- */

static double distance2_to(const Bounds *bounds, Vector p) {
    const Vector gap = {p.x - CLAMP(p.x, bounds->low[0], bounds->high[0]),
                        p.y - CLAMP(p.y, bounds->low[1], bounds->high[1]),
                        p.z - CLAMP(p.z, bounds->low[2], bounds->high[2])};
    return vector_dot(gap, gap);
}

void bvh_visit_near(const Bvh *bvh, Vector from, const double *reach2,
                    void (*consider)(void *context, int thing), void *context) {
    struct Waiting {
        int place;
        double distance2;
    } stack[DEEPEST + 2];
    int height = 0;
    stack[height++] = (struct Waiting){0, 0};
    while (height > 0) {
        const struct Waiting next = stack[--height];
        const BvhNode *node = &bvh->nodes.at[next.place];
        if (next.distance2 >= *reach2)
            continue;
        if (!node->second_child) {
            for (int i = node->first; i < node->first + node->count; i++)
                consider(context, bvh->order[i]);
            continue;
        }
        const struct Waiting a = {next.place + 1, distance2_to(&node[1].bounds, from)};
        const struct Waiting b = {node->second_child,
                                  distance2_to(&bvh->nodes.at[node->second_child].bounds, from)};
        /* The nearer child goes on top, since what it holds may rule out the other. */
        stack[height++] = a.distance2 < b.distance2 ? b : a;
        stack[height++] = a.distance2 < b.distance2 ? a : b;
    }
}

bool bvh_any_within(const Bvh *bvh, const Bounds *bounds, bool (*test)(void *context, int thing),
                    void *context) {
    int stack[DEEPEST + 2];
    int height = 0;
    stack[height++] = 0;
    while (height > 0) {
        const int place = stack[--height];
        const BvhNode *node = &bvh->nodes.at[place];
        if (!bounds_overlap(&node->bounds, bounds))
            continue;
        if (node->second_child) {
            stack[height++] = node->second_child;
            stack[height++] = place + 1;
            continue;
        }
        for (int i = node->first; i < node->first + node->count; i++) {
            if (test(context, bvh->order[i]))
                return true;
        }
    }
    return false;
}
