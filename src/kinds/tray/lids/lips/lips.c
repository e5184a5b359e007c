/* No lid: the walls flare at 45 degrees near their top, and leave a slot that the ball cannot pass. In
 * section:
 *
 *     -----+     +-----   height
 *          |     |        flare_top; between the two is the slot
 *         /  .-.  \
 *        |  (   )  |      flare_foot
 *        |   `-'   |
 *        +---------+      base
 */
#include "kinds/tray/lids/lips/lips.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "kinds/ball.h"
#include "kinds/tray/lid.h"
#include "kinds/tray/lids/lips/trace.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

enum {
    ADVISED_BALL = 4500,
    LEAST_ENTRY_PERCENT = 75, /* of the ball */
};

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    const char *const reason = "lips need no sheet, screws or ring";
    if (!forbid_screws(recipe, reason, error) || !recipe_forbid_flag(recipe, "sheet", reason, error) ||
        !recipe_forbid_flag(recipe, "snap-gap", reason, error))
        return false;
    if (recipe_part_is(recipe, PART_LID)) {
        error_about_option(error, recipe, "part", PART_ALL,
                           "a tray with lips holds its ball by itself, and has no lid");
        error_add_remedy(error, "lid", "screw");
        return false;
    }
    if (recipe_part_is(recipe, PART_SOLUTION))
        return refuse_option(error, recipe, "part", PART_ALL,
                             "the ribbon cannot pass the slots between lips; a PDF can show the solution");
    if (recipe->ball < ADVISED_BALL)
        warn_about_option(warnings, recipe, "ball", MM(ADVISED_BALL),
                          "lips hold so small a ball by little more than a printer's error");
    return ball_check_entry(recipe, tray_options(recipe)->entry, LEAST_ENTRY_PERCENT, error);
}

void lips_plan(TrayPlan *plan, int entry) {
    enum {
        HEIGHT_STEP = 50,
        EXTRA_RISE = 20 /* so that rounded corners leave no face flatter than 45 degrees */
    };
    /* The flare stays as far from the middle of a rolling ball as the walls do. */
    const int foot = (int)lround(plan->ball / 2.0 + (sqrt(2) - 1) * plan->channel / 2);
    const int rise = (plan->channel - narrowest_slot(plan)) / 2;
    plan->entry = entry;
    plan->flare_foot = plan->base + foot;
    plan->flare_top = plan->flare_foot + rise + EXTRA_RISE;
    plan->height = plan->base + round_up_to(foot + rise + ENTRY_THROAT, HEIGHT_STEP);
}

static bool plan_flare(const Recipe *recipe, TrayPlan *plan, Error *error) {
    (void)error;
    lips_plan(plan, tray_options(recipe)->entry);
    return true;
}

const Lid LIPS_LID = {
    .name = "lips",
    .finish = finish,
    .plan = plan_flare,
    .trace = lips_trace,
};
