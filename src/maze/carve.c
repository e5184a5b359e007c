#include "maze/carve.h"

#include <assert.h>

int carve_pick_edge(const Grid *grid, Random *random, int cell, const bool *joined, bool wanted) {
    int choices[MAX_NEIGHBOURS] = {0};
    int count = 0;
    FOR_EDGES_OF (grid, cell, edge) {
        if (joined[grid_across(grid, edge, cell)] == wanted) {
            assert(count < MAX_NEIGHBOURS);
            choices[count++] = edge;
        }
    }
    if (count == 0)
        return NO_EDGE;
    return choices[random_below(random, count)];
}

/* Joined cells form a disjoint-set forest, in which a root is its own parent. */
static int root_of(int *parent, int cell) {
    while (parent[cell] != cell) {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    return cell;
}

/* Returns false if the edge's two cells were joined already. */
static bool join(int *parent, const Edge *edge) {
    const int a = root_of(parent, edge->a);
    const int b = root_of(parent, edge->b);
    parent[a] = b;
    return a != b;
}

void carve_join_all(const Grid *grid, Random *random, const bool *avoided, bool *open) {
    int *parent = NEW(int, grid->cells.count);
    for (int cell = 0; cell < grid->cells.count; cell++)
        parent[cell] = cell;
    for (int edge = 0; edge < grid->edges.count; edge++) {
        if (open[edge])
            join(parent, &grid->edges.at[edge]);
    }

    int *order = random_order(random, grid->edges.count);
    IntList last_resorts = {0};
    for (int i = 0; i < grid->edges.count; i++) {
        const int edge = order[i];
        if (avoided && avoided[edge])
            PUSH(last_resorts, edge);
        else if (join(parent, &grid->edges.at[edge]))
            open[edge] = true;
    }
    for (int i = 0; i < last_resorts.count; i++) {
        const int edge = last_resorts.at[i];
        if (join(parent, &grid->edges.at[edge]))
            open[edge] = true;
    }
    free(last_resorts.at);
    free(order);
    free(parent);
}
