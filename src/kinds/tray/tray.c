#include "kinds/tray/tray.h"

#include "base/limits.h"
#include "base/number.h"
#include "kinds/ball.h"
#include "kinds/tray/advice.h"
#include "kinds/tray/lettering.h"
#include "kinds/tray/lids/lips/lips.h"
#include "kinds/tray/planner.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    const TrayOptions *options = tray_options(recipe);
    const TrayShape *shape = recipe->shape->variant;
    if (!ball_finish(recipe, warnings, error))
        return false;
    if (shape->finish && !shape->finish(recipe, error))
        return false;
    if (!recipe_is_given(recipe, "entry"))
        recipe_derive_number(recipe, "entry", usual_entry(recipe->ball));
    if (!lid_chosen(options->lid)->finish(recipe, warnings, error))
        return false;
    const ScrewSize *screw = screw_size(options->screw);
    if (!recipe_is_given(recipe, "bore"))
        recipe_derive_number(recipe, "bore", screw->bore);
    if (options->bore > screw->thread)
        return refuse_option(error, recipe, "bore", MM(screw->thread), "this is wider than the screw");
    return true;
}

static void build_tray(const Design *design, Part *part) {
    tray_mesh(&design->recipe, design->plan, &design->grid, &design->maze, &part->mesh);
}

static void build_lid(const Design *design, Part *part) {
    const TrayPlan *plan = design->plan;
    plan->lid->mesh(tray_options(&design->recipe), plan, &part->mesh);
}

static void build_solution(const Design *design, Part *part) {
    tray_solution_mesh(&design->recipe, design->plan, &design->grid, &design->maze, &part->mesh);
}

static void add_parts(Design *design) {
    const TrayPlan *plan = design->plan;
    design_add_part(design,
                    (Part){PART_MAZE, build_tray, .shells = 1, .thin_wall = plan->wall, .is_ribbed = true,
                           .bosses = plan->screw_count, .walls_begin = plan->base});
    if (!plan->lid->has_sheet)
        return;
    design_add_part(design, (Part){PART_LID, build_lid, .is_extra = !plan->lid->is_printed,
                                   .fits_any_maze = true, .shells = 1});
    design_add_part(design, (Part){PART_SOLUTION, build_solution, .is_extra = true, .shells = 1});
}

static void free_plan(void *plan) {
    tray_plan_free(plan);
}

static bool lay_out(Design *design, Error *error) {
    const Recipe *recipe = &design->recipe;
    TrayPlan *plan = NEW(TrayPlan, 1);
    design->plan = plan;
    design->free_plan = free_plan;
    if (!tray_try_plan(recipe, plan, &design->grid, error)) {
        if (plan->is_cramped)
            advise_on_cramped_tray(recipe, plan, error);
        return false;
    }
    add_parts(design);
    design->places_own_label = tray_options(recipe)->tab;
    return !tray_options(recipe)->tab || tab_plan(recipe, plan, error);
}

static Point3 cell_centre(const Design *design, int cell) {
    const TrayPlan *plan = design->plan;
    const Point2 flat = plan->shape->centre(plan, design->grid.cells.at[cell]);
    const int floor = recipe_part_is(&design->recipe, PART_SOLUTION) ? 0 : plan->base;
    return (Point3){flat.x, flat.y, floor + design->recipe.ball / 2};
}

static void add_trials(const Design *design, Trials *trials) {
    const TrayPlan *plan = design->plan;
    Trial trial = ball_trial(design);
    PUSH(trial.ball.floors, (Plane){.point = {0, 0, plan->base}, .normal = {0, 0, 1}});
    if (plan->lid->has_sheet)
        PUSH(trial.ball.covers, (Plane){.point = {0, 0, plan->height}, .normal = {0, 0, -1}});
    PUSH(*trials, trial);
}

static bool fit_test(const Recipe *toy, Recipe *test) {
    recipe_derive_number(test, "lid", tray_options(toy)->lid);
    recipe_derive_number(test, "screw", tray_options(toy)->screw);
    return ball_fit_test(toy, test);
}

static void route(const Design *design, Route *route) {
    const int height = cell_centre(design, design->maze.start).z;
    const Polyline path = tray_path(design->plan, &design->grid, &design->maze);
    for (int i = 0; i < path.count; i++)
        PUSH(*route, (Point3){path.at[i].x, path.at[i].y, height});
    free(path.at);
}

const Kind TRAY_KIND = {
    .finish = finish,
    .lay_out = lay_out,
    .describe = tray_describe,
    .usual_algorithm = "backtracker",
    .needs_a_choice = true,
    .size_options = (const char *const[]){"diameter", "size", "cells", NULL},
    .many_cells = 15000,
    .most_cells = MAX_FLAT_CELLS,
    .obstacles = "screws",
    .cell_centre = cell_centre,
    .label_room = tray_label_room,
    .fit_test = fit_test,
    .tilting = TILTING_LEVEL,
    .artist = &TRAY_ARTIST,
    .cuts = tray_cuts,
    .trials = add_trials,
    .route = route,
};
