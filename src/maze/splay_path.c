#include "maze/splay_path.h"

#include <assert.h>

#include "base/memory.h"

enum {
    LEFT,
    RIGHT
};

/* Node n stands for cell n - 1. Node 0 means "none"; it may be written to, which saves tests for it. */
struct SplayNode {
    int parent;
    int child[2];
    bool reversed; /* this node's children, and all below, have yet to swap sides */
};

SplayPath splay_path_new(int cell_count, int first) {
    return (SplayPath){NEW(SplayNode, cell_count + 1), 1, first};
}

void splay_path_free(SplayPath *path) {
    free(path->nodes);
    *path = (SplayPath){0};
}

/* Carries out a pending reversal at this node, and passes it on to its children. */
static void settle(SplayNode *nodes, int n) {
    SplayNode *node = &nodes[n];
    if (!node->reversed)
        return;
    const int left = node->child[LEFT];
    node->child[LEFT] = node->child[RIGHT];
    node->child[RIGHT] = left;
    nodes[node->child[LEFT]].reversed ^= true;
    nodes[node->child[RIGHT]].reversed ^= true;
    node->reversed = false;
}

static int side_of(const SplayNode *nodes, int n) {
    return nodes[nodes[n].parent].child[RIGHT] == n ? RIGHT : LEFT;
}

static void rotate_up(SplayNode *nodes, int n) {
    const int parent = nodes[n].parent;
    const int above = nodes[parent].parent;
    const int side = side_of(nodes, n);
    const int other_side = side == LEFT ? RIGHT : LEFT;
    const int inner = nodes[n].child[other_side];
    if (above)
        nodes[above].child[side_of(nodes, parent)] = n;
    nodes[n].parent = above;
    nodes[n].child[other_side] = parent;
    nodes[parent].parent = n;
    nodes[parent].child[side] = inner;
    nodes[inner].parent = parent;
}

/* Brings a node to the root. A reversal that is pending higher up mirrors the whole subtree, rotated or not,
 * so only the three nodes of each step need settling. */
static void splay(SplayNode *nodes, int n) {
    settle(nodes, n);
    while (nodes[n].parent) {
        const int parent = nodes[n].parent;
        const int above = nodes[parent].parent;
        if (above)
            settle(nodes, above);
        settle(nodes, parent);
        settle(nodes, n);
        if (above) {
            const bool in_line = side_of(nodes, n) == side_of(nodes, parent);
            rotate_up(nodes, in_line ? parent : n);
        }
        rotate_up(nodes, n);
    }
}

/* The last node under `n`, brought to the root. */
static int last_under(SplayNode *nodes, int n) {
    assert(n != 0);
    settle(nodes, n);
    while (nodes[n].child[RIGHT]) {
        n = nodes[n].child[RIGHT];
        settle(nodes, n);
    }
    splay(nodes, n);
    return n;
}

void splay_path_append(SplayPath *path, int cell) {
    splay(path->nodes, path->last + 1);
    path->nodes[path->last + 1].parent = cell + 1;
    path->nodes[cell + 1].child[LEFT] = path->last + 1;
    path->last = cell;
    path->length++;
}

void splay_path_drop_last(SplayPath *path) {
    assert(path->length >= 2);
    SplayNode *last = &path->nodes[path->last + 1];
    splay(path->nodes, path->last + 1);
    const int rest = last->child[LEFT];
    *last = (SplayNode){0};
    path->nodes[rest].parent = 0;
    path->last = last_under(path->nodes, rest) - 1;
    path->length--;
}

void splay_path_reverse_after(SplayPath *path, int cell) {
    assert(cell != path->last);
    splay(path->nodes, cell + 1);
    const int tail = path->nodes[cell + 1].child[RIGHT];
    path->nodes[tail].reversed ^= true;
    path->last = last_under(path->nodes, tail) - 1;
}

int *splay_path_cells(SplayPath *path) {
    int *cells = NEW(int, path->length);
    int n = path->last + 1;
    splay(path->nodes, n);
    for (int i = path->length - 1; i >= 0; i--) {
        cells[i] = n - 1;
        if (i > 0)
            n = last_under(path->nodes, path->nodes[n].child[LEFT]);
    }
    return cells;
}
