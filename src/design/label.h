/* --label and --show-seed for any kind. The kind says where there is room in its maze's underside, and the
 * letters are cut into the finished mesh. */
#pragma once

#include "design/design.h"

/* Refuses a label that cannot be drawn. */
bool label_check(const Recipe *recipe, Error *error);

/* Whether any letters go in the maze's underside, be that part selected or not. */
bool design_is_engraved(const Design *design);

/* Refuses a design that is laid out, if what its user has asked for has no room whatever the maze. */
bool design_check_engraving(const Design *design, Error *error);

/* Sets the engraving of a carved design, or says why it has no room. A seed that only --count has asked for
 * gives way, with a warning. */
bool design_fit_engraving(Design *design, Warnings *warnings, Error *error);

/* For kinds. It is false. `place` is like "the tab". */
bool refuse_long_label(const Recipe *recipe, const char *place, Error *error);
