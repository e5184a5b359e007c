/* Carving a design's maze, and advising where a recipe has no maze. */
#include "base/number.h"
#include "design/kind.h"
#include "design/steps.h"
#include "maze/make.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "recipe/options.h"

/* Trials of other seeds and options stop after about this many cells, so that they never slow a large maze.
 */
enum {
    TRIAL_CELLS = 60000
};

bool design_make_maze(Design *design, Progress progress, Error *error) {
    MazeOrder order = recipe_maze_order(&design->recipe);
    order.progress = progress;
    maze_free(&design->maze);
    return maze_make(&design->grid, &order, &design->maze, error);
}

/* ---- Advice ---- */

static bool works(const Recipe *recipe) {
    Design trial = {.recipe = *recipe};
    Error ignored;
    const bool made = design_lay_out(&trial, &ignored) && design_make_maze(&trial, (Progress){0}, &ignored);
    design_free(&trial);
    return made;
}

/* 0 if none of the next few works. */
static int seed_that_works(Recipe recipe, int trials) {
    const int most_trials = 8;
    for (int trial = 0; trial < MIN(trials, most_trials); trial++) {
        recipe.seed = recipe.seed % MAX_SEED + 1;
        if (works(&recipe))
            return recipe.seed;
    }
    return 0;
}

/* 0 if no smaller number of the kind's obstacles works. One screw would hold no lid. */
static int obstacles_that_work(Recipe recipe, int trials) {
    const int fewest = 2;
    const char *name = recipe.shape->kind->obstacles;
    int count = name ? recipe_value(&recipe, option_of(recipe.shape, name)).number : 0;
    for (int trial = 0; trial < trials && count > fewest; trial++) {
        recipe_derive_number(&recipe, name, --count);
        if (works(&recipe))
            return count;
    }
    return 0;
}

/* Names only changes that it has tried, and leaving the option out, which always works. */
static void advise_on_labyrinth(const Design *design, Error *error) {
    const int trials = TRIAL_CELLS / 2 / design->grid.cells.count;
    const int seed = seed_that_works(design->recipe, trials);
    const int obstacles = obstacles_that_work(design->recipe, trials);
    error_blame(error, &design->recipe, "labyrinth");
    if (seed)
        error_add_remedy(error, "seed", number_text(seed, 0).text);
    if (obstacles)
        error_add_remedy(error, design_kind(design)->obstacles, number_text(obstacles, 0).text);
    error_add_remedy(error, "labyrinth", LEAVE_OUT);
    for (int i = 0; i < error->remedy_count; i++)
        error->remedies[i].is_tried = true;
}

/* ---- Carving ---- */

static double random_tilts(const Design *design) {
    const Kind *kind = design_kind(design);
    const int count = design->grid.cells.count;
    if (kind->tilting == TILTING_NONE || count > MOST_TILTED_CELLS)
        return UNMEASURED;
    Point3 *centres = NEW(Point3, count);
    for (int cell = 0; cell < count; cell++)
        centres[cell] = kind->cell_centre(design, cell);
    const double tilts = maze_random_tilts(&design->grid, &design->maze, centres, kind->tilting);
    free(centres);
    return tilts;
}

bool design_carve(Design *design, Progress progress, Error *error) {
    if (!design_has_maze(design))
        return true;
    if (!design_make_maze(design, progress, error)) {
        if (design->recipe.labyrinth && error->status == STATUS_REFUSED)
            advise_on_labyrinth(design, error);
        else if (error->status == STATUS_REFUSED)
            error_blame(error, &design->recipe, "algorithm");
        return false;
    }
    design->maze.metrics.random_tilts = random_tilts(design);
    return true;
}

bool design_carves_slowly(const Design *design) {
    if (!design_has_maze(design))
        return false;
    const MazeOrder order = recipe_maze_order(&design->recipe);
    return maze_is_slow(&design->grid, &order);
}
