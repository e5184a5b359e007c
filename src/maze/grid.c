#include "maze/grid.h"

#include <assert.h>

int grid_edge_between(const Grid *grid, int a, int b) {
    int at = grid->first[a];
    while (grid_across(grid, grid->touching[at], a) != b) {
        at++;
        assert(at < grid->first[a + 1]);
    }
    return grid->touching[at];
}

void grid_mark_edges_of(const Grid *grid, int cell, bool *edges) {
    FOR_EDGES_OF (grid, cell, edge)
        edges[edge] = true;
}

void grid_free(Grid *grid) {
    free(grid->cells.at);
    free(grid->edges.at);
    free(grid->first);
    free(grid->touching);
    for (int i = 0; i < grid->tours.count; i++)
        free(grid->tours.at[i].shortcuts);
    free(grid->tours.at);
    free(grid->costly_pairs.at);
    *grid = (Grid){0};
}

/* A corner beside a taken cell is part of the solid there, so it can never be left as a lone post. Edges
 * forget such corners, as they do those at the rim. */
static void forget_solid_corners(Grid *grid, const bool *taken) {
    bool *solid = NEW(bool, grid->corner_count);
    for (int i = 0; i < grid->edges.count; i++) {
        const Edge *edge = &grid->edges.at[i];
        if (!taken[edge->a] && !taken[edge->b])
            continue;
        for (int end = 0; end < 2; end++)
            if (edge->corners[end] != NO_CORNER)
                solid[edge->corners[end]] = true;
    }
    for (int i = 0; i < grid->edges.count; i++) {
        Edge *edge = &grid->edges.at[i];
        for (int end = 0; end < 2; end++)
            if (edge->corners[end] != NO_CORNER && solid[edge->corners[end]])
                edge->corners[end] = NO_CORNER;
    }
    free(solid);
}

static void leave_out(Grid *grid, const bool *taken) {
    int *renumbered = NEW(int, grid->cells.count);
    int kept = 0;
    for (int i = 0; i < grid->cells.count; i++) {
        renumbered[i] = kept;
        if (!taken[i])
            grid->cells.at[kept++] = grid->cells.at[i];
    }
    grid->cells.count = kept;
    grid->anchor = renumbered[grid->anchor];
    kept = 0;
    for (int i = 0; i < grid->edges.count; i++) {
        Edge edge = grid->edges.at[i];
        if (taken[edge.a] || taken[edge.b])
            continue;
        edge.a = renumbered[edge.a];
        edge.b = renumbered[edge.b];
        grid->edges.at[kept++] = edge;
    }
    grid->edges.count = kept;
    free(renumbered);
}

/* Fills `first` and `touching`, by a counting sort of the edges' ends. */
static void list_edges_by_cell(Grid *grid) {
    grid->first = NEW(int, grid->cells.count + 1);
    for (int i = 0; i < grid->edges.count; i++) {
        grid->first[grid->edges.at[i].a + 1]++;
        grid->first[grid->edges.at[i].b + 1]++;
    }
    for (int cell = 0; cell < grid->cells.count; cell++)
        grid->first[cell + 1] += grid->first[cell];
    grid->touching = NEW(int, 2 * grid->edges.count);
    int *listed = NEW(int, grid->cells.count);
    for (int i = 0; i < grid->edges.count; i++) {
        const Edge *edge = &grid->edges.at[i];
        grid->touching[grid->first[edge->a] + listed[edge->a]++] = i;
        grid->touching[grid->first[edge->b] + listed[edge->b]++] = i;
    }
    free(listed);
}

void grid_finish(Grid *grid, const bool *taken) {
    if (taken) {
        forget_solid_corners(grid, taken);
        leave_out(grid, taken);
    }
    list_edges_by_cell(grid);
}

int *grid_distances(const Grid *grid, const bool *open, int from) {
    assert(from >= 0 && from < grid->cells.count);
    int *distance = filled_ints((size_t)grid->cells.count, -1);
    int *queue = NEW(int, grid->cells.count);
    int queued = 0;
    distance[from] = 0;
    queue[queued++] = from;
    for (int next = 0; next < queued; next++) {
        const int cell = queue[next];
        FOR_EDGES_OF (grid, cell, edge) {
            const int other = grid_across(grid, edge, cell);
            if ((!open || open[edge]) && distance[other] < 0) {
                distance[other] = distance[cell] + 1;
                queue[queued++] = other;
            }
        }
    }
    free(queue);
    return distance;
}

bool grid_is_connected(const Grid *grid) {
    if (grid->anchor >= grid->cells.count)
        return false;
    int *distance = grid_distances(grid, NULL, grid->anchor);
    int reached = 0;
    for (int cell = 0; cell < grid->cells.count; cell++)
        reached += distance[cell] >= 0;
    free(distance);
    return reached == grid->cells.count;
}
