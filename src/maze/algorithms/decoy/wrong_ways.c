/* Joins the cells that the route leaves, in three steps. Decoys are planted along the route, each a walk of
 * the least depth that the level asks for. They then grow, in turn, into the room around them. What is left
 * hangs on the nearest passage, as stubs too short to be a choice. */
#include <assert.h>
#include <string.h>

#include "maze/algorithms/decoy/draft.h"

typedef struct {
    Draft *draft;
    int *to_goal;  /* for each cell, the steps to the goal if there were no walls */
    int *depth;    /* for each cell, or -1 until it is joined */
    int *stem;     /* for each joined cell off the route, the edge toward the route */
    bool *avoided; /* the edges at either end of the route, and those that lead straight on where it turns */
    int decoy_cells;
    IntList first_tips, other_tips; /* where each decoy grows next: those that grow first, and the others */
} Growth;

static int goal_of(const Draft *draft) {
    return draft_cell_from_start(draft, draft->route.count - 1);
}

static void open_route(Growth *growth) {
    const Draft *draft = growth->draft;
    const int *route = draft->route.at;
    for (int i = 0; i < draft->route.count; i++)
        growth->depth[route[i]] = 0;
    for (int i = 1; i < draft->route.count; i++)
        draft->open[grid_edge_between(draft->grid, route[i - 1], route[i])] = true;
}

/* ---- One step of a decoy ---- */

/* A step toward the goal comes before one away from it, and a turn before a step straight on. Luck can
 * outweigh either. The lower the cost, the better. */
static int step_cost(const Growth *growth, int cell, int edge) {
    enum {
        PER_STEP_FROM_GOAL = 3,
        FOR_GOING_STRAIGHT = 3,
        LUCK_RANGE = 8
    };
    const Grid *grid = growth->draft->grid;
    const int stem = growth->stem[cell];
    const bool is_straight =
        grid_heading(grid, edge, cell) == heading_opposite(grid_heading(grid, stem, cell));
    return PER_STEP_FROM_GOAL * growth->to_goal[grid_across(grid, edge, cell)] +
           (is_straight ? FOR_GOING_STRAIGHT : 0) + growth->draft->luck[edge] % LUCK_RANGE;
}

/* Lists the edges from a decoy's cell to free cells, the cheapest first, and returns their number. */
static int list_steps(const Growth *growth, int cell, int edges[MAX_NEIGHBOURS]) {
    const Grid *grid = growth->draft->grid;
    int count = 0;
    FOR_EDGES_OF (grid, cell, edge) {
        if (growth->depth[grid_across(grid, edge, cell)] >= 0)
            continue;
        assert(count < MAX_NEIGHBOURS);
        int place = count++;
        for (; place > 0 && step_cost(growth, cell, edges[place - 1]) > step_cost(growth, cell, edge);
             place--)
            edges[place] = edges[place - 1];
        edges[place] = edge;
    }
    return count;
}

/* Returns the cell that it joins. */
static int take_step(Growth *growth, int cell, int edge) {
    const int next = grid_across(growth->draft->grid, edge, cell);
    growth->draft->open[edge] = true;
    growth->depth[next] = growth->depth[cell] + 1;
    growth->stem[next] = edge;
    growth->decoy_cells++;
    return next;
}

/* ---- Planting ---- */

/* Steps along the edge and on, by the cheapest walk that gets deep enough, and returns its last cell. If none
 * does, it changes nothing and returns NO_CELL. */
static int plant(Growth *growth, int cell, int edge) {
    const int next = take_step(growth, cell, edge);
    if (growth->depth[next] == growth->draft->aims.decoy_depth)
        return next;
    int edges[MAX_NEIGHBOURS];
    const int count = list_steps(growth, next, edges);
    for (int i = 0; i < count; i++) {
        const int tip = plant(growth, next, edges[i]);
        if (tip != NO_CELL)
            return tip;
    }
    growth->draft->open[edge] = false;
    growth->depth[next] = -1;
    growth->decoy_cells--;
    return NO_CELL;
}

/* Where a decoy could leave the route. */
typedef struct {
    int cell, edge;
    int lead; /* how much nearer to the goal it begins than the route's next step: -1, 0 or 1 */
    int luck;
} Fork;

static int compare_forks(const void *a, const void *b) {
    const Fork *first = a;
    const Fork *second = b;
    return first->lead != second->lead ? second->lead - first->lead : first->luck - second->luck;
}

/* The most tempting forks come first. */
static void plant_decoys(Growth *growth) {
    Draft *draft = growth->draft;
    const Grid *grid = draft->grid;
    LIST(Fork) forks = {0};
    for (int i = 1; i + 1 < draft->route.count; i++) {
        const int cell = draft_cell_from_start(draft, i);
        const int right_way = growth->to_goal[draft_cell_from_start(draft, i + 1)];
        FOR_EDGES_OF (grid, cell, edge) {
            const int other = grid_across(grid, edge, cell);
            if (growth->depth[other] < 0 && !(draft->aims.is_gentle && growth->avoided[edge]))
                PUSH(forks,
                     (Fork){cell, edge, CLAMP(right_way - growth->to_goal[other], -1, 1), draft->luck[edge]});
        }
    }
    if (forks.count)
        qsort(forks.at, (size_t)forks.count, sizeof *forks.at, compare_forks);

    bool *has_decoy = NEW(bool, grid->cells.count);
    int planted = 0;
    for (int i = 0; i < forks.count && planted < draft->aims.decoys; i++) {
        const Fork fork = forks.at[i];
        if (has_decoy[fork.cell] || growth->depth[grid_across(grid, fork.edge, fork.cell)] >= 0)
            continue;
        const int tip = plant(growth, fork.cell, fork.edge);
        if (tip == NO_CELL)
            continue;
        IntList *tips = draft->aims.is_cunning && fork.lead > 0 ? &growth->first_tips : &growth->other_tips;
        PUSH(*tips, tip);
        has_decoy[fork.cell] = true;
        planted++;
        draft->lured += fork.lead > 0 ? draft->aims.decoy_depth : 0;
    }
    free(has_decoy);
    free(forks.at);
}

/* ---- Growing ---- */

/* Each decoy is a depth-first search. They take one step each in turn, so that they share the room. */
static void grow_decoys(Growth *growth, IntList *tips) {
    while (tips->count && growth->decoy_cells < growth->draft->aims.decoy_cells) {
        int growing = 0;
        for (int i = 0; i < tips->count; i++) {
            const int tip = tips->at[i];
            int edges[MAX_NEIGHBOURS];
            if (list_steps(growth, tip, edges))
                tips->at[growing++] = take_step(growth, tip, edges[0]);
            else if (growth->depth[tip] > 1)
                tips->at[growing++] = grid_across(growth->draft->grid, growth->stem[tip], tip);
        }
        tips->count = growing;
    }
}

/* ---- The rest ---- */

/* The cells whose depth lies in that range. The caller frees the list. */
static IntList cells_at_depths(const Growth *growth, int least, int most) {
    IntList cells = {0};
    for (int cell = 0; cell < growth->draft->grid->cells.count; cell++) {
        if (growth->depth[cell] >= least && growth->depth[cell] <= most)
            PUSH(cells, cell);
    }
    return cells;
}

/* Joins the free cells that lie within `reach` steps of the roots, by ways that pass no joined cell and cross
 * no edge marked in `avoided`, which may be NULL. */
static void hang(Growth *growth, const IntList *roots, const bool *avoided, int reach) {
    if (roots->count == 0)
        return;
    const Grid *grid = growth->draft->grid;
    bool *is_root = NEW(bool, grid->cells.count);
    for (int i = 0; i < roots->count; i++)
        is_root[roots->at[i]] = true;
    bool *barred = NEW(bool, grid->edges.count);
    if (avoided)
        memcpy(barred, avoided, (size_t)grid->edges.count);
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (growth->depth[cell] >= 0 && !is_root[cell])
            grid_mark_edges_of(grid, cell, barred);
    }
    Forest forest = forest_grow(growth->draft, roots, barred);
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (forest.stem[cell] != NO_EDGE && forest.depth[cell] <= reach) {
            growth->draft->open[forest.stem[cell]] = true;
            growth->stem[cell] = forest.stem[cell];
            growth->depth[cell] = growth->depth[roots->at[forest.root[cell]]] + forest.depth[cell];
        }
    }
    forest_free(&forest);
    free(barred);
    free(is_root);
}

static void hang_anywhere(Growth *growth, const bool *avoided) {
    const IntList joined = cells_at_depths(growth, 0, INT32_MAX);
    if (joined.count < growth->draft->grid->cells.count)
        hang(growth, &joined, avoided, INT32_MAX);
    free(joined.at);
}

/* Each step takes the cells that the one before could not, and does more harm than it. */
static void hang_the_rest(Growth *growth) {
    const Draft *draft = growth->draft;
    const IntList decoys = cells_at_depths(growth, 1, INT32_MAX);
    bool *at_goal = NEW(bool, draft->grid->edges.count);
    grid_mark_edges_of(draft->grid, goal_of(draft), at_goal);

    hang(growth, &draft->route, growth->avoided, STUB_DEPTH);
    hang(growth, &decoys, NULL, INT32_MAX);
    hang_anywhere(growth, growth->avoided); /* may add a real choice */
    hang_anywhere(growth, at_goal);         /* adds a turn to overshoot, or a fork at the start */
    hang_anywhere(growth, NULL);            /* puts cells behind the goal */
    free(at_goal);
    free(decoys.at);
}

/* ---- Bending the stubs ---- */

/* Whether the cell is a dead end off the route, and no deeper than that. */
static bool is_stub_end(const Growth *growth, int cell, int most_depth) {
    const Maze maze = {.open = growth->draft->open};
    return growth->depth[cell] > 0 && growth->depth[cell] <= most_depth &&
           maze_ways(growth->draft->grid, &maze, cell) == 1;
}

/* The first edge to the end of a stub that is no deeper than this cell, or NO_EDGE. */
static int edge_to_stub_end(const Growth *growth, int cell) {
    FOR_EDGES_OF (growth->draft->grid, cell, edge) {
        if (is_stub_end(growth, grid_across(growth->draft->grid, edge, cell), growth->depth[cell]))
            return edge;
    }
    return NO_EDGE;
}

/* Stubs that take the shortest way stand side by side like the teeth of a comb. So each takes over the ends
 * of its neighbours, for as long as it stays too short to be a choice. */
static void bend_stubs(Growth *growth) {
    const Grid *grid = growth->draft->grid;
    for (int cell = 0; cell < grid->cells.count; cell++) {
        int end = cell;
        while (is_stub_end(growth, end, STUB_DEPTH - 1)) {
            const int edge = edge_to_stub_end(growth, end);
            if (edge == NO_EDGE)
                break;
            growth->draft->open[growth->stem[grid_across(grid, edge, end)]] = false;
            end = take_step(growth, end, edge);
        }
    }
}

void draft_wrong_ways(Draft *draft) {
    const Grid *grid = draft->grid;
    Growth growth = {.draft = draft,
                     .to_goal = grid_distances(grid, NULL, goal_of(draft)),
                     .depth = filled_ints((size_t)grid->cells.count, -1),
                     .stem = NEW(int, grid->cells.count),
                     .avoided = draft_avoided_edges(draft)};
    open_route(&growth);
    plant_decoys(&growth);
    const int planted_cells = growth.decoy_cells;
    grow_decoys(&growth, &growth.first_tips);
    draft->lured += growth.decoy_cells - planted_cells;
    grow_decoys(&growth, &growth.other_tips);
    hang_the_rest(&growth);
    bend_stubs(&growth);
    for (int cell = 0; cell < grid->cells.count; cell++)
        draft->deepest = MAX(draft->deepest, growth.depth[cell]);

    free(growth.first_tips.at);
    free(growth.other_tips.at);
    free(growth.avoided);
    free(growth.stem);
    free(growth.depth);
    free(growth.to_goal);
}
