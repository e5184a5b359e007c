/* One path through every cell, by the "backbite" method. The path's free end steps into new cells while it
 * can. When it is stuck it bites back: it links to a neighbour that is already on the path, which makes a
 * loop, and the loop is cut just after that neighbour.
 *
 *      a - b - c           a - b   c
 *              |     ->        |   |        The end was e, and is now c.
 *          e - d               e - d
 */
#include "maze/carve.h"
#include "maze/splay_path.h"

/* Limits on the number of bites. Released recipes depend on them. */
enum {
    PATIENCE_PER_CELL = 100,
    MOST_BITES = 2000000,
    GROWING_PATIENCE = 3, /* growing the path may take this many times the usual patience */
    IDLE_PER_CELL = 8,    /* bites without a step, before the end backs up */
    STIRS_PER_CELL = 20,
    CELLS_PER_EXTRA_STIR = 64 /* a larger grid needs more stirs for each cell */
};

typedef struct {
    const Grid *grid;
    Random *random;
    SplayPath path;
    bool *on_path;
    int shunned; /* a cell that the end has just backed out of, or NO_CELL */
} Walk;

static int free_neighbours(const Walk *walk, int cell) {
    int count = 0;
    FOR_EDGES_OF (walk->grid, cell, edge)
        count += !walk->on_path[grid_across(walk->grid, edge, cell)];
    return count;
}

/* Steps to the free neighbour that has the fewest free neighbours itself (Warnsdorff's rule), which leaves
 * few cells cut off. Returns false if there is none. */
static bool step_on(Walk *walk) {
    const int end = walk->path.last;
    int best = NO_CELL;
    FOR_EDGES_OF (walk->grid, end, edge) {
        const int other = grid_across(walk->grid, edge, end);
        if (walk->on_path[other] || other == walk->shunned)
            continue;
        if (best == NO_CELL || free_neighbours(walk, other) < free_neighbours(walk, best))
            best = other;
    }
    if (best == NO_CELL)
        return false;
    walk->on_path[best] = true;
    walk->shunned = NO_CELL;
    splay_path_append(&walk->path, best);
    return true;
}

/* If the cells can be coloured like a chessboard, a bite never changes the colour of the path's end. Dropping
 * the last cell does, and so brings the other free cells within reach. */
static void back_up(Walk *walk) {
    walk->shunned = walk->path.last;
    walk->on_path[walk->shunned] = false;
    splay_path_drop_last(&walk->path);
}

static void bite_back(Walk *walk) {
    const Grid *grid = walk->grid;
    const int end = walk->path.last;
    const int other = grid_across(grid, carve_any_edge(grid, walk->random, end), end);
    if (walk->on_path[other])
        splay_path_reverse_after(&walk->path, other);
}

/* Where the cells form a chessboard, a path takes the two colours in turn, which bounds its length. */
static int longest_possible(const Grid *grid) {
    int *distance = grid_distances(grid, NULL, grid->anchor);
    int odd = 0;
    bool chessboard = true;
    for (int cell = 0; cell < grid->cells.count; cell++)
        odd += distance[cell] % 2;
    for (int edge = 0; edge < grid->edges.count; edge++)
        if (distance[grid->edges.at[edge].a] == distance[grid->edges.at[edge].b])
            chessboard = false;
    free(distance);
    if (!chessboard)
        return grid->cells.count;
    const int even = grid->cells.count - odd;
    return MIN(2 * even, 2 * odd + 1);
}

static int patience_for(const Grid *grid) {
    return MIN(PATIENCE_PER_CELL * grid->cells.count, MOST_BITES);
}

static void grow(Walk *walk) {
    const int longest = longest_possible(walk->grid);
    const int most_bites = GROWING_PATIENCE * patience_for(walk->grid);
    const int most_idle = IDLE_PER_CELL * walk->grid->cells.count;
    int bites = 0;
    int idle = 0;
    while (walk->path.length < longest) {
        if (bites >= most_bites && walk->shunned == NO_CELL)
            return;
        if (step_on(walk)) {
            idle = 0;
            continue;
        }
        bites++;
        idle++;
        if (idle % most_idle != 0)
            bite_back(walk);
        else if (walk->shunned == NO_CELL)
            back_up(walk);
        else
            walk->shunned = NO_CELL;
    }
}

/* A path that has just been grown is a regular spiral. Random bites make it irregular. */
static void stir(Walk *walk) {
    const int count = walk->grid->cells.count;
    if (count == 1)
        return;
    const int64_t stirs = (int64_t)(STIRS_PER_CELL + count / CELLS_PER_EXTRA_STIR) * count;
    for (int bites = 0; bites < MIN(stirs, MOST_BITES); bites++)
        bite_back(walk);
}

static void bring_end_to_border(Walk *walk) {
    const int patience = patience_for(walk->grid);
    for (int bites = 0; bites < patience; bites++) {
        if (walk->grid->cells.at[walk->path.last].on_border)
            return;
        bite_back(walk);
    }
}

int carve_labyrinth(const Grid *grid, Random *random, bool *open) {
    const int count = grid->cells.count;
    Walk walk = {grid, random, splay_path_new(count, grid->anchor), NEW(bool, count), NO_CELL};
    walk.on_path[grid->anchor] = true;
    grow(&walk);
    stir(&walk);
    bring_end_to_border(&walk);
    int *cells = splay_path_cells(&walk.path);
    int length = walk.path.length;
    while (length > 0 && !grid->cells.at[cells[length - 1]].on_border)
        length--;
    for (int i = 1; i < length; i++)
        open[grid_edge_between(grid, cells[i - 1], cells[i])] = true;
    free(cells);
    free(walk.on_path);
    splay_path_free(&walk.path);
    return length;
}
