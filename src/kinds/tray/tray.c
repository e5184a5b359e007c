#include "kinds/tray/tray.h"

#include "base/number.h"
#include "kinds/ball.h"
#include "kinds/tray/advice.h"
#include "kinds/tray/lettering.h"
#include "kinds/tray/lids/lips/lips.h"
#include "recipe/conflicts.h"

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    const TrayShape *shape = recipe->shape->variant;
    if (!ball_finish(recipe, warnings, error))
        return false;
    if (recipe->part == PART_CAP)
        return refuse(error,
                      "--part cap does not apply to a tray, which has no holes to close; use maze or all");
    if (shape->finish && !shape->finish(recipe, error))
        return false;
    if (!recipe_is_given(recipe, "entry"))
        recipe->entry = usual_entry(recipe->ball);
    if (!lid_of(recipe)->finish(recipe, warnings, error))
        return false;
    const ScrewSize *screw = screw_size(recipe->screw);
    if (!recipe_is_given(recipe, "bore"))
        recipe->bore = screw->bore;
    if (recipe->bore > screw->thread)
        return refuse(error, "--bore %s is wider than the screw; use at most %s", MM(recipe->bore),
                      MM(screw->thread));
    return true;
}

static bool lay_out(Design *design, Error *error) {
    const Recipe *recipe = &design->recipe;
    TrayPlan *plan = NEW(TrayPlan, 1);
    design->plan = plan;
    Part *part = design_add_part(design, "", 1, OVERHANGS_NONE);
    if (recipe->part == PART_MAZE)
        part->thin_wall = recipe->wall;
    if (tray_try_plan(recipe, plan, &design->grid, error))
        return !recipe->tab || tab_plan(recipe, plan, error);
    if (plan->is_cramped)
        advise_on_cramped_tray(recipe, plan, error);
    return false;
}

static void build(Design *design) {
    const Recipe *recipe = &design->recipe;
    const TrayPlan *plan = design->plan;
    Mesh *mesh = &design->parts.at[0].mesh;
    switch ((PartChoice)recipe->part) {
    case PART_ALL:
    case PART_CAP: /* refused */
    case PART_MAZE:
        tray_mesh(recipe, plan, &design->grid, &design->maze, mesh);
        break;
    case PART_LID:
        plan->lid->mesh(recipe, plan, mesh);
        break;
    case PART_SOLUTION:
        tray_solution_mesh(recipe, plan, &design->grid, &design->maze, mesh);
        break;
    }
}

static Point3 cell_centre(const Design *design, int cell) {
    const TrayPlan *plan = design->plan;
    const Point2 flat = plan->shape->centre(plan, design->grid.cells.at[cell]);
    const int floor = design->recipe.part == PART_SOLUTION ? 0 : plan->base;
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

static PartChoice accessory(const Recipe *recipe) {
    return lid_of(recipe)->also_print ? PART_LID : PART_MAZE;
}

static int walls_begin(const Design *design) {
    const TrayPlan *plan = design->plan;
    return design->recipe.part == PART_MAZE ? plan->base : 0;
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
    .build = build,
    .describe = tray_describe,
    .usual_algorithm = "backtracker",
    .many_cells = 15000,
    .cell_centre = cell_centre,
    .label_room = tray_label_room,
    .accessory = accessory,
    .walls_begin = walls_begin,
    .tilting = TILTING_LEVEL,
    .artist = &TRAY_ARTIST,
    .cuts = tray_cuts,
    .trials = add_trials,
    .route = route,
};
