/* The ends of a maze, the way between them, and what can be counted along it. */
#include "maze/maze.h"

int maze_ways(const Grid *grid, const Maze *maze, int cell) {
    int ways = 0;
    FOR_EDGES_OF (grid, cell, edge)
        ways += maze->open[edge];
    return ways;
}

/* The first of the border cells farthest from the anchor; among the dead ends, if the grid wants one. */
static int far_end(const Grid *grid, const Maze *maze, const int *distance) {
    int best = grid->anchor;
    int best_score = 0;
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (!grid->cells.at[cell].on_border || distance[cell] < 1)
            continue;
        const bool preferred = grid->ends_in_dead_end && maze_ways(grid, maze, cell) == 1;
        const int score = distance[cell] + (preferred ? grid->cells.count : 0);
        if (score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    return best;
}

static int step_closer(const Grid *grid, const Maze *maze, const int *distance, int cell) {
    FOR_EDGES_OF (grid, cell, edge) {
        if (maze->open[edge] && distance[grid_across(grid, edge, cell)] < distance[cell])
            return grid_across(grid, edge, cell);
    }
    return cell;
}

void maze_solve(const Grid *grid, Maze *maze) {
    int *distance = grid_distances(grid, maze->open, grid->anchor);
    int cell = far_end(grid, maze, distance);
    const int length = distance[cell] + 1;
    free(maze->solution.at);
    maze->solution = (IntList){NEW(int, length), length, length};
    for (int i = 0; i < length; i++, cell = step_closer(grid, maze, distance, cell))
        maze->solution.at[grid->anchor_is_goal ? i : length - 1 - i] = cell;
    maze->start = maze->solution.at[0];
    maze->goal = maze->solution.at[length - 1];
    free(distance);
}

/* The heading with which the solution comes into its cell number `i` if it turns there, or else -1. */
static int heading_before_turn(const Grid *grid, const Maze *maze, int i) {
    const int *path = maze->solution.at;
    if (i == 0 || i == maze->solution.count - 1)
        return -1;
    const int heading = grid_heading(grid, grid_edge_between(grid, path[i - 1], path[i]), path[i - 1]);
    return grid_heading(grid, grid_edge_between(grid, path[i], path[i + 1]), path[i]) == heading ? -1
                                                                                                 : heading;
}

void maze_mark_overshoots(const Grid *grid, const Maze *maze, bool *edges) {
    for (int i = 0; i < maze->solution.count; i++) {
        const int heading = heading_before_turn(grid, maze, i);
        FOR_EDGES_OF (grid, maze->solution.at[i], edge)
            edges[edge] |= grid_heading(grid, edge, maze->solution.at[i]) == heading;
    }
}

static bool is_flypast(const Grid *grid, const Maze *maze, int i) {
    const int heading = heading_before_turn(grid, maze, i);
    bool runs_on = false;
    FOR_EDGES_OF (grid, maze->solution.at[i], edge)
        runs_on |= maze->open[edge] && grid_heading(grid, edge, maze->solution.at[i]) == heading;
    return runs_on;
}

Metrics maze_count(const Grid *grid, const Maze *maze) {
    const int *path = maze->solution.at;
    Metrics metrics = {.solution_cells = maze->solution.count};
    for (int cell = 0; cell < grid->cells.count; cell++)
        metrics.dead_ends += maze_ways(grid, maze, cell) == 1;
    for (int i = 0; i < maze->solution.count; i++) {
        metrics.decisions += maze_ways(grid, maze, path[i]) >= 3;
        metrics.flypasts += is_flypast(grid, maze, i);
    }
    return metrics;
}

/* A walk needs 2 n - 1 steps on average to leave a branch of n cells by its one link. */
int64_t maze_tree_shake_steps(const Grid *grid, const Maze *maze) {
    const int count = grid->cells.count;
    int *distance = grid_distances(grid, maze->open, maze->goal);
    int *parent = NEW(int, count);
    int *children = NEW(int, count);
    int *branch = filled_ints((size_t)count, 1);
    for (int cell = 0; cell < count; cell++) {
        parent[cell] = step_closer(grid, maze, distance, cell);
        children[parent[cell]]++; /* the goal, and a filled cell, wait for themselves for ever */
    }
    for (int leaf = 0; leaf < count; leaf++) {
        for (int cell = leaf; children[cell] == 0; cell = parent[cell]) {
            branch[parent[cell]] += branch[cell];
            children[parent[cell]]--;
            children[cell] = -1;
        }
    }
    int64_t steps = 0;
    for (int cell = maze->start; cell != maze->goal; cell = parent[cell])
        steps += 2 * branch[cell] - 1;
    free(branch);
    free(children);
    free(parent);
    free(distance);
    return steps;
}
