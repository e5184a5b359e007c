/* A clear sheet that is screwed to the tray. Its printed part is a plate of the same shape. */
#include "base/number.h"
#include "kinds/tray/lid.h"
#include "kinds/tray/mesh.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    if (tray_options(recipe)->screws < 2)
        warn_about_option(warnings, recipe, "screws", "2",
                          "a lid needs two screws to hold it down, or else glue");
    if (!forbid_entry(recipe, error))
        return false;
    return recipe_forbid_flag(recipe, "snap-gap", "only a snap-on ring has that gap", error);
}

static bool screws_have_room(const TrayPlan *plan) {
    const int64_t boss_diameter = 2 * plan->screw->boss;
    for (int i = 0; i < plan->screw_count; i++) {
        for (int j = 0; j < i; j++) {
            const int64_t dx = plan->screws[i].x - plan->screws[j].x;
            const int64_t dy = plan->screws[i].y - plan->screws[j].y;
            if (dx * dx + dy * dy < boss_diameter * boss_diameter)
                return false;
        }
    }
    return MIN(plan->width, plan->depth) >= 2 * boss_diameter;
}

/* The longest stock screw that goes no deeper than twice its thread, and leaves the underside whole. */
static bool choose_length(const Recipe *recipe, TrayPlan *plan, Error *error) {
    enum {
        LEAST_GRIP = 1500, /* the length of thread in the plastic */
        TIP_ROOM = 400,
        FLOOR_LEFT = 600
    };
    static const int stock_lengths[] = {3000, 4000, 5000, 6000, 8000, 10000, 12000, 14000, 16000};
    int least_height = 0;
    for (int i = 0; i < COUNT_OF(stock_lengths); i++) {
        const int grip = stock_lengths[i] - tray_options(recipe)->sheet;
        const int height_needed = grip + TIP_ROOM + FLOOR_LEFT;
        if (grip < LEAST_GRIP)
            continue;
        if (!least_height)
            least_height = height_needed;
        if (grip <= 2 * plan->screw->thread && height_needed <= plan->height) {
            plan->screw_length = stock_lengths[i];
            plan->bore_depth = grip + TIP_ROOM;
        }
    }
    if (!plan->screw_length)
        return refuse_option(error, recipe, "base", MM(advised_length(least_height - plan->channel)),
                             "this is too thin: every %s screw would come through it", plan->screw->name);
    return true;
}

static bool plan_screws(const Recipe *recipe, TrayPlan *plan, Error *error) {
    if (plan->screw_count == 0)
        return true;
    if (!screws_have_room(plan))
        return refuse_as_cramped(plan, error);
    return choose_length(recipe, plan, error);
}

static void mesh_plate(const TrayOptions *options, const TrayPlan *plan, Mesh *mesh) {
    Outline edge = tray_edge(plan, 0);
    Outline holes = tray_holes(plan, plan->screw->lid_hole);
    const Outline *const plate[] = {&edge, &holes};
    Mesher mesher = {.mesh = mesh};
    relief_face(&mesher, plate, COUNT_OF(plate), 0, false);
    relief_face(&mesher, plate, COUNT_OF(plate), options->sheet, true);
    relief_walls(&mesher, &edge, 0, options->sheet);
    relief_walls(&mesher, &holes, options->sheet, 0);
    mesher_finish(&mesher);
    outline_free(&edge);
    outline_free(&holes);
}

const Lid SCREW_LID = {
    .name = "screw",
    .has_sheet = true,
    .has_screws = true,
    .finish = finish,
    .plan = plan_screws,
    .mesh = mesh_plate,
};
