#include "kinds/tray/edge.h"

Outline tray_edge(const TrayPlan *plan, int offset) {
    Outline edge = {0};
    plan->shape->add_edge(plan, offset, &edge);
    return edge;
}

Outline tray_holes(const TrayPlan *plan, int diameter) {
    Outline holes = {0};
    for (int i = 0; i < plan->screw_count; i++)
        outline_add_circle(&holes, plan->screws[i], diameter / 2.0);
    return holes;
}
