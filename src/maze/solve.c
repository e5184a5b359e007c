/* The ends of a maze, the way between them, and what can be counted along it. */
#include <assert.h>

#include "maze/rating.h"

enum {
    NO_TURN = -1
};

int maze_ways(const Grid *grid, const Maze *maze, int cell) {
    int ways = 0;
    FOR_EDGES_OF (grid, cell, edge)
        ways += maze->open[edge];
    return ways;
}

/* The first of the border cells farthest from the anchor; among the dead ends, if the grid wants one. */
static int farthest_end(const Grid *grid, const Maze *maze, const int *distance) {
    int best = grid->anchor;
    int best_score = 0;
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (!grid->cells.at[cell].on_border || distance[cell] < 1)
            continue;
        const bool preferred = grid->ends_in_dead_end && maze_ways(grid, maze, cell) == 1;
        /* No distance is as large as the number of cells, so any preferred cell beats all the others. */
        const int score = distance[cell] + (preferred ? grid->cells.count : 0);
        if (score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    return best;
}

/* The first linked neighbour with a smaller distance, or the cell itself if there is none. */
static int step_closer(const Grid *grid, const Maze *maze, const int *distance, int cell) {
    FOR_EDGES_OF (grid, cell, edge) {
        if (maze->open[edge] && distance[grid_across(grid, edge, cell)] < distance[cell])
            return grid_across(grid, edge, cell);
    }
    return cell;
}

/* `distance` is from the anchor, and `cell` is the other end. */
static void trace_solution(const Grid *grid, Maze *maze, const int *distance, int cell) {
    const int length = distance[cell] + 1;
    free(maze->solution.at);
    maze->solution = (IntList){NEW(int, length), length, length};
    for (int i = 0; i < length; i++) {
        maze->solution.at[grid->anchor_is_goal ? i : length - 1 - i] = cell;
        cell = step_closer(grid, maze, distance, cell);
    }
    assert(cell == grid->anchor);
    maze->start = maze->solution.at[0];
    maze->goal = maze->solution.at[length - 1];
}

void maze_solve(const Grid *grid, Maze *maze) {
    int *distance = grid_distances(grid, maze->open, grid->anchor);
    trace_solution(grid, maze, distance, farthest_end(grid, maze, distance));
    free(distance);
}

void maze_solve_to(const Grid *grid, Maze *maze, int far_end) {
    int *distance = grid_distances(grid, maze->open, grid->anchor);
    trace_solution(grid, maze, distance, far_end);
    free(distance);
}

static int heading_between(const Grid *grid, int from, int to) {
    return grid_heading(grid, grid_edge_between(grid, from, to), from);
}

/* If a path turns in its cell number `i`, the heading with which it arrives there. */
static int heading_before_turn(const Grid *grid, const IntList *path, int i) {
    if (i == 0 || i == path->count - 1)
        return NO_TURN;
    const int arriving = heading_between(grid, path->at[i - 1], path->at[i]);
    const int leaving = heading_between(grid, path->at[i], path->at[i + 1]);
    return arriving == leaving ? NO_TURN : arriving;
}

void path_mark_overshoots(const Grid *grid, const IntList *path, bool *edges) {
    for (int i = 0; i < path->count; i++) {
        const int heading = heading_before_turn(grid, path, i);
        FOR_EDGES_OF (grid, path->at[i], edge) {
            if (grid_heading(grid, edge, path->at[i]) == heading)
                edges[edge] = true;
        }
    }
}

static bool is_flypast(const Grid *grid, const Maze *maze, int i) {
    const int heading = heading_before_turn(grid, &maze->solution, i);
    FOR_EDGES_OF (grid, maze->solution.at[i], edge) {
        if (maze->open[edge] && grid_heading(grid, edge, maze->solution.at[i]) == heading)
            return true;
    }
    return false;
}

/* Each cell of the solution searches the passages that leave it, breadth first. Where there are loops,
 * several searches can come to one cell, so `seen_by` holds the last that did. */
static int count_real_choices(const Grid *grid, const Maze *maze) {
    enum {
        ON_SOLUTION = INT32_MAX
    };
    int *seen_by = filled_ints((size_t)grid->cells.count, -1);
    for (int i = 0; i < maze->solution.count; i++)
        seen_by[maze->solution.at[i]] = ON_SOLUTION;
    int *queue = NEW(int, grid->cells.count);
    int choices = 0;
    for (int i = 0; i + 1 < maze->solution.count; i++) {
        int next = 0;
        int queued = 0;
        queue[queued++] = maze->solution.at[i];
        for (int depth = 1; depth <= REAL_CHOICE_DEPTH; depth++) {
            for (const int end = queued; next < end; next++) {
                FOR_EDGES_OF (grid, queue[next], edge) {
                    const int other = grid_across(grid, edge, queue[next]);
                    if (maze->open[edge] && seen_by[other] < i) {
                        seen_by[other] = i;
                        queue[queued++] = other;
                    }
                }
            }
        }
        choices += queued > next;
    }
    free(queue);
    free(seen_by);
    return choices;
}

static int count_pushes(const Grid *grid, const IntList *path) {
    int pushes = 0;
    bool was_pushing = false;
    for (int i = 1; i < path->count; i++) {
        const bool is_pushing = heading_between(grid, path->at[i - 1], path->at[i]) == SOUTH;
        pushes += is_pushing && !was_pushing;
        was_pushing = is_pushing;
    }
    return pushes;
}

Metrics maze_count(const Grid *grid, const Maze *maze) {
    const int *path = maze->solution.at;
    Metrics metrics = {.solution_cells = maze->solution.count,
                       .real_choices = count_real_choices(grid, maze),
                       .pushes = grid->is_pulled_north ? count_pushes(grid, &maze->solution) : 0,
                       .shake_steps = UNMEASURED,
                       .random_tilts = UNMEASURED};
    for (int cell = 0; cell < grid->cells.count; cell++)
        metrics.dead_ends += maze_ways(grid, maze, cell) == 1;
    for (int i = 0; i < maze->solution.count; i++) {
        metrics.decisions += maze_ways(grid, maze, path[i]) >= 3;
        metrics.flypasts += is_flypast(grid, maze, i);
    }
    metrics.level = rating_of(metrics);
    return metrics;
}

/* For each cell of a tree, the number of cells in its branch, itself included. A root is its own parent.
 * The caller frees them. */
static int *branch_sizes(const int *parent, int count) {
    enum {
        ADDED = -1
    };
    int *size = filled_ints((size_t)count, 1);
    int *waiting = NEW(int, count); /* children whose sizes are yet to be added, or ADDED */
    for (int cell = 0; cell < count; cell++)
        waiting[parent[cell]]++;
    /* Climb from each leaf while the branch below is complete. A root counts as its own child, so it is never
     * complete, and the climb stops there. */
    for (int leaf = 0; leaf < count; leaf++) {
        for (int cell = leaf; waiting[cell] == 0; cell = parent[cell]) {
            size[parent[cell]] += size[cell];
            waiting[parent[cell]]--;
            waiting[cell] = ADDED;
        }
    }
    free(waiting);
    return size;
}

/* With the goal as the tree's root, a random walk takes 2 n - 1 steps on average to get from a cell to its
 * parent, where n is the size of the cell's branch. The total is the sum along the solution. */
int64_t maze_tree_shake_steps(const Grid *grid, const Maze *maze) {
    const int count = grid->cells.count;
    int *distance = grid_distances(grid, maze->open, maze->goal);
    assert(distance[maze->start] >= 0);
    int *parent = NEW(int, count);
    for (int cell = 0; cell < count; cell++)
        parent[cell] = step_closer(grid, maze, distance, cell);
    int *branch = branch_sizes(parent, count);
    int64_t steps = 0;
    for (int cell = maze->start; cell != maze->goal; cell = parent[cell])
        steps += 2 * branch[cell] - 1;
    free(branch);
    free(parent);
    free(distance);
    return steps;
}
