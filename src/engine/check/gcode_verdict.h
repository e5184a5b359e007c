/* The verdict on a sliced file, in words. */
#pragma once

#include "engine/check/gcode_check.h"

typedef enum {
    GCODE_PASSES,
    GCODE_DOUBTFUL, /* it passes, but the file leaves a doubt */
    GCODE_FAILS
} GcodeOutcome;

GcodeOutcome gcode_outcome(const GcodeCheck *check);

/* The first toy that fails its trial, or NULL. */
const PrintedToy *gcode_failed_toy(const GcodeCheck *check);

/* Whole sentences on one line, for a maker. They name no flag and no file. The caller frees them. */
char *gcode_verdict_line(const GcodeCheck *check);

/* ---- For the command line ---- */

/* The likely cause of a toy that fails, with any flag that would help. The caller frees it. */
char *gcode_toy_cause(const GcodeCheck *check, const PrintedToy *toy);

/* Says why a check fails. */
void gcode_set_problem(const GcodeCheck *check, Error *problem);

/* Warns of each doubt, unless the file as a whole fails, which they may only follow from. */
void gcode_warn_of_doubts(const GcodeCheck *check, Warnings *warnings);

/* What a toy's ball or lid does, as in "a 3 mm ball is stopped at X 1, Y 2, Z 3". The caller frees it. */
char *printed_toy_words(const PrintedToy *toy);
