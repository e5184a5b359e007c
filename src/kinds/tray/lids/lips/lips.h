/* The measures of lips that the rest of the tray and the fit test need. Lengths are microns. */
#pragma once

#include "kinds/tray/plan.h"

/* Sets the entry, the flare and the height of a plan that has its ball, channel and base. */
void lips_plan(TrayPlan *plan, int entry);
