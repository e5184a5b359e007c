#include "design/seeds.h"

#include "base/random.h"
#include "design/kind.h"
#include "design/steps.h"
#include "maze/make.h"
#include "maze/rating.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "recipe/migration.h"
#include "recipe/options.h"

enum {
    LARGEST_PICKED_SEED = 999999,
    /* The search for one seed stops at either, so that it never slows a large maze. */
    MOST_WORK = 600000,
    MOST_TRIALS = 400
};

/* ---- Judging a maze ---- */

/* The levels by which its rating misses those that can be expected at its size. */
static int levels_off(const Design *design, Difficulty asked) {
    const Metrics metrics = design->maze.metrics;
    const Metrics as_planned = {.real_choices = decoy_choices(&design->grid, asked),
                                .solution_cells = metrics.solution_cells};
    const int lowest = (int)MIN(asked, rating_in_reach(design->grid.cells.count));
    const int highest = (int)MAX(asked, rating_of(as_planned));
    return MAX(lowest - (int)metrics.level, 0) + MAX((int)metrics.level - highest, 0);
}

/* How many real choices it has fewer than a medium maze of its size. */
static int choices_lacking(const Design *design) {
    const int cells_for_each = 7; /* in a small grid, with its share of the solution */
    const int of_medium =
        MIN(decoy_choices(&design->grid, DIFFICULTY_MEDIUM), design->grid.cells.count / cells_for_each);
    return MAX(of_medium - design->maze.metrics.real_choices, 0);
}

/* 0 for a maze that is all that was asked for, and more the further it falls short. */
static int shortfall(const Design *design) {
    const Difficulty asked = (Difficulty)design->recipe.difficulty;
    const Metrics metrics = design->maze.metrics;
    int sum = design_kind(design)->shortfall ? design_kind(design)->shortfall(design) : 0;
    if (design->recipe.labyrinth)
        return sum;
    if (asked != DIFFICULTY_ANY)
        sum += levels_off(design, asked);
    if (asked == DIFFICULTY_EASY)
        return sum + metrics.flypasts + (metrics.real_choices == 0);
    return sum + choices_lacking(design) + (design->grid.is_pulled_north && metrics.pushes == 0);
}

/* ---- Searching ---- */

/* Release it with search_free(). */
typedef struct {
    Design design;        /* laid out; its recipe has the next seed to try */
    int last_seed;        /* after which the seeds begin again at 1 */
    int trials;           /* for each seed that is taken; with fewer than 2, every seed is taken unseen */
    int standard;         /* the shortfall that is good enough: 0, until a search finds none so good */
    LIST(uint64_t) taken; /* the fingerprints of the mazes so far */
} Search;

/* False if the recipe has no maze, or is refused. The caller meets the refusal when it makes the recipe. */
static bool search_begin(Search *search) {
    Error ignored;
    if (!design_lay_out(&search->design, &ignored) || !design_has_maze(&search->design))
        return false;
    const MazeOrder order = recipe_maze_order(&search->design.recipe);
    search->trials = (int)MIN(MOST_WORK / maze_work(&search->design.grid, &order), MOST_TRIALS);
    return true;
}

static void search_free(Search *search) {
    design_free(&search->design);
    free(search->taken.at);
}

static void go_on_after(Search *search, int seed) {
    search->design.recipe.seed = seed % search->last_seed + 1;
}

static bool is_taken(const Search *search, uint64_t maze) {
    for (int i = 0; i < search->taken.count; i++) {
        if (search->taken.at[i] == maze)
            return true;
    }
    return false;
}

/* The next seed whose maze is new and meets the standard, or else the best of those tried. */
static int take_seed(Search *search) {
    Design *design = &search->design;
    int best = design->recipe.seed;
    int least = INT32_MAX;
    uint64_t best_maze = 0;
    for (int trial = 0; search->trials > 1 && trial < search->trials && least > search->standard; trial++) {
        Error ignored;
        const bool is_made = design_make_maze(design, (Progress){0}, &ignored);
        const int missed = is_made ? shortfall(design) : INT32_MAX;
        if (missed < least && !is_taken(search, design->maze.fingerprint)) {
            least = missed;
            best = design->recipe.seed;
            best_maze = design->maze.fingerprint;
        }
        go_on_after(search, design->recipe.seed);
    }
    if (least == INT32_MAX) {
        search->trials = 0; /* the grid has no more mazes, so the rest of the set takes every seed */
    } else {
        search->standard = MAX(search->standard, least);
        PUSH(search->taken, best_maze);
    }
    go_on_after(search, best);
    return best;
}

/* ---- One seed ---- */

/* A loose part that is of no use without the one maze that it was made for. */
static bool must_match_maze(const Design *design) {
    return design->parts.count && !design_part(design, PART_MAZE) && !design->parts.at[0].fits_any_maze;
}

bool recipe_pick_seed(Recipe *recipe, uint32_t entropy, Error *error) {
    recipe_migrate(recipe); /* while it has no seed, and so no old maze to keep */
    recipe->seed = (int)(entropy % LARGEST_PICKED_SEED) + 1;
    recipe->source[option_place(recipe->shape, option_of(recipe->shape, "seed"))] = FROM_FLAG;
    if (recipe->difficulty == DIFFICULTY_ANY && !recipe_is_given(recipe, "algorithm") && !recipe->labyrinth &&
        !recipe->shape->kind->keeps_usual_algorithm) {
        recipe_forget(recipe, "difficulty");
        recipe_derive(recipe, "difficulty", DIFFICULTY_NAMES[DIFFICULTY_MEDIUM]);
    }

    Search search = {.design = {.recipe = *recipe}, .last_seed = LARGEST_PICKED_SEED};
    Warnings warnings = {0};
    Error ignored;
    const bool has_maze = recipe_finish(&search.design.recipe, &warnings, &ignored) && search_begin(&search);
    const bool needs_own_seed = has_maze && must_match_maze(&search.design);
    if (has_maze && !needs_own_seed)
        recipe->seed = take_seed(&search);
    search_free(&search);
    if (needs_own_seed)
        return refuse_option(error, recipe, "part", NULL,
                             "this part must match its maze, so give that maze's seed and options too, "
                             "or remake its file");
    return true;
}

/* ---- A set ---- */

/* A set with no difficulty begins with the maze of its own seed, as a single toy would. It passes that maze
 * over only if it has no real choice. */
static bool keeps_first_seed(Search *search) {
    Design *design = &search->design;
    Error ignored;
    if (search->trials < 2 || design->recipe.difficulty != DIFFICULTY_ANY ||
        !design_make_maze(design, (Progress){0}, &ignored) || design->maze.metrics.real_choices == 0)
        return false;
    PUSH(search->taken, design->maze.fingerprint);
    go_on_after(search, design->recipe.seed);
    return true;
}

IntList recipe_seeds(const Recipe *recipe) {
    const int end = recipe->skip + MAX(recipe->count, 1);
    Search search = {.design = {.recipe = *recipe}, .last_seed = MAX_SEED};
    if (end > 1 && !recipe->every_seed)
        search_begin(&search);
    IntList seeds = {0};
    for (int i = 0; i < end; i++) {
        const int seed = i == 0 && keeps_first_seed(&search) ? recipe->seed : take_seed(&search);
        if (i >= recipe->skip)
            PUSH(seeds, seed);
    }
    search_free(&search);
    return seeds;
}
