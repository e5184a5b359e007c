/* A carver that plans its wrong turns. It lays the solution first (route.c), and then plants as many deep
 * wrong ways along it as the level asks for (wrong_ways.c). It drafts several such mazes, and keeps the one
 * that comes nearest to the level's aims. It knows nothing of a grid but its edges and their headings. */
#include <assert.h>
#include <string.h>

#include "base/arithmetic.h"
#include "maze/algorithms/decoy/draft.h"

typedef struct {
    int route_percent, route_reach;
    int least_decoys, cells_per_decoy; /* that many decoys, and one more for each so many cells */
    int decoy_depth, decoy_percent;
} Level;

/* On the default toys, these give the rating of the same name, as far as there is room. */
static const Level LEVELS[] = {
    [DIFFICULTY_EASY] = {20, 4, 2, INT32_MAX, 4, 0},
    [DIFFICULTY_MEDIUM] = {25, 5, 4, 144, 6, 22},
    [DIFFICULTY_HARD] = {29, 8, 5, 48, 6, 35},
    [DIFFICULTY_EXTREME] = {31, INT32_MAX, 3, 13, 6, 100},
};

int decoy_choices(const Grid *grid, Difficulty level) {
    assert(level != DIFFICULTY_ANY);
    return LEVELS[level].least_decoys + grid->cells.count / LEVELS[level].cells_per_decoy;
}

static Aims aims_for(const Grid *grid, Difficulty difficulty) {
    enum {
        CELLS_PER_DEPTH = 12 /* a small grid has no room for several deep decoys */
    };
    const int cells = grid->cells.count;
    const Level level = LEVELS[difficulty];
    return (Aims){.route_cells = percent_of(cells, level.route_percent),
                  .route_reach = level.route_reach,
                  .decoys = decoy_choices(grid, difficulty),
                  .decoy_depth = CLAMP(cells / CELLS_PER_DEPTH, REAL_CHOICE_DEPTH, level.decoy_depth),
                  .decoy_cells = percent_of(cells, level.decoy_percent),
                  .is_gentle = difficulty == DIFFICULTY_EASY,
                  .is_cunning = difficulty == DIFFICULTY_EXTREME};
}

static Draft make_draft(const Grid *grid, Aims aims, Random *random) {
    Draft draft = {.grid = grid,
                   .aims = aims,
                   .luck = NEW(int, grid->edges.count),
                   .open = NEW(bool, grid->edges.count)};
    for (int edge = 0; edge < grid->edges.count; edge++)
        draft.luck[edge] = random_next(random);
    draft_route(&draft, random_next(random));
    draft_wrong_ways(&draft);
    return draft;
}

static void draft_free(Draft *draft) {
    free(draft->luck);
    free(draft->route.at);
    free(draft->open);
}

static int far_end_of(const Draft *draft) {
    return draft->route.at[draft->route.count - 1];
}

static int count_costly_pairs(const Draft *draft) {
    int count = 0;
    for (int i = 0; i < draft->grid->costly_pairs.count; i++) {
        const EdgePair pair = draft->grid->costly_pairs.at[i];
        count += draft->open[pair.first] && draft->open[pair.second];
    }
    return count;
}

/* The lower, the better. Among drafts with no flaw and the right number of choices, a gentle maze prefers
 * shallow wrong ways, and any other prefers tempting ones. */
static int penalty(const Draft *draft) {
    enum {
        PER_DEPTH = 3,
        PER_COSTLY_PAIR = 4,
        PER_MISSING_CHOICE = 12,
        PER_EXTRA_CHOICE = 40,
        PER_FLAW = 100
    };
    const Grid *grid = draft->grid;
    Maze maze = {.open = draft->open};
    maze_solve_to(grid, &maze, far_end_of(draft));
    const Metrics metrics = maze_count(grid, &maze);
    int flaws = (metrics.real_choices == 0) + (maze_ways(grid, &maze, maze.goal) > 1);
    if (draft->aims.is_gentle)
        flaws += metrics.flypasts;
    else
        flaws += grid->is_pulled_north && metrics.pushes == 0;
    free(maze.solution.at);
    const int extra = metrics.real_choices - draft->aims.decoys;
    const int tendency = draft->aims.is_gentle ? PER_DEPTH * draft->deepest : -draft->lured;
    return PER_FLAW * flaws + PER_EXTRA_CHOICE * MAX(extra, 0) + PER_MISSING_CHOICE * MAX(-extra, 0) +
           PER_COSTLY_PAIR * count_costly_pairs(draft) + tendency;
}

int decoy_drafts(const Grid *grid) {
    enum {
        CELLS_IN_ALL = 3200,
        MOST_DRAFTS = 24
    };
    return CLAMP(CELLS_IN_ALL / grid->cells.count, 1, MOST_DRAFTS);
}

static int plan(const Grid *grid, Difficulty difficulty, Random *random, bool *open) {
    const Difficulty level = difficulty == DIFFICULTY_ANY ? DIFFICULTY_EXTREME : difficulty;
    const Aims aims = aims_for(grid, level);
    /* Otherwise one seed would give the same solution at several levels. */
    for (int skipped = 0; skipped < (int)level; skipped++)
        random_next(random);

    int far_end = NO_CELL;
    int least = INT32_MAX;
    for (int made = 0; made < decoy_drafts(grid); made++) {
        Draft draft = make_draft(grid, aims, random);
        const int points = penalty(&draft);
        if (points < least) {
            least = points;
            far_end = far_end_of(&draft);
            memcpy(open, draft.open, (size_t)grid->edges.count);
        }
        draft_free(&draft);
    }
    return far_end;
}

const Algorithm DECOY = {.name = "decoy", .plan = plan};
