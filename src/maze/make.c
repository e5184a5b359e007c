#include "maze/make.h"

#include <assert.h>
#include <string.h>

#include "maze/difficulty.h"

/* The longest grid for an algorithm that wanders, where it takes some seconds. */
enum {
    MAX_WANDERED_LENGTH = 25000
};

static bool make_labyrinth(const Grid *grid, Random *random, Maze *maze, Error *error) {
    enum {
        MOST_FILLED_PERCENT = 10
    };
    const int count = grid->cells.count;
    const int length = carve_labyrinth(grid, random, maze->open);
    for (int cell = 0; cell < count; cell++)
        maze->used[cell] = count == 1 || maze_ways(grid, maze, cell) > 0;

    /* A flat maze can fill in the cells that the path misses. One in space cannot. */
    const int most_filled = grid->ends_in_dead_end ? 0 : count * MOST_FILLED_PERCENT / 100;
    if (length < count - most_filled)
        return refuse(error, "no single path was found that fills these %d cells", count);
    maze_solve(grid, maze);
    return true;
}

/* The steps from the anchor to the farthest cell. */
static int grid_length(const Grid *grid) {
    int *distance = grid_distances(grid, NULL, grid->anchor);
    int length = 0;
    for (int cell = 0; cell < grid->cells.count; cell++)
        length = MAX(length, distance[cell]);
    free(distance);
    return length;
}

static bool make_branching(const Grid *grid, const MazeOrder *order, Random *random, Maze *maze,
                           Error *error) {
    if (order->algorithm->wanders && grid_length(grid) > MAX_WANDERED_LENGTH)
        return refuse(error,
                      "this would take minutes on a maze so long and narrow; its limit is %d cells from end "
                      "to end, and kruskal has none",
                      MAX_WANDERED_LENGTH);
    memset(maze->used, true, (size_t)grid->cells.count);
    int far_end = NO_CELL;
    if (order->algorithm->plan)
        far_end = order->algorithm->plan(grid, order->difficulty, random, maze->open);
    else if (order->difficulty == DIFFICULTY_ANY)
        order->algorithm->carve(grid, random, order->progress, maze->open);
    else
        carve_for_difficulty(grid, order, random, maze);
    if (!progress_begin(order->progress, "solving", error))
        return false;
    if (order->loops)
        carve_loops(grid, random, order->loops, maze->open);
    if (far_end == NO_CELL)
        maze_solve(grid, maze);
    else
        maze_solve_to(grid, maze, far_end);
    return true;
}

int64_t maze_work(const Grid *grid, const MazeOrder *order) {
    enum {
        LABYRINTH_PER_CELL = 50,
        DRAFT_PER_CELL = 8,
        STEPS_PER_CELL = 8 /* of a random walk, in the time of carving one cell */
    };
    int64_t work = grid->cells.count;
    if (order->labyrinth)
        return work * LABYRINTH_PER_CELL;
    if (order->algorithm->plan)
        return work * DRAFT_PER_CELL * decoy_drafts(grid);
    if (order->algorithm->wanders) {
        const int64_t length = grid_length(grid);
        work += length * length / STEPS_PER_CELL;
    }
    return order->difficulty == DIFFICULTY_ANY ? work : work * (CANDIDATES + 1);
}

bool maze_is_slow(const Grid *grid, const MazeOrder *order) {
    const int64_t about_half_a_second = 3000000;
    return maze_work(grid, order) > about_half_a_second;
}

/* An FNV-1a hash. */
static uint64_t fingerprint(const Grid *grid, const Maze *maze) {
    const uint64_t prime = 0x100000001b3;
    uint64_t hash = 0xcbf29ce484222325;
    hash = (hash ^ (uint64_t)maze->start) * prime;
    hash = (hash ^ (uint64_t)maze->goal) * prime;
    for (int edge = 0; edge < grid->edges.count; edge++)
        hash = (hash ^ maze->open[edge]) * prime;
    return hash;
}

bool maze_make(const Grid *grid, const MazeOrder *order, Maze *maze, Error *error) {
    assert(grid->cells.count > 0 && order->algorithm);
    *maze = (Maze){.open = NEW(bool, grid->edges.count), .used = NEW(bool, grid->cells.count)};
    Random random = random_from_seed(order->seed);
    const bool carved = order->labyrinth ? make_labyrinth(grid, &random, maze, error)
                                         : make_branching(grid, order, &random, maze, error);
    if (!carved)
        return false;

    maze->metrics = maze_count(grid, maze);
    maze->metrics.shake_steps = maze_shake_steps(grid, maze);
    maze->fingerprint = fingerprint(grid, maze);
    return true;
}
