/* Opens more walls in a finished maze. */
#include "maze/carve.h"

static void count_wall(const Edge *edge, int change, int *standing) {
    for (int end = 0; end < 2; end++)
        if (edge->corners[end] != NO_CORNER)
            standing[edge->corners[end]] += change;
}

static bool is_last_wall(const Edge *edge, const int *standing) {
    return (edge->corners[0] != NO_CORNER && standing[edge->corners[0]] == 1) ||
           (edge->corners[1] != NO_CORNER && standing[edge->corners[1]] == 1);
}

/* Lists the walls that would go at 100%, in the order that they go, and opens the first of them. */
void carve_loops(const Grid *grid, Random *random, int percent, bool *open) {
    int *standing = NEW(int, grid->corner_count);
    for (int edge = 0; edge < grid->edges.count; edge++)
        count_wall(&grid->edges.at[edge], !open[edge], standing);
    int *order = random_order(random, grid->edges.count);
    int spare = 0;
    for (int i = 0; i < grid->edges.count; i++) {
        const Edge *edge = &grid->edges.at[order[i]];
        if (!open[order[i]] && !is_last_wall(edge, standing)) {
            count_wall(edge, -1, standing);
            order[spare++] = order[i];
        }
    }
    for (int i = 0; i < (spare * percent + 50) / 100; i++)
        open[order[i]] = true;
    free(order);
    free(standing);
}
