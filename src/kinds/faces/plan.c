#include "kinds/faces/plan.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "kinds/ball.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

/* With less, the ball has no room in the bend at an edge. With more, it gets far enough into that bend to
 * wedge between the lips. */
static bool check_clearance(const Recipe *recipe, Error *error) {
    const int least = recipe->ball / 10;
    const int most = recipe->ball / 4;
    if (recipe->clearance >= least && recipe->clearance <= most)
        return true;
    return refuse_option(error, recipe, "clearance", MM(usual_clearance(recipe->ball)),
                         "a ball of %s mm needs %s to %s mm to roll freely round the cube's edges",
                         MM(recipe->ball), MM(least), MM(most));
}

bool faces_finish(Recipe *recipe, Warnings *warnings, Error *error) {
    if (!recipe_is_given(recipe, "entry"))
        recipe_derive_number(recipe, "entry", usual_entry(recipe->ball));
    return ball_finish(recipe, warnings, error) && check_clearance(recipe, error) &&
           ball_check_entry(recipe, faces_options(recipe)->entry, HELD_PERCENT, error);
}

/* Half the diagonal of a square. */
static int half_diagonal(int side) {
    return (int)lround(side / sqrt(2));
}

FacesPlan faces_plan(const Recipe *recipe) {
    enum {
        SLOT_PERCENT = 58, /* of the ball; where two slots cross, the opening is 82% */
        LEAST_LAND = 1200,
        BALL_PER_LAND = 5
    };
    const int channel = recipe->ball + recipe->clearance;
    const int wide = half_diagonal(channel);
    const int narrow = half_diagonal(percent_of(recipe->ball, SLOT_PERCENT));
    /* The extra micron keeps the flare steeper than 45 degrees after rounding. */
    const int flare = half_diagonal(wide - narrow) + 1;
    const int land = MAX(LEAST_LAND, recipe->ball / BALL_PER_LAND); /* the depth of a slot */
    const int size = faces_options(recipe)->cells;
    const int step = half_diagonal(channel + recipe->wall);

    /* At this height a whole wall is left between the cells on the two sides of an edge. */
    const int wall_foot = size * step;
    const int floor = wall_foot - flare;
    const int lip = floor + recipe->ball + recipe->clearance * 3 / 5;
    return (FacesPlan){
        .size = size,
        .step = step,
        .height = {floor, wall_foot, lip - flare, lip, lip + land * 2 / 3, lip + land},
        .reach = {narrow, wide, wide, narrow, narrow, narrow},
        .bevel = round_down_to(land * 7 / 12, 6), /* its half and its third are whole */
        .entry = faces_options(recipe)->entry,
    };
}
