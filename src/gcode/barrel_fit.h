/* Does a lid come off its tube by the way that it should, and by no other, as their barrels have them? */
#pragma once

#include "gcode/barrel.h"
#include "verify/slide.h"

/* The course is stretched by `height_scale`, that of the tube. The verdict's place is in the tube's own
 * coordinates, as it is scaled. If the work is cancelled, the verdict means nothing. */
Verdict slide_barrels(const Barrel *tube, const Barrel *lid, double height_scale, const LidCourse *course,
                      Progress progress);
