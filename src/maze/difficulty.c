#include "maze/difficulty.h"

#include <assert.h>
#include <string.h>

enum {
    EASY_CANDIDATES = 3, /* an easy maze is the one with the fewest flypasts among the lowest ranks */
    EASING_ROUNDS = 40
};

static const int RANKS[] = {
    [DIFFICULTY_EASY] = 0, [DIFFICULTY_MEDIUM] = 8, [DIFFICULTY_HARD] = 12, [DIFFICULTY_EXTREME] = 15};

typedef struct {
    Random random; /* the state that carves this maze again */
    int64_t shake_steps;
    int flypasts;
} Candidate;

/* False if it was cancelled. */
static bool carve(const Grid *grid, const MazeOrder *order, Random *random, Maze *maze) {
    order->algorithm->carve(grid, random, order->progress, maze->open);
    return progress_show(order->progress, "carving", -1);
}

/* Measures the maze that was carved from that state, and leaves it with no edge open. */
static Candidate take_candidate(const Grid *grid, Random carved_from, Maze *maze) {
    Candidate candidate = {.random = carved_from};
    maze_solve(grid, maze);
    candidate.shake_steps = maze_tree_shake_steps(grid, maze);
    candidate.flypasts = maze_count(grid, maze).flypasts;
    memset(maze->open, false, (size_t)grid->edges.count);
    return candidate;
}

/* Keeps the list in rising order of shake_steps, and equal candidates in the order that they came. */
static void insert_ranked(Candidate *ranked, int count, Candidate candidate) {
    int rank = count;
    while (rank > 0 && ranked[rank - 1].shake_steps > candidate.shake_steps) {
        ranked[rank] = ranked[rank - 1];
        rank--;
    }
    ranked[rank] = candidate;
}

static int chosen_rank(const Candidate *ranked, Difficulty difficulty) {
    int chosen = RANKS[difficulty];
    if (difficulty != DIFFICULTY_EASY)
        return chosen;
    for (int rank = 1; rank < EASY_CANDIDATES; rank++) {
        if (ranked[rank].flypasts < ranked[chosen].flypasts)
            chosen = rank;
    }
    return chosen;
}

/* Walls off the passages that a ball would overshoot into, and joins their branches on elsewhere. */
static void move_overshoots(const Grid *grid, Random *random, Maze *maze) {
    bool *overshoots = NEW(bool, grid->edges.count);
    path_mark_overshoots(grid, &maze->solution, overshoots);
    for (int edge = 0; edge < grid->edges.count; edge++) {
        if (overshoots[edge])
            maze->open[edge] = false;
    }
    carve_join_all(grid, random, overshoots, maze->open);
    free(overshoots);
}

/* Moving passages can move the far end too. So a change is kept only if it adds no flypast, and leaves the
 * maze easier to shake than a medium one. */
static void ease(const Grid *grid, Random *random, int64_t medium_steps, Maze *maze) {
    const size_t edge_count = (size_t)grid->edges.count;
    bool *open_before = NEW(bool, edge_count);
    for (int round = 0; round < EASING_ROUNDS; round++) {
        maze_solve(grid, maze);
        const int flypasts = maze_count(grid, maze).flypasts;
        if (flypasts == 0)
            break;
        memcpy(open_before, maze->open, edge_count);
        move_overshoots(grid, random, maze);
        maze_solve(grid, maze);
        if (maze_count(grid, maze).flypasts > flypasts || maze_tree_shake_steps(grid, maze) >= medium_steps)
            memcpy(maze->open, open_before, edge_count);
    }
    free(open_before);
}

void carve_for_difficulty(const Grid *grid, const MazeOrder *order, Random *random, Maze *maze) {
    assert(order->difficulty != DIFFICULTY_ANY);
    Candidate ranked[CANDIDATES];
    for (int made = 0; made < CANDIDATES; made++) {
        const Random before = *random;
        if (!carve(grid, order, random, maze))
            return;
        insert_ranked(ranked, made, take_candidate(grid, before, maze));
    }

    *random = ranked[chosen_rank(ranked, order->difficulty)].random;
    if (!carve(grid, order, random, maze))
        return;
    if (order->difficulty == DIFFICULTY_EASY && !order->algorithm->has_pattern)
        ease(grid, random, ranked[RANKS[DIFFICULTY_MEDIUM]].shake_steps, maze);
}
