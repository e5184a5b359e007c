/* A tray on paper, and the template of its lid. */
#include "base/number.h"
#include "kinds/tray/tray.h"

static Caption caption(const Design *design) {
    const Recipe *recipe = &design->recipe;
    const TrayPlan *plan = design->plan;
    Caption words = {.noun = recipe->labyrinth ? "Labyrinth" : "Maze"};
    if (!recipe_part_is(recipe, PART_LID))
        return words;
    words.template_of = "lid";
    buffer_printf(&words.instructions, "Cut along the outline, from %s mm clear sheet.",
                  MM(tray_options(recipe)->sheet));
    if (plan->screw_count)
        buffer_printf(&words.instructions, " Drill %s mm holes at the crosses.", MM(plan->screw->lid_hole));
    buffer_printf(&words.instructions, " The outline must measure %s mm across.", MM(plan->width));
    return words;
}

static Figure fit(const Design *design, int room_width, int room_height, bool may_widen) {
    const TrayPlan *plan = design->plan;
    const double fitting = MIN((double)room_width / plan->width, (double)room_height / plan->depth);
    const double scale = may_widen ? 1 : MIN(1, fitting);
    return (Figure){
        .width = (int)(plan->width * scale), .height = (int)(plan->depth * scale), .scale = scale};
}

static void draw_tray(const Pen *pen, const Design *design, bool with_solution) {
    const TrayPlan *plan = design->plan;
    TrayOutlines flat =
        tray_outlines(plan, &design->grid, &design->maze, tray_options(&design->recipe)->bore);
    outline_add(&flat.edge, &flat.floor);
    outline_add(&flat.edge, &flat.bores);
    pen_fill(pen, &flat.edge, INK);
    if (with_solution) {
        const int line_width = plan->channel / 4;
        Polyline path = tray_path(plan, &design->grid, &design->maze);
        pen_line(pen, path.at, path.count, line_width, PATH_INK);
        free(path.at);
    }
    pen_fill(pen, &flat.start_mark, tint_colour(TINT_START));
    pen_fill(pen, &flat.goal_mark, tint_colour(TINT_GOAL));
    tray_outlines_free(&flat);
}

/* Cuts are black hairlines. The crosses, for a centre punch, are blue, so that a laser can tell them apart.
 */
static void draw_lid_template(const Pen *pen, const TrayPlan *plan) {
    enum {
        HAIRLINE = 100
    };
    const int arm = plan->screw->lid_hole / 3;
    Outline cuts = tray_holes(plan, plan->screw->lid_hole);
    plan->shape->add_edge(plan, 0, &cuts);
    pen_outline(pen, &cuts, HAIRLINE, (Colour){0, 0, 0, 255});
    outline_free(&cuts);
    for (int i = 0; i < plan->screw_count; i++) {
        const Point2 at = plan->screws[i];
        pen_line(pen, (Point2[]){{at.x - arm, at.y}, {at.x + arm, at.y}}, 2, HAIRLINE, PATH_INK);
        pen_line(pen, (Point2[]){{at.x, at.y - arm}, {at.x, at.y + arm}}, 2, HAIRLINE, PATH_INK);
    }
}

static void draw(const Design *design, Figure figure, Frame frame, bool with_solution) {
    const Point2 middle = {frame.left + frame.width / 2, frame.top - figure.height / 2};
    const Pen pen = {frame.page, middle, figure.scale};
    if (recipe_part_is(&design->recipe, PART_LID))
        draw_lid_template(&pen, design->plan);
    else
        draw_tray(&pen, design, with_solution);
}

const Artist TRAY_ARTIST = {caption, fit, draw};

/* The holes come first, so that they are cut while the sheet is still held. */
bool tray_cuts(const Design *design, Cuts *cuts) {
    const TrayPlan *plan = design->plan;
    if (!recipe_part_is(&design->recipe, PART_LID))
        return false;
    for (int i = 0; i < plan->screw_count; i++)
        PUSH(cuts->circles, (Circle){plan->screws[i], plan->screw->lid_hole});
    if (plan->shape->is_circle)
        PUSH(cuts->circles, (Circle){{0, 0}, plan->width});
    else
        cuts->outline = tray_edge(plan, 0);
    return true;
}
