/* A bead's width comes from the filament that is fed into it, and not from what the slicer meant it to be.
 * That takes the filament's diameter, which some slicers state only at the end of the file, and some never.
 */
#pragma once

#include "gcode/toolpaths.h"

/* Once all is read: gives each bead its width and its nozzle's offset, and each blob its volume. `stated` has
 * MAX_TOOLS members. */
void widths_settle(Toolpaths *toolpaths, const StatedTool *stated);
