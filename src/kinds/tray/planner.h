/* Planning a tray, with the help of its shape and its lid. */
#pragma once

#include "kinds/tray/plan.h"
#include "kinds/tray/shape.h"

/* The plan and the grid of a finished recipe. Release the grid even after a failure. */
bool tray_try_plan(const Recipe *recipe, TrayPlan *plan, Grid *grid, Error *error);

/* Releases what a plan holds, after tray_try_plan() has filled it in or refused it. */
void tray_plan_free(TrayPlan *plan);
