/* The route begins as a shortest way to a far border cell, and is stretched in rounds.
 *
 * In each round a forest grows from the route's cells. An edge between two of its trees offers a detour: up
 * one tree, across the edge and down the other, in place of the route between the two roots.
 *
 *            o - o                       o = o
 *            |   |                       #   #
 *            o   o - o        ->         o   o = o
 *            |       |                   #       #
 *        = = i = o = j = =           = = i   o   j = =
 *
 * The detours that gain most run through the largest empty regions, and those are taken first. So the route
 * spreads evenly, and leaves room for wrong ways on both of its sides. */
#include <assert.h>
#include <string.h>

#include "base/arithmetic.h"
#include "maze/algorithms/decoy/draft.h"

/* ---- The far end ---- */

static int count_ways_back(const Grid *grid, const int *distance, int cell) {
    int ways = 0;
    FOR_EDGES_OF (grid, cell, edge)
        ways += distance[grid_across(grid, edge, cell)] < distance[cell];
    return ways;
}

/* Whether a neighbour's only step toward the anchor is through this cell. If not, no cell lies behind it. */
static bool may_cut_off(const Grid *grid, const int *distance, int cell) {
    FOR_EDGES_OF (grid, cell, edge) {
        const int other = grid_across(grid, edge, cell);
        if (distance[other] > distance[cell] && count_ways_back(grid, distance, other) == 1)
            return true;
    }
    return false;
}

/* One of the border cells in the farthest quarter, and if possible one that cuts nothing off. */
static int pick_far_end(const Grid *grid, const int *distance, int drawn) {
    const int count = grid->cells.count;
    int *merit = NEW(int, count);
    int best = grid->anchor;
    for (int cell = 0; cell < count; cell++) {
        if (grid->cells.at[cell].on_border && cell != grid->anchor)
            merit[cell] = distance[cell] + (may_cut_off(grid, distance, cell) ? 0 : count);
        if (merit[cell] > merit[best])
            best = cell;
    }
    IntList ends = {0};
    for (int cell = 0; cell < count; cell++) {
        if (merit[cell] > 0 && merit[cell] >= merit[best] - distance[best] / 4)
            PUSH(ends, cell);
    }
    const int end = ends.count ? ends.at[drawn % ends.count] : grid->anchor;
    free(ends.at);
    free(merit);
    return end;
}

/* ---- Following stems ---- */

/* Adds the cells from `cell` to its root. */
static void add_descent(const Grid *grid, const Forest *forest, int cell, IntList *path) {
    PUSH(*path, cell);
    while (forest->stem[cell] != NO_EDGE) {
        cell = grid_across(grid, forest->stem[cell], cell);
        PUSH(*path, cell);
    }
}

/* Adds the cells from the root of `cell` to `cell`. */
static void add_ascent(const Grid *grid, const Forest *forest, int cell, IntList *path) {
    const int first = path->count;
    add_descent(grid, forest, cell, path);
    for (int low = first, high = path->count - 1; low < high; low++, high--) {
        const int held = path->at[low];
        path->at[low] = path->at[high];
        path->at[high] = held;
    }
}

/* ---- Stretching ---- */

typedef struct {
    int luck;
    int out, back; /* the edge's cells: in the tree that leaves the route, and in that which returns to it */
    int gain;      /* in cells; 0 where there is no detour */
} Detour;

typedef LIST(Detour) Detours;

static Detour detour_across(const Draft *draft, const Forest *forest, int edge) {
    const int a = draft->grid->edges.at[edge].a;
    const int b = draft->grid->edges.at[edge].b;
    if (forest->depth[a] < 0 || forest->depth[b] < 0)
        return (Detour){0};
    const int skipped = abs(forest->root[a] - forest->root[b]);
    const bool a_is_first = forest->root[a] < forest->root[b];
    return (Detour){.luck = draft->luck[edge],
                    .out = a_is_first ? a : b,
                    .back = a_is_first ? b : a,
                    .gain = skipped ? forest->depth[a] + forest->depth[b] + 1 - skipped : 0};
}

/* No route takes more than half of the cells. */
static bool is_wanted(const Draft *draft, const Forest *forest, Detour detour, int length) {
    if (detour.gain <= 0 || length + detour.gain > draft->grid->cells.count / 2)
        return false;
    const int depth = MAX(forest->depth[detour.out], forest->depth[detour.back]);
    return length < draft->aims.route_cells || depth > draft->aims.route_reach;
}

static int compare_luck(const void *a, const void *b) {
    return ((const Detour *)a)->luck - ((const Detour *)b)->luck;
}

/* The wanted detours that gain at least half as much as the best, in order of luck. */
static Detours best_detours(const Draft *draft, const Forest *forest) {
    Detours detours = {0};
    int most_gain = 0;
    for (int edge = 0; edge < draft->grid->edges.count; edge++) {
        const Detour detour = detour_across(draft, forest, edge);
        if (is_wanted(draft, forest, detour, draft->route.count)) {
            PUSH(detours, detour);
            most_gain = MAX(most_gain, detour.gain);
        }
    }
    int kept = 0;
    for (int i = 0; i < detours.count; i++) {
        if (2 * detours.at[i].gain >= most_gain)
            detours.at[kept++] = detours.at[i];
    }
    detours.count = kept;
    if (kept)
        qsort(detours.at, (size_t)kept, sizeof *detours.at, compare_luck);
    return detours;
}

/* For each place on the route, the number of the detour that leaves there, or -1. Detours that share no place
 * share no tree, so they cannot cross. The caller frees the list. */
static int *choose_detours(const Draft *draft, const Forest *forest, const Detours *detours) {
    int length = draft->route.count;
    int *leaving = filled_ints((size_t)length, -1);
    bool *replaced = NEW(bool, length);
    for (int i = 0; i < detours->count; i++) {
        const Detour detour = detours->at[i];
        const int first = forest->root[detour.out];
        const size_t places = (size_t)(forest->root[detour.back] - first) + 1;
        if (is_wanted(draft, forest, detour, length) && !memchr(replaced + first, true, places)) {
            memset(replaced + first, true, places);
            leaving[first] = i;
            length += detour.gain;
        }
    }
    free(replaced);
    return leaving;
}

/* One round. False if it found no detour to take. */
static bool stretch(Draft *draft, const bool *obstacles) {
    Forest forest = forest_grow(draft, &draft->route, obstacles);
    const Detours detours = best_detours(draft, &forest);
    int *leaving = choose_detours(draft, &forest, &detours);
    IntList route = {0};
    for (int place = 0; place < draft->route.count; place++) {
        if (leaving[place] < 0) {
            PUSH(route, draft->route.at[place]);
            continue;
        }
        assert(detours.at);
        const Detour detour = detours.at[leaving[place]];
        add_ascent(draft->grid, &forest, detour.out, &route);
        add_descent(draft->grid, &forest, detour.back, &route);
        place = forest.root[detour.back];
    }
    free(draft->route.at);
    draft->route = route;
    free(leaving);
    free(detours.at);
    forest_free(&forest);
    return detours.count > 0;
}

/* ---- The whole route ---- */

/* Marks edges at random, so that 2.7 are left to a cell on average. That is enough to keep most cells within
 * reach, and few enough to make every way between them wind. The caller frees the marks. */
static bool *scatter_obstacles(const Draft *draft) {
    enum {
        EDGES_LEFT_PER_100_CELLS = 135
    };
    const Grid *grid = draft->grid;
    const int left = percent_of(grid->cells.count, EDGES_LEFT_PER_100_CELLS);
    bool *obstacles = NEW(bool, grid->edges.count);
    for (int edge = 0; edge < grid->edges.count; edge++)
        obstacles[edge] = draft->luck[edge] % grid->edges.count >= left;
    return obstacles;
}

int draft_cell_from_start(const Draft *draft, int steps) {
    return draft->route.at[draft->grid->anchor_is_goal ? draft->route.count - 1 - steps : steps];
}

bool *draft_avoided_edges(const Draft *draft) {
    const Grid *grid = draft->grid;
    assert(draft->route.count > 0);
    IntList solution = {0};
    for (int i = 0; i < draft->route.count; i++)
        PUSH(solution, draft_cell_from_start(draft, i));
    bool *avoided = NEW(bool, grid->edges.count);
    path_mark_overshoots(grid, &solution, avoided);
    grid_mark_edges_of(grid, grid->anchor, avoided);
    grid_mark_edges_of(grid, draft->route.at[draft->route.count - 1], avoided);
    free(solution.at);
    return avoided;
}

/* Goes on toward any cell that no stub could reach, since that would make one more real choice. */
static void stretch_within_reach_of_stubs(Draft *draft) {
    draft->aims.route_reach = STUB_DEPTH;
    bool has_grown = true;
    while (has_grown) {
        bool *avoided = draft_avoided_edges(draft);
        has_grown = stretch(draft, avoided);
        free(avoided);
    }
}

/* The edges that the route keeps off, so as to follow one of the grid's tours; or NULL. */
static const bool *pick_shortcuts(const Draft *draft) {
    const Grid *grid = draft->grid;
    if (draft->aims.is_gentle || grid->tours.count == 0)
        return NULL;
    return grid->tours.at[draft->luck[0] % grid->tours.count].shortcuts;
}

void draft_route(Draft *draft, int drawn) {
    assert(draft->route.count == 0);
    int anchor = draft->grid->anchor;
    const IntList roots = {&anchor, 1, 1};
    bool *obstacles = scatter_obstacles(draft);
    const bool *shortcuts = pick_shortcuts(draft);
    for (int edge = 0; shortcuts && edge < draft->grid->edges.count; edge++)
        obstacles[edge] |= shortcuts[edge];
    Forest straight = forest_grow(draft, &roots, shortcuts);
    Forest winding = forest_grow(draft, &roots, obstacles);
    const int end = pick_far_end(draft->grid, straight.depth, drawn);
    add_ascent(draft->grid, winding.depth[end] < 0 ? &straight : &winding, end, &draft->route);
    forest_free(&straight);
    forest_free(&winding);
    while (stretch(draft, obstacles)) {
    }
    free(obstacles);
    if (draft->aims.is_gentle)
        stretch_within_reach_of_stubs(draft);
}
