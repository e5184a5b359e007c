#include "kinds/tray/edge.h"

#include "geometry/clip.h"

Outline tray_edge(const TrayPlan *plan, int offset) {
    Outline edge = {0};
    plan->shape->add_edge(plan, offset, &edge);
    return edge;
}

/* An outline may have a stalk that is thinner than two chamfers. That keeps its whole width on the bed, or it
 * would begin in mid-air. */
Outline tray_sole(const TrayPlan *plan, const Outline *edge) {
    enum {
        LONGEST_OVERHANG = 2000,
        HAIR = 20 /* keeps the sole apart from the edge */
    };
    Outline sole = clip_offset(edge, -plan->foot_inset);
    if (!plan->outline)
        return sole;
    Outline near_sole = clip_offset(&sole, LONGEST_OVERHANG);
    Outline stalks = clip_difference(edge, &near_sole);
    Outline their_soles = clip_offset(&stalks, -HAIR);
    outline_add(&sole, &their_soles);
    outline_free(&their_soles);
    outline_free(&stalks);
    outline_free(&near_sole);
    return sole;
}

Outline tray_holes(const TrayPlan *plan, int diameter) {
    Outline holes = {0};
    for (int i = 0; i < plan->screw_count; i++)
        outline_add_circle(&holes, plan->screws[i], diameter / 2.0);
    return holes;
}
