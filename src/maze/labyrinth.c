/* One path through every cell. Its free end steps into new cells while it can. Otherwise it bites back: it
 * links to a neighbour already on the path, and the cell after that neighbour becomes the end. */
#include "maze/carve.h"
#include "maze/rope.h"

typedef struct {
    const Grid *grid;
    Random *random;
    Rope path;
    bool *on_path;
    int shunned; /* a cell that the end has just backed out of, or NO_CELL */
} Walk;

static int free_neighbours(const Walk *walk, int cell) {
    int count = 0;
    FOR_EDGES_OF (walk->grid, cell, edge)
        count += !walk->on_path[grid_across(walk->grid, edge, cell)];
    return count;
}

/* Taking the most hemmed-in neighbour first strands few cells. */
static bool step_on(Walk *walk) {
    const int end = walk->path.last;
    int best = NO_CELL;
    FOR_EDGES_OF (walk->grid, end, edge) {
        const int other = grid_across(walk->grid, edge, end);
        if (!walk->on_path[other] && other != walk->shunned &&
            (best == NO_CELL || free_neighbours(walk, other) < free_neighbours(walk, best)))
            best = other;
    }
    if (best == NO_CELL)
        return false;
    walk->on_path[best] = true;
    walk->shunned = NO_CELL;
    rope_append(&walk->path, best);
    return true;
}

/* On a chessboard, bites keep the end on one colour. Backing up a cell lets it reach the other. */
static void back_up(Walk *walk) {
    walk->shunned = walk->path.last;
    walk->on_path[walk->shunned] = false;
    rope_drop_last(&walk->path);
}

static void bite_back(Walk *walk) {
    const Grid *grid = walk->grid;
    const int end = walk->path.last;
    const int way = random_below(walk->random, grid->first[end + 1] - grid->first[end]);
    const int other = grid_across(grid, grid->touching[grid->first[end] + way], end);
    if (walk->on_path[other])
        rope_reverse_after(&walk->path, other);
}

/* Where the cells form a chessboard, a path takes the two colours in turn, which bounds its length. */
static int longest_possible(const Grid *grid) {
    int *distance = grid_distances(grid, NULL, grid->anchor);
    int odd = 0;
    bool chessboard = true;
    for (int cell = 0; cell < grid->cells.count; cell++)
        odd += distance[cell] % 2;
    for (int edge = 0; edge < grid->edges.count; edge++)
        chessboard = chessboard && distance[grid->edges.at[edge].a] != distance[grid->edges.at[edge].b];
    free(distance);
    return chessboard ? MIN(2 * (grid->cells.count - odd), 2 * odd + 1) : grid->cells.count;
}

int carve_labyrinth(const Grid *grid, Random *random, bool *open) {
    enum {
        PATIENCE_PER_CELL = 100,
        IDLE_PER_CELL = 8,
        STIRS_PER_CELL = 20,
        MOST_BITES = 2000000
    };
    const int count = grid->cells.count;
    const int patience = MIN(PATIENCE_PER_CELL * count, MOST_BITES);
    Walk walk = {grid, random, rope_new(count, grid->anchor), NEW(bool, count), NO_CELL};
    walk.on_path[grid->anchor] = true;
    const int longest = longest_possible(grid);
    for (int bites = 0, idle = 0;
         walk.path.length < longest && (bites < 3 * patience || walk.shunned != NO_CELL);) {
        if (step_on(&walk)) {
            idle = 0;
            continue;
        }
        bites++;
        if (++idle % (IDLE_PER_CELL * count) != 0)
            bite_back(&walk);
        else if (walk.shunned == NO_CELL)
            back_up(&walk);
        else
            walk.shunned = NO_CELL;
    }
    /* So far the path is a tidy coil. More bites tangle it, and bring its end to the border. */
    const int stirs = count > 1 ? (int)MIN((int64_t)(STIRS_PER_CELL + count / 64) * count, MOST_BITES) : 0;
    for (int bites = 0;
         bites < stirs || (!grid->cells.at[walk.path.last].on_border && bites < stirs + patience); bites++)
        bite_back(&walk);
    int *cells = rope_cells(&walk.path);
    int length = walk.path.length;
    while (length && !grid->cells.at[cells[length - 1]].on_border)
        length--;
    for (int i = 1; i < length; i++)
        open[grid_edge_between(grid, cells[i - 1], cells[i])] = true;
    free(cells);
    free(walk.on_path);
    rope_free(&walk.path);
    return length;
}
