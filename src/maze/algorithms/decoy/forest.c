/* A breadth-first search from many cells at once. */
#include "maze/algorithms/decoy/draft.h"

Forest forest_grow(const Draft *draft, const IntList *roots, const bool *barred) {
    const Grid *grid = draft->grid;
    const size_t count = (size_t)grid->cells.count;
    Forest forest = {filled_ints(count, -1), filled_ints(count, -1), filled_ints(count, NO_EDGE)};
    int *queue = NEW(int, count);
    int queued = 0;
    for (int i = 0; i < roots->count; i++) {
        forest.depth[roots->at[i]] = 0;
        forest.root[roots->at[i]] = i;
    }
    /* The order does not change the forest. That of the cells keeps a large search near itself in memory. */
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (forest.depth[cell] == 0)
            queue[queued++] = cell;
    }
    for (int next = 0; next < queued; next++) {
        const int cell = queue[next];
        const int deeper = forest.depth[cell] + 1;
        FOR_EDGES_OF (grid, cell, edge) {
            const int other = grid_across(grid, edge, cell);
            if (barred && barred[edge])
                continue;
            if (forest.depth[other] < 0)
                queue[queued++] = other;
            else if (forest.depth[other] != deeper || draft->luck[edge] > draft->luck[forest.stem[other]])
                continue;
            forest.depth[other] = deeper;
            forest.root[other] = forest.root[cell];
            forest.stem[other] = edge;
        }
    }
    free(queue);
    return forest;
}

void forest_free(Forest *forest) {
    free(forest->depth);
    free(forest->root);
    free(forest->stem);
    *forest = (Forest){0};
}
