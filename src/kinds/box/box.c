#include "kinds/box/box.h"

#include "base/number.h"
#include "maze/lattices.h"
#include "recipe/conflicts.h"
#include "recipe/options.h"

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    enum {
        USUAL_CLEARANCE = 400,
        FREE_CLEARANCE = 250
    };
    if (recipe->part != PART_MAZE && recipe->part != PART_LID)
        return refuse(
            error,
            "--part %s does not apply to a box; use --part maze, lid or all, and --solution for the moves",
            recipe_text(recipe, option_of(recipe->shape, "part")).text);
    if (!recipe_is_given(recipe, "clearance"))
        recipe->clearance = USUAL_CLEARANCE;
    if (recipe->clearance < FREE_CLEARANCE)
        warn(warnings,
             "--clearance %s may jam the lid on a real print; `mazesmith fit-test` with --rings shows what "
             "your printer needs",
             MM(recipe->clearance));
    return box_settle_pitch(recipe, error);
}

static bool lay_out(Design *design, Error *error) {
    BoxPlan *plan = NEW(BoxPlan, 1);
    design->plan = plan;
    design_add_part(design, "", 1, OVERHANGS_NONE);
    if (!box_plan(&design->recipe, plan, error))
        return false;
    design->grid = grid_cylinder(plan->columns, plan->rows);
    return true;
}

static void build(Design *design) {
    Mesh *mesh = &design->parts.at[0].mesh;
    if (design->recipe.part == PART_LID)
        box_lid_mesh(design->plan, mesh);
    else
        box_tube_mesh(design->plan, &design->grid, &design->maze, mesh);
}

/* In the first repeat, halfway down the groove. */
static Point3 cell_centre(const Design *design, int cell) {
    const BoxPlan *plan = design->plan;
    const Cell at = design->grid.cells.at[cell];
    return box_point(box_angle(plan, at.x), (plan->groove_radius + plan->tube_radius) / 2,
                     box_row_z(plan, at.y));
}

static bool label_room(const Design *design, LabelRoom *room, Error *error) {
    enum {
        MARGIN = 1500,
        DEPTH = 600
    };
    (void)error;
    const BoxPlan *plan = design->plan;
    outline_add_circle(&room->region, (Point2){0, 0}, plan->grip_radius - MARGIN);
    room->depth = DEPTH;
    return true;
}

static void add_trials(const Design *design, Trials *trials) {
    Trial trial = {.mover = MOVER_LID, .maze_part = PART_MAZE, .lid_part = PART_LID};
    box_lid_course(design, &trial.lid);
    PUSH(*trials, trial);
}

static PartChoice accessory(const Recipe *recipe) {
    (void)recipe;
    return PART_LID;
}

const Kind BOX_KIND = {
    .finish = finish,
    .lay_out = lay_out,
    .build = build,
    .describe = box_describe,
    .usual_algorithm = "backtracker",
    .many_cells = 3000,
    .cell_centre = cell_centre,
    .runner = "lid",
    .label_room = label_room,
    .accessory = accessory,
    .artist = &BOX_ARTIST,
    .trials = add_trials,
    .lid_course = box_lid_course,
    .route = box_route,
};
