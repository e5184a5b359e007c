/* What `check` says of a G-code file. */
#pragma once

#include "base/json.h"
#include "design/description.h"
#include "engine/check/gcode_check.h"

void gcode_check_summarise(const GcodeCheck *check, Notes *summary);

/* A new reference. */
json_t *gcode_check_report(const GcodeCheck *check);
