#include "kinds/box/box.h"

#include "base/limits.h"
#include "base/number.h"
#include "maze/lattices.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    enum {
        USUAL_CLEARANCE = 400,
        FREE_CLEARANCE = 250
    };
    if (!recipe_is_given(recipe, "clearance"))
        recipe->clearance = USUAL_CLEARANCE;
    if (recipe->clearance < FREE_CLEARANCE)
        warn_about_option(
            warnings, recipe, "clearance", NULL,
            "this may jam the lid on a real print; the fit test with rings shows what your printer needs");
    return box_settle_pitch(recipe, error);
}

static void build_tube(const Design *design, Part *part) {
    box_tube_mesh(design->plan, &design->grid, &design->maze, &part->mesh);
}

static void build_lid(const Design *design, Part *part) {
    box_lid_mesh(design->plan, &part->mesh);
}

static bool lay_out(Design *design, Error *error) {
    BoxPlan *plan = NEW(BoxPlan, 1);
    design->plan = plan;
    if (!box_plan(&design->recipe, plan, error))
        return false;
    design->grid = grid_cylinder(plan->columns, plan->rows);
    design->has_label_on_lid = box_options(&design->recipe)->label_on == LABEL_ON_LID;
    design_add_part(design, (Part){PART_MAZE, build_tube, .shells = 1, .is_ribbed = true});
    design_add_part(design, (Part){PART_LID, build_lid, .fits_any_maze = true, .shells = 1});
    return true;
}

/* In the first repeat, halfway down the groove. */
static Point3 cell_centre(const Design *design, int cell) {
    const BoxPlan *plan = design->plan;
    const Cell at = design->grid.cells.at[cell];
    return box_point(box_angle(plan, at.x), (plan->groove_radius + plan->tube_radius) / 2,
                     box_row_z(plan, at.y));
}

/* The lid prints on its top, which has the same outline as the tube's underside. */
static bool label_room(const Design *design, LabelRoom *room, Error *error) {
    enum {
        MARGIN = 1500
    };
    (void)error;
    const BoxPlan *plan = design->plan;
    outline_add_circle(&room->region, (Point2){0, 0}, plan->grip_radius - MARGIN);
    room->depth = USUAL_LETTER_DEPTH;
    return true;
}

static void add_trials(const Design *design, Trials *trials) {
    Trial trial = {.mover = MOVER_LID, .maze_part = PART_MAZE, .lid_part = PART_LID};
    box_lid_course(design, &trial.lid);
    PUSH(*trials, trial);
}

static bool fit_test(const Recipe *toy, Recipe *test) {
    recipe_derive_number(test, "rings", true);
    recipe_derive_number(test, "ring-gap", toy->clearance);
    return true;
}

const Kind BOX_KIND = {
    .finish = finish,
    .lay_out = lay_out,
    .describe = box_describe,
    .usual_algorithm = "backtracker",
    .needs_a_choice = true,
    .size_options = (const char *const[]){"inside", NULL},
    .many_cells = 3000,
    .most_cells = MAX_FLAT_CELLS,
    .cell_centre = cell_centre,
    .runner = "lid",
    .label_room = label_room,
    .fit_test = fit_test,
    .artist = &BOX_ARTIST,
    .trials = add_trials,
    .route = box_route,
};
