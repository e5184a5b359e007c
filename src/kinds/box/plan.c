#include "kinds/box/plan.h"

#include <math.h>

#include "base/arithmetic.h"
#include "base/number.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "recipe/options.h"

enum {
    USUAL_PITCH = 5000,
    GROOVE_PERCENT = 30, /* its depth, of the pitch */
    LEAST_HOLD = 500,    /* by which a nub stays in its groove when the lid is pushed sideways */
    FLOOR = 1600,
    LEAST_GRIP = 8000,
    LEAST_ROWS = 3,
    LEAST_COLUMNS = 4,
    CELLS_FOR_FOUR_NUBS = 40, /* round the tube; a wide lid on two nubs could be squeezed off them */
    MOST_CORNER = 180, /* by which the lid's wall is thicker at a corner than in the middle of a flat */
    ADVICE_STEP = 100,
};

/* A nub reaches into its groove by the depth less the clearance, and a push takes the clearance again. */
static int least_pitch(int clearance) {
    return round_up_to((2 * clearance + LEAST_HOLD) * 100 / GROOVE_PERCENT, ADVICE_STEP);
}

int box_usual_pitch(int clearance) {
    return MAX(USUAL_PITCH, least_pitch(clearance));
}

bool box_settle_pitch(Recipe *recipe, Error *error) {
    const BoxOptions *options = box_options(recipe);
    if (!recipe_is_given(recipe, "pitch"))
        recipe_derive_number(recipe, "pitch", box_usual_pitch(recipe->clearance));
    if (options->pitch >= least_pitch(recipe->clearance))
        return true;
    const int depth = percent_of(round_down_to(options->pitch, ADVICE_STEP), GROOVE_PERCENT);
    error_about_option(error, recipe, "pitch", MM(least_pitch(recipe->clearance)),
                       "this gives grooves too shallow to hold a lid with %s mm of clearance",
                       MM(recipe->clearance));
    error_add_remedy(error, "clearance", MM(round_down_to((depth - LEAST_HOLD) / 2, ADVICE_STEP / 2)));
    return false;
}

/* The lid has flats outside and a round bore. If its wall grew by half a line at each corner, a slicer would
 * start and stop a short line there in every layer. A corner stands out by radius * (pi / flats)^2 / 2. A
 * multiple of four puts a flat over each nub. */
static int flats_for(int grip_radius) {
    return 4 * (int)ceil(PI * sqrt(grip_radius / (2.0 * MOST_CORNER)) / 4);
}

BoxPlan box_section(int inside_diameter, int wall, int clearance, int pitch) {
    BoxPlan plan = {.clearance = clearance, .pitch = pitch, .bore = (inside_diameter + 1) / 2};
    plan.groove_radius = plan.bore + wall;
    plan.tube_radius = plan.groove_radius + percent_of(pitch, GROOVE_PERCENT);
    const int around = (int)(2 * PI * plan.tube_radius / pitch);
    plan.nubs = around < CELLS_FOR_FOUR_NUBS ? 2 : 4;
    plan.columns = around / plan.nubs;

    /* The lid's bore is a polygon, and its widest face must keep the clearance too. */
    const double widest_face = box_angle(&plan, (HALF_MOUTH - HALF_FLOOR) / 1000.0);
    plan.lid_radius = (int)ceil((plan.tube_radius + clearance) / cos(widest_face / 2));
    plan.grip_radius = plan.lid_radius + wall;
    plan.flats = flats_for(plan.grip_radius);
    plan.land = pitch - 2 * (pitch * HALF_MOUTH / 1000);
    plan.lead_in = pitch / 5;
    return plan;
}

int box_maze_height(const BoxPlan *plan) {
    return plan->clearance + plan->land + plan->rows * plan->pitch + plan->lead_in;
}

static int columns_for(const Recipe *recipe, int inside_diameter, int pitch) {
    return box_section(inside_diameter, recipe->wall, recipe->clearance, pitch).columns;
}

static bool refuse_narrow(const Recipe *recipe, Error *error) {
    const BoxOptions *options = box_options(recipe);
    int wider = round_up_to(options->inside.x, ADVICE_STEP);
    while (columns_for(recipe, wider, options->pitch) < LEAST_COLUMNS)
        wider += ADVICE_STEP;
    const int finest = MAX(least_pitch(recipe->clearance), option_of(recipe->shape, "pitch")->min);
    int finer = round_down_to(options->pitch, ADVICE_STEP);
    while (finer >= finest && columns_for(recipe, options->inside.x, finer) < LEAST_COLUMNS)
        finer -= ADVICE_STEP;

    const OptionValue inside = {.extent = {wider, options->inside.y}};
    error_about_option(error, recipe, "inside",
                       option_format(option_of(recipe->shape, "inside"), inside).text,
                       "this is too narrow for a maze of %s mm cells", MM(options->pitch));
    if (finer >= finest)
        error_add_remedy(error, "pitch", MM(finer));
    return false;
}

/* The grip takes what the rows leave. A shallow box gets its least rows by a thicker floor. */
bool box_plan(const Recipe *recipe, BoxPlan *plan, Error *error) {
    const BoxOptions *options = box_options(recipe);
    *plan = box_section(options->inside.x, recipe->wall, recipe->clearance, options->pitch);
    if (plan->columns < LEAST_COLUMNS)
        return refuse_narrow(recipe, error);
    const int depth = options->inside.y;
    const int without_rows = LEAST_GRIP + box_maze_height(plan);
    plan->rows = MAX(LEAST_ROWS, (FLOOR + depth - without_rows) / plan->pitch);
    plan->height = MAX(FLOOR + depth, LEAST_GRIP + box_maze_height(plan));
    plan->floor = plan->height - depth;
    plan->grip = plan->height - box_maze_height(plan);
    plan->lid_floor = FLOOR;
    return true;
}

int box_row_z(const BoxPlan *plan, int row) {
    const int half_mouth = (plan->pitch - plan->land) / 2;
    return plan->grip + plan->clearance + plan->land + half_mouth + row * plan->pitch;
}

int box_closed_z(const BoxPlan *plan) {
    return plan->height + plan->clearance + plan->lid_floor;
}

double box_angle(const BoxPlan *plan, double column) {
    return 2 * PI * column / (plan->nubs * plan->columns);
}

Point3 box_point(double angle, int radius, int z) {
    return (Point3){steady_round(radius * cos(angle)), steady_round(radius * sin(angle)), z};
}
