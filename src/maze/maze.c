/* From a recipe to a maze: picks the carver, and the candidate that suits the difficulty. */
#include "maze/maze.h"

#include <string.h>

#include "maze/carve.h"

static Carver *const CARVERS[] = {
    [ALGORITHM_PRIM] = carve_prim,       [ALGORITHM_BACKTRACKER] = carve_backtracker,
    [ALGORITHM_KRUSKAL] = carve_kruskal, [ALGORITHM_WILSON] = carve_wilson,
    [ALGORITHM_CLASSIC] = carve_classic,
};

enum {
    CANDIDATES = 16,
    EASY_CANDIDATES = 3,
    EASING_ROUNDS = 40
};

typedef struct {
    Random random; /* as it was before this one was carved */
    int64_t shake_steps;
    int flypasts;
} Candidate;

/* Carves all the candidates, ranked by shake_steps, and returns the state that carves the chosen one again.
 */
static Random choose_candidate(const Grid *grid, const Recipe *recipe, Random random, Maze *maze,
                               int64_t *medium_steps) {
    static const int rank_for[] = {
        [DIFFICULTY_MEDIUM] = 8, [DIFFICULTY_HARD] = 12, [DIFFICULTY_EXTREME] = 15};
    Candidate ranked[CANDIDATES];
    for (int made = 0; made < CANDIDATES; made++) {
        Candidate candidate = {.random = random};
        CARVERS[recipe->algorithm](grid, &random, maze->open);
        maze_solve(grid, maze);
        candidate.shake_steps = maze_tree_shake_steps(grid, maze);
        candidate.flypasts = maze_count(grid, maze).flypasts;
        memset(maze->open, 0, (size_t)grid->edges.count);
        int rank = made;
        for (; rank && ranked[rank - 1].shake_steps > candidate.shake_steps; rank--)
            ranked[rank] = ranked[rank - 1];
        ranked[rank] = candidate;
    }
    *medium_steps = ranked[rank_for[DIFFICULTY_MEDIUM]].shake_steps;
    int chosen = rank_for[recipe->difficulty];
    for (int rank = 1; recipe->difficulty == DIFFICULTY_EASY && rank < EASY_CANDIDATES; rank++)
        if (ranked[rank].flypasts < ranked[chosen].flypasts)
            chosen = rank;
    return ranked[chosen].random;
}

/* Walls off the passages that a ball would overshoot into, and joins their branches on elsewhere. That can
 * move the far end, so a change is kept only if it adds no flypast and leaves the maze easier to shake than
 * medium. */
static void ease(const Grid *grid, Random *random, int64_t medium_steps, Maze *maze) {
    const size_t count = (size_t)grid->edges.count;
    bool *avoided = NEW(bool, count);
    bool *before = NEW(bool, count);
    for (int round = 0; round < EASING_ROUNDS; round++) {
        maze_solve(grid, maze);
        const int flypasts = maze_count(grid, maze).flypasts;
        if (!flypasts)
            break;
        memcpy(before, maze->open, count);
        memset(avoided, false, count);
        maze_mark_overshoots(grid, maze, avoided);
        for (size_t edge = 0; edge < count; edge++)
            maze->open[edge] &= !avoided[edge];
        carve_avoiding(grid, random, avoided, maze->open);
        maze_solve(grid, maze);
        if (maze_count(grid, maze).flypasts > flypasts || maze_tree_shake_steps(grid, maze) >= medium_steps)
            memcpy(maze->open, before, count);
    }
    free(before);
    free(avoided);
}

static bool make_labyrinth(const Grid *grid, Random *random, Maze *maze, Error *error) {
    const int count = grid->cells.count;
    const int length = carve_labyrinth(grid, random, maze->open);
    for (int cell = 0; cell < count; cell++)
        maze->used[cell] = count == 1 || maze_ways(grid, maze, cell) > 0;
    /* Only a tray can fill cells in. */
    const int least = grid->ends_in_dead_end ? count : count - count / 10;
    return length >= least || refuse(error,
                                     "--labyrinth finds a path through only %d of these %d cells; use fewer "
                                     "--screws, another size or another --seed",
                                     length, count);
}

bool maze_make(const Grid *grid, const Recipe *recipe, Maze *maze, Error *error) {
    *maze = (Maze){.open = NEW(bool, grid->edges.count), .used = NEW(bool, grid->cells.count)};
    memset(maze->used, true, (size_t)grid->cells.count);
    Random random = random_from_seed(recipe->seed);
    if (recipe->labyrinth) {
        if (!make_labyrinth(grid, &random, maze, error))
            return false;
    } else {
        int64_t medium_steps = 0;
        if (recipe->difficulty)
            random = choose_candidate(grid, recipe, random, maze, &medium_steps);
        CARVERS[recipe->algorithm](grid, &random, maze->open);
        if (recipe->difficulty == DIFFICULTY_EASY && recipe->algorithm != ALGORITHM_CLASSIC)
            ease(grid, &random, medium_steps, maze);
        if (recipe->loops)
            carve_loops(grid, &random, recipe->loops, maze->open);
    }
    maze_solve(grid, maze);
    maze->metrics = maze_count(grid, maze);
    maze->metrics.shake_steps = maze_shake_steps(grid, maze);
    return true;
}

void warn_if_unmeasured(const Maze *maze, Warnings *warnings) {
    if (maze->metrics.shake_steps < 0)
        warn(warnings, "shake_steps is left out: this maze has loops, and is too large to measure");
}

void maze_free(Maze *maze) {
    free(maze->open);
    free(maze->used);
    free(maze->solution.at);
    *maze = (Maze){0};
}
