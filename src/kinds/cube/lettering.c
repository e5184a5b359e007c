#include "kinds/cube/lettering.h"

#include "base/number.h"
#include "geometry/underside.h"
#include "kinds/cube/cube.h"
#include "recipe/complaints.h"

enum {
    MARGIN = 1200,      /* from the outer cells' edge to the words */
    PLINTH_LEDGE = 500, /* enough for a cradle of PVA to stand on */
};

static bool has_exit_below(const Design *design) {
    return design->maze.solution.count > 0 && cube_exit_of(design) == DOWN;
}

static Point2 exit_place(const Design *design) {
    const Point3 centre = design_kind(design)->cell_centre(design, design->maze.goal);
    return (Point2){centre.x, centre.y};
}

bool cube_label_room(const Design *design, LabelRoom *room, Error *error) {
    const CubePlan *plan = design->plan;
    const int style = cube_options(&design->recipe)->style;
    const int walls_in_base = style == STYLE_LATTICE ? 2 : 1;
    const int base = style_is_block(style) ? walls_in_base * plan->wall : PLINTH_THICKNESS;
    const int least_base = LEAST_LETTER_DEPTH + LEAST_OVER_LETTERS;
    if (base < least_base)
        return refuse_option(error, &design->recipe, "wall", MM(least_base / walls_in_base),
                             "this is too thin to have letters cut into it");
    room->depth = MIN(base - LEAST_OVER_LETTERS, USUAL_LETTER_DEPTH);

    const int rim = (style_is_block(style) ? plan->pitch / 2 : plan->radius) - MARGIN;
    Point2 low = {-rim, -rim};
    Point2 high = {(plan->cells.x - 1) * plan->pitch + rim, (plan->cells.y - 1) * plan->pitch + rim};
    if (has_exit_below(design)) {
        /* The words take the deeper side of the exit's row. */
        const int row = exit_place(design).y;
        if (row - low.y > high.y - row)
            high.y = row - plan->pitch / 2 - MARGIN / 2;
        else
            low.y = row + plan->pitch / 2 + MARGIN / 2;
    }
    if (low.x < high.x && low.y < high.y)
        outline_add_box(&room->region, low, high);
    room->middle = (Point2){(low.x + high.x) / 2, (low.y + high.y) / 2};
    return true;
}

bool cube_has_plinth(const Design *design) {
    return design_is_engraved(design) && !style_is_block(cube_options(&design->recipe)->style);
}

/* The PVA in an exit that faces the bed must still reach the bed. */
static void lengthen_core(Mesh *support, Point2 exit, int radius, int from_z) {
    const int rounding = 2;
    for (Point3 *p = support->vertices.at; p < support->vertices.at + support->vertices.count; p++) {
        if (p->z == from_z && hypot(p->x - exit.x, p->y - exit.y) <= radius + rounding)
            p->z -= PLINTH_THICKNESS;
    }
}

void cube_add_plinth(const Design *design, Part *part) {
    const CubePlan *plan = design->plan;
    const Box cube = mesh_bounds(&part->mesh);
    const Point2 exit = exit_place(design);
    Outline edge = {0};
    outline_add_box(&edge, (Point2){cube.low.x - PLINTH_LEDGE, cube.low.y - PLINTH_LEDGE},
                    (Point2){cube.high.x + PLINTH_LEDGE, cube.high.y + PLINTH_LEDGE});
    underside_add_slab(&part->mesh, &edge, PLINTH_THICKNESS, has_exit_below(design) ? &exit : NULL);
    outline_free(&edge);
    if (has_exit_below(design) && cube_options(&design->recipe)->style == STYLE_TUNNEL &&
        part->needs_support_body)
        lengthen_core(&part->support, exit, plan->radius, cube.low.z);
}
