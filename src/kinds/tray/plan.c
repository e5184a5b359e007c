#include "kinds/tray/plan.h"

#include "base/arithmetic.h"
#include "base/limits.h"
#include "base/number.h"
#include "recipe/complaints.h"

int advised_length(int microns) {
    return round_up_to(microns, ADVICE_STEP);
}

bool refuse_as_cramped(TrayPlan *plan, Error *error) {
    plan->is_cramped = true;
    return refuse(error, "the tray is too small for its ball and its screws");
}

bool refuse_large_diameter(const Recipe *recipe, int most, Error *error) {
    return refuse_option(error, recipe, "diameter", MM(round_down_to(most, MICRONS_PER_MM)),
                         "with this ball it gives more than the limit of %d cells", MAX_FLAT_CELLS);
}

Point2 point_moved(Point2 from, double angle, double ahead, double left) {
    return (Point2){from.x + steady_round(ahead * cos(angle) - left * sin(angle)),
                    from.y + steady_round(ahead * sin(angle) + left * cos(angle))};
}

Point2 point_between(Point2 a, Point2 b, int part, int whole) {
    return (Point2){a.x + (int)lround((double)(b.x - a.x) * part / whole),
                    a.y + (int)lround((double)(b.y - a.y) * part / whole)};
}
