#include "maze/rope.h"

#include "base/memory.h"

/* Node n stands for cell n - 1; node 0 is "none". */
struct RopeNode {
    int parent;
    int child[2];
    bool reversed; /* this node's children, and all below, have yet to swap sides */
};

Rope rope_new(int cell_count, int first) {
    return (Rope){NEW(RopeNode, cell_count + 1), 1, first};
}

void rope_free(Rope *rope) {
    free(rope->nodes);
    *rope = (Rope){0};
}

static void settle(RopeNode *nodes, int n) {
    RopeNode *node = &nodes[n];
    if (!node->reversed)
        return;
    const int left = node->child[0];
    node->child[0] = node->child[1];
    node->child[1] = left;
    nodes[node->child[0]].reversed ^= true;
    nodes[node->child[1]].reversed ^= true;
    node->reversed = false;
}

static int side_of(const RopeNode *nodes, int n) {
    return nodes[nodes[n].parent].child[1] == n;
}

static void rotate_up(RopeNode *nodes, int n) {
    const int parent = nodes[n].parent;
    const int above = nodes[parent].parent;
    const int side = side_of(nodes, n);
    const int inner = nodes[n].child[!side];
    if (above)
        nodes[above].child[side_of(nodes, parent)] = n;
    nodes[n].parent = above;
    nodes[n].child[!side] = parent;
    nodes[parent].parent = n;
    nodes[parent].child[side] = inner;
    nodes[inner].parent = parent;
}

/* Rotations commute with a reversal that waits further up, so only the nodes that turn need settling. */
static void splay(RopeNode *nodes, int n) {
    settle(nodes, n);
    while (nodes[n].parent) {
        const int parent = nodes[n].parent;
        const int above = nodes[parent].parent;
        if (above)
            settle(nodes, above);
        settle(nodes, parent);
        settle(nodes, n);
        if (above)
            rotate_up(nodes, side_of(nodes, n) == side_of(nodes, parent) ? parent : n);
        rotate_up(nodes, n);
    }
}

/* The first (side 0) or last (side 1) node under `n`, brought to the root. */
static int end_under(RopeNode *nodes, int n, int side) {
    for (settle(nodes, n); nodes[n].child[side]; settle(nodes, n))
        n = nodes[n].child[side];
    splay(nodes, n);
    return n;
}

void rope_append(Rope *rope, int cell) {
    splay(rope->nodes, rope->last + 1);
    rope->nodes[rope->last + 1].parent = cell + 1;
    rope->nodes[cell + 1].child[0] = rope->last + 1;
    rope->last = cell;
    rope->length++;
}

void rope_drop_last(Rope *rope) {
    RopeNode *last = &rope->nodes[rope->last + 1];
    splay(rope->nodes, rope->last + 1);
    const int rest = last->child[0];
    *last = (RopeNode){0};
    rope->nodes[rest].parent = 0;
    rope->last = end_under(rope->nodes, rest, 1) - 1;
    rope->length--;
}

void rope_reverse_after(Rope *rope, int cell) {
    splay(rope->nodes, cell + 1);
    const int tail = rope->nodes[cell + 1].child[1];
    rope->nodes[tail].reversed ^= true;
    rope->last = end_under(rope->nodes, tail, 1) - 1;
}

int *rope_cells(Rope *rope) {
    int *cells = NEW(int, rope->length);
    int n = rope->last + 1;
    splay(rope->nodes, n);
    for (int i = rope->length - 1; i >= 0; i--) {
        cells[i] = n - 1;
        if (i)
            n = end_under(rope->nodes, rope->nodes[n].child[0], 1);
    }
    return cells;
}
