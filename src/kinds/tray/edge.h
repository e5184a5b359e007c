/* The outlines of a tray that do not depend on its maze. The caller frees each. */
#pragma once

#include "kinds/tray/shape.h"

/* The tray's edge, moved outward by `offset`. */
Outline tray_edge(const TrayPlan *plan, int offset);
/* What touches the bed of a part with that edge, inside the chamfer of its foot. */
Outline tray_sole(const TrayPlan *plan, const Outline *edge);
/* Holes of that diameter at the screws. */
Outline tray_holes(const TrayPlan *plan, int diameter);
