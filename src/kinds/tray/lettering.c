/* The tab, from above:
 *
 *             _.--._
 *         _.-' hole '-._     reach
 *        |  [ WORDS ]   |    shoulder
 *     ---+--------------+---  the tray's edge
 *
 * It is thicker than the tray's floor, to stand being bent in a pocket. The words stand in a panel that is
 * sunk to the floor's level, so that a change of filament there shows them in the second colour.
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
    MARGIN = 2000,            /* round the words */
    USUAL_OVER_LETTERS = 800, /* up to the deepest mark in the floor; shallower letters keep it if they can */

    RELIEF = 600,
    TAB_EM = 10000,
    TAB_WORDS_HEIGHT = 18000,
    TAB_THICKNESS = 4000, /* a split ring still opens that far */
    LEAST_PANEL_THICKNESS = 1600,
    PANEL_MARGIN = 600, /* round the words */
    RAIL = 4000,        /* beside the panel, where the tray is wide enough */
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
    const int least_floor = LEAST_LETTER_DEPTH + LEAST_OVER_LETTERS;
    if (floor_under_marks(plan) < least_floor) {
        TrayPlan thicker = *plan;
        while (floor_under_marks(&thicker) < least_floor)
            thicker.base = advised_length(thicker.base + 1);
        return refuse_option(error, &design->recipe, "base", MM(thicker.base),
                             "this is too thin to have letters cut into it");
    }
    room->depth = CLAMP(floor_under_marks(plan) - USUAL_OVER_LETTERS, LEAST_LETTER_DEPTH, USUAL_LETTER_DEPTH);
    if (plan->shape->label_box) {
        const char *words = design->places_own_label ? "" : design->recipe.label;
        const Box box = plan->shape->label_box(plan, words, design->recipe.show_seed);
        outline_add_box(&room->region, (Point2){box.low.x, box.low.y}, (Point2){box.high.x, box.high.y});
        room->middle = box_middle(box);
        return true;
    }
    Outline inside = tray_edge(plan, -MAX(MARGIN, plan->lid->chamfer + MARGIN / 2));
    Outline bosses = tray_holes(plan, 2 * plan->screw->boss);
    room->region = clip_difference(&inside, &bosses);
    outline_free(&bosses);
    outline_free(&inside);
    return true;
}

/* ---- The tab ---- */

/* The label as the tab bears it, centred on the origin. Empty if there is none, or it has no room. */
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

static bool has_corner_at(const Outline *edge, int x) {
    for (int i = 0; i < edge->points.count; i++) {
        if (edge->points.at[i].x == x)
            return true;
    }
    return false;
}

/* The tab's sides run straight down to the edge, and must not graze a corner of it on their way. */
static int place_tab(const TrayPlan *plan) {
    if (!plan->shape->tab_place)
        return 0;
    const int most = plan->width / 2 - ROOT_INSET - plan->tab_half_width;
    const int wanted = plan->shape->tab_place(plan);
    int x = CLAMP(wanted, -most, most);
    Outline edge = tray_edge(plan, 0);
    while (has_corner_at(&edge, x - plan->tab_half_width) || has_corner_at(&edge, x + plan->tab_half_width))
        x++;
    outline_free(&edge);
    return x;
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
    const Box ink = outline_bounds(&words);
    outline_free(&words);
    if (*recipe->label && !has_words)
        return refuse_long_label(recipe, "the tab", error);
    plan->tab_half_width = CLAMP(ink.high.x + PANEL_MARGIN + RAIL, EYE_RADIUS, plan->width / 2 - ROOT_INSET);
    plan->tab_x = place_tab(plan);
    plan->tab_shoulder =
        back_of(plan) + (has_words ? box_size(ink).y + 2 * MARGIN : EYE_RADIUS - HOLE_RADIUS);
    plan->tab_reach = plan->tab_shoulder + HOLE_RADIUS + EYE_RADIUS;
    return true;
}

/* Makes the hindmost point where the edge passes `x` one of its points, and returns its number. The edge's
 * first loop is its outside, and runs anticlockwise, so toward lower x there. */
static int add_root(Outline *edge, int x) {
    Polyline *points = &edge->points;
    int before = -1;
    Point2 root = {0, 0};
    for (int i = 0; i < edge->ends.at[0]; i++) {
        const Point2 from = points->at[i];
        const Point2 to = points->at[(i + 1) % edge->ends.at[0]];
        if (from.x < x || to.x >= x)
            continue;
        const Point2 crossing = point_between(from, to, from.x - x, from.x - to.x);
        if (before < 0 || crossing.y > root.y) {
            before = i;
            root = crossing;
        }
    }
    assert(before >= 0);
    if (points->at[before].x == x)
        return before;
    PUSH(*points, root);
    for (int i = points->count - 1; i > before + 1; i--)
        points->at[i] = points->at[i - 1];
    points->at[before + 1] = root;
    for (int loop = 0; loop < edge->ends.count; loop++)
        edge->ends.at[loop]++;
    return before + 1;
}

/* From its right shoulder over the eye to its left one. */
static void add_tab_rim(const TrayPlan *plan, Polyline *points) {
    const double first_angle = PI / 6;
    const double sweep = PI - 2 * first_angle;
    const int steps = 2 * arc_steps(EYE_RADIUS, sweep / 2);
    PUSH(*points, (Point2){plan->tab_x + plan->tab_half_width, plan->tab_shoulder});
    for (int i = 0; i <= steps; i++) {
        const double angle = first_angle + sweep * i / steps;
        PUSH(*points, (Point2){plan->tab_x + steady_round(EYE_RADIUS * cos(angle)),
                               plan->tab_reach - EYE_RADIUS + steady_round(EYE_RADIUS * sin(angle))});
    }
    PUSH(*points, (Point2){plan->tab_x - plan->tab_half_width, plan->tab_shoulder});
}

/* The tab's rim, and then the edge from its left root to its right one: `step` 1 goes round the tray, and -1
 * along the foot of the tab. */
static Outline loop_with_tab(const TrayPlan *plan, Outline *edge, int step) {
    /* Adding a point renumbers those after it, so the left root is added first and looked up last. */
    add_root(edge, plan->tab_x - plan->tab_half_width);
    const int right = add_root(edge, plan->tab_x + plan->tab_half_width);
    const int left = add_root(edge, plan->tab_x - plan->tab_half_width);
    const int count = edge->ends.at[0];
    Outline loop = {0};
    add_tab_rim(plan, &loop.points);
    for (int i = left; i != right; i = (i + step + count) % count)
        PUSH(loop.points, edge->points.at[i]);
    PUSH(loop.points, edge->points.at[right]);
    PUSH(loop.ends, loop.points.count);
    return loop;
}

static int panel_height(const TrayPlan *plan) {
    return MAX(plan->base, MIN(LEAST_PANEL_THICKNESS, plan->height - RELIEF));
}

/* The tab's top face, with the panel and its words if it has any. */
static void mesh_tab_top(const Recipe *recipe, const TrayPlan *plan, const Outline *tab, const Outline *hole,
                         int top, Mesher *mesher) {
    Outline words = tab_words(recipe, plan);
    Outline panel = {0};
    if (words.ends.count) {
        const int sunk = panel_height(plan);
        outline_move(&words, (Point2){plan->tab_x, (back_of(plan) + plan->tab_shoulder) / 2});
        const Box ink = outline_bounds(&words);
        outline_add_box(&panel, (Point2){ink.low.x - PANEL_MARGIN, ink.low.y - PANEL_MARGIN},
                        (Point2){ink.high.x + PANEL_MARGIN, ink.high.y + PANEL_MARGIN});
        relief_walls(mesher, &panel, top, sunk);
        relief_face(mesher, (const Outline *[]){&panel, &words}, 2, sunk, true);
        relief_step(mesher, &words, sunk, sunk + RELIEF);
    }
    relief_face(mesher, (const Outline *[]){tab, hole, &panel}, 3, top, true);
    outline_free(&panel);
    outline_free(&words);
}

void tab_mesh_outside(const Recipe *recipe, const TrayPlan *plan, Outline *edge, Mesher *mesher) {
    const int wall_top = plan->height - plan->top_chamfer;
    const int top = MAX(panel_height(plan), MIN(TAB_THICKNESS, wall_top));
    Outline whole = loop_with_tab(plan, edge, 1);
    for (int loop = 1; loop < edge->ends.count; loop++) {
        const Polyline hollow = outline_loop(edge, loop);
        outline_add_loop(&whole, hollow.at, hollow.count);
    }
    Outline tab = loop_with_tab(plan, edge, -1);
    Outline hole = {0};
    outline_add_circle(&hole, (Point2){plan->tab_x, plan->tab_reach - EYE_RADIUS}, HOLE_RADIUS);
    Outline sole = tray_sole(plan, &whole);

    relief_face(mesher, (const Outline *[]){&sole, &hole}, 2, 0, false);
    relief_chamfer(mesher, &whole, plan->foot_chamfer, &sole, 0);
    relief_walls(mesher, &whole, plan->foot_chamfer, top);
    relief_walls(mesher, &hole, top, 0);
    mesh_tab_top(recipe, plan, &tab, &hole, top, mesher);
    relief_walls(mesher, edge, top, wall_top);
    Outline *const all[] = {&whole, &tab, &hole, &sole};
    for (int i = 0; i < COUNT_OF(all); i++)
        outline_free(all[i]);
}
