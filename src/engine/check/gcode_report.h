/* What is reported of a sliced file. Each json_t is a new reference. */
#pragma once

#include "base/json.h"
#include "design/description.h"
#include "engine/check/gcode_check.h"

void gcode_check_summarise(const GcodeCheck *check, Notes *summary);

/* The member "gcode" of a report. */
json_t *gcode_check_report(const GcodeCheck *check);

/* A whole report on toys that are known only by their recipes: "format", "passed", "gcode", "warnings". */
json_t *gcode_whole_report(const GcodeCheck *check);
