/* The tab, from above:
 *
 *             _.--._
 *         _.-' hole '-._     reach
 *        |    WORDS     |    shoulder
 *     ---+--------------+---  the tray's edge
 */
#include "kinds/tray/lettering.h"

#include <assert.h>

#include "base/number.h"
#include "design/label.h"
#include "drawing/inscription.h"
#include "geometry/clip.h"
#include "kinds/tray/edge.h"
#include "kinds/tray/lid.h"
#include "kinds/tray/marks.h"
#include "recipe/complaints.h"

enum {
    MARGIN = 2000, /* round the words */
    /* Cut letters are deeper where the floor allows. What is left is measured under the floor's deepest mark.
     */
    LEAST_DEPTH = 400,
    MOST_DEPTH = 600,
    LEAST_LEFT = 600,
    USUAL_LEFT = 800,

    RELIEF = 600,
    TAB_EM = 10000,
    TAB_WORDS_HEIGHT = 18000,
    LEAST_TAB_THICKNESS = 1600,
    HOLE_RADIUS = 2500,
    EYE_RADIUS = 5500, /* of the plastic round the hole */
    ROOT_INSET = 1000, /* from the tray's widest point */
};

/* ---- The underside ---- */

static int floor_under_marks(const TrayPlan *plan) {
    return plan->base - deepest_mark(plan);
}

bool tray_label_room(const Design *design, LabelRoom *room, Error *error) {
    const TrayPlan *plan = design->plan;
    const int least_floor = LEAST_DEPTH + LEAST_LEFT;
    if (floor_under_marks(plan) < least_floor) {
        TrayPlan thicker = *plan;
        while (floor_under_marks(&thicker) < least_floor)
            thicker.base = advised_length(thicker.base + 1);
        return refuse_option(error, &design->recipe, "base", MM(thicker.base),
                             "this is too thin to have letters cut into it");
    }
    room->depth = CLAMP(floor_under_marks(plan) - USUAL_LEFT, LEAST_DEPTH, MOST_DEPTH);
    Outline inside = tray_edge(plan, -MAX(MARGIN, plan->lid->chamfer + MARGIN / 2));
    Outline bosses = tray_holes(plan, 2 * plan->screw->boss);
    room->region = clip_difference(&inside, &bosses);
    outline_free(&bosses);
    outline_free(&inside);
    return true;
}

/* ---- The tab ---- */

/* Centred on the origin. */
static Outline tab_words(const Recipe *recipe, const TrayPlan *plan) {
    const Point2 corner = {plan->width / 2 - ROOT_INSET - MARGIN, TAB_WORDS_HEIGHT / 2};
    Outline region = {0};
    outline_add_box(&region, (Point2){-corner.x, -corner.y}, corner);
    const Outline words =
        inscription_outline((Inscription){recipe->label, "", TAB_EM}, &region, (Point2){0, 0});
    outline_free(&region);
    return words;
}

static int back_of(const TrayPlan *plan) {
    Outline edge = tray_edge(plan, 0);
    const int back = outline_bounds(&edge).high.y;
    outline_free(&edge);
    return back;
}

bool tab_plan(const Recipe *recipe, TrayPlan *plan, Error *error) {
    if (plan->lid->chamfer)
        return refuse_option(error, recipe, "tab", LEAVE_OUT,
                             "the tab is in the way of this lid, which grips the whole rim");
    if (plan->width < 2 * (EYE_RADIUS + ROOT_INSET))
        return refuse_option(error, recipe, "tab", LEAVE_OUT,
                             "the tab needs a tray that is %s mm wide or more",
                             MM(2 * (EYE_RADIUS + ROOT_INSET)));
    Outline words = tab_words(recipe, plan);
    const bool has_words = words.ends.count > 0;
    const Box ink = has_words ? outline_bounds(&words) : (Box){{0}};
    outline_free(&words);
    if (*recipe->label && !has_words)
        return refuse_long_label(recipe, "the tab", error);
    plan->tab_half_width = CLAMP(ink.high.x + MARGIN, EYE_RADIUS, plan->width / 2 - ROOT_INSET);
    plan->tab_shoulder =
        back_of(plan) + (has_words ? ink.high.y - ink.low.y + 2 * MARGIN : EYE_RADIUS - HOLE_RADIUS);
    plan->tab_reach = plan->tab_shoulder + HOLE_RADIUS + EYE_RADIUS;
    return true;
}

/* Makes the point where the back of the edge passes `x` one of its points, and returns its number. The edge
 * runs anticlockwise, so toward lower x there. */
static int add_root(Outline *edge, int x) {
    assert(edge->ends.count == 1);
    Polyline *points = &edge->points;
    int before = 0;
    while (!(points->at[before].x >= x && points->at[(before + 1) % points->count].x < x)) {
        before++;
        assert(before < points->count);
    }
    const Point2 from = points->at[before];
    const Point2 to = points->at[(before + 1) % points->count];
    if (from.x == x)
        return before;
    PUSH(*points, from);
    for (int i = points->count - 1; i > before + 1; i--)
        points->at[i] = points->at[i - 1];
    points->at[before + 1] = point_between(from, to, from.x - x, from.x - to.x);
    edge->ends.at[0] = points->count;
    return before + 1;
}

/* From its right shoulder over the eye to its left one. */
static void add_tab_rim(const TrayPlan *plan, Polyline *points) {
    const double first_angle = PI / 6;
    const double sweep = PI - 2 * first_angle;
    const int steps = 2 * arc_steps(EYE_RADIUS, sweep / 2);
    PUSH(*points, (Point2){plan->tab_half_width, plan->tab_shoulder});
    for (int i = 0; i <= steps; i++) {
        const double angle = first_angle + sweep * i / steps;
        PUSH(*points, (Point2){steady_round(EYE_RADIUS * cos(angle)),
                               plan->tab_reach - EYE_RADIUS + steady_round(EYE_RADIUS * sin(angle))});
    }
    PUSH(*points, (Point2){-plan->tab_half_width, plan->tab_shoulder});
}

/* The tab's rim, and then the edge from its left root to its right one: `step` 1 goes round the tray, and -1
 * along the foot of the tab. */
static Outline loop_with_tab(const TrayPlan *plan, Outline *edge, int step) {
    add_root(edge, -plan->tab_half_width);
    const int right = add_root(edge, plan->tab_half_width);
    const int left = add_root(edge, -plan->tab_half_width);
    const int count = edge->points.count;
    Outline loop = {0};
    add_tab_rim(plan, &loop.points);
    for (int i = left; i != right; i = (i + step + count) % count)
        PUSH(loop.points, edge->points.at[i]);
    PUSH(loop.points, edge->points.at[right]);
    PUSH(loop.ends, loop.points.count);
    return loop;
}

void tab_mesh_outside(const Recipe *recipe, const TrayPlan *plan, Outline *edge, Mesher *mesher) {
    const int top = MAX(plan->base, MIN(LEAST_TAB_THICKNESS, plan->height - RELIEF));
    Outline whole = loop_with_tab(plan, edge, 1);
    Outline tab = loop_with_tab(plan, edge, -1);
    Outline hole = {0};
    outline_add_circle(&hole, (Point2){0, plan->tab_reach - EYE_RADIUS}, HOLE_RADIUS);
    Outline words = tab_words(recipe, plan);
    outline_move(&words, (Point2){0, (back_of(plan) + plan->tab_shoulder) / 2});

    relief_face(mesher, (const Outline *[]){&whole, &hole}, 2, 0, false);
    relief_walls(mesher, &whole, 0, top);
    relief_walls(mesher, &hole, top, 0);
    relief_face(mesher, (const Outline *[]){&tab, &hole, &words}, 3, top, true);
    if (words.ends.count)
        relief_step(mesher, &words, top, top + RELIEF);
    relief_walls(mesher, edge, top, plan->height);
    Outline *const all[] = {&whole, &tab, &hole, &words};
    for (int i = 0; i < COUNT_OF(all); i++)
        outline_free(all[i]);
}
