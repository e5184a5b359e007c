/* Where a tray carries words: in its underside, or raised on a tab at the back of its rim. */
#pragma once

#include "design/kind.h"
#include "kinds/tray/plan.h"

bool tray_label_room(const Design *design, LabelRoom *room, Error *error);

/* Completes the plan of a tray that has a tab, or refuses it. */
bool tab_plan(const Recipe *recipe, TrayPlan *plan, Error *error);

/* In place of tray_mesh_outside(): the underside and the outer wall, with the tab. It adds the two points
 * where the tab begins to `edge`, which the top's chamfer must then follow. */
void tab_mesh_outside(const Recipe *recipe, const TrayPlan *plan, Outline *edge, Mesher *mesher);
