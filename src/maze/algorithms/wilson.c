/* Wilson's algorithm: random walks with their loops erased, which makes every possible maze equally likely.
 */
#include "maze/algorithms.h"

typedef struct {
    const Grid *grid;
    Random *random;
    Progress progress;
    bool *joined;
    int *way_out; /* of each cell, when the walk last left it */
    int joined_count;
    int steps_unshown;
} Walker;

/* Whether to go on. */
static bool count_step(Walker *walker) {
    enum {
        STEPS_PER_SHOWING = 5000000
    };
    if (++walker->steps_unshown < STEPS_PER_SHOWING)
        return true;
    walker->steps_unshown = 0;
    return progress_show(walker->progress, "carving", 100 * walker->joined_count / walker->grid->cells.count);
}

/* Walks until it meets the maze, or is cancelled. Keeping only the last way out of each cell erases the
 * walk's loops. */
static bool wander(Walker *walker, int cell) {
    while (!walker->joined[cell]) {
        if (!count_step(walker))
            return false;
        walker->way_out[cell] = carve_any_edge(walker->grid, walker->random, cell);
        cell = grid_across(walker->grid, walker->way_out[cell], cell);
    }
    return true;
}

static void open_walk(Walker *walker, int cell, bool *open) {
    while (!walker->joined[cell]) {
        walker->joined[cell] = true;
        walker->joined_count++;
        open[walker->way_out[cell]] = true;
        cell = grid_across(walker->grid, walker->way_out[cell], cell);
    }
}

static void carve(const Grid *grid, Random *random, Progress progress, bool *open) {
    Walker walker = {.grid = grid,
                     .random = random,
                     .progress = progress,
                     .joined = NEW(bool, grid->cells.count),
                     .way_out = NEW(int, grid->cells.count)};
    walker.joined[grid->anchor] = true;
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (!wander(&walker, cell))
            break;
        open_walk(&walker, cell, open);
    }
    free(walker.way_out);
    free(walker.joined);
}

const Algorithm WILSON = {.name = "wilson", .carve = carve, .wanders = true};
