/* --label and --show-seed for any kind. The kind says where there is room in the face that a part
 * stands on, and the letters are cut into the finished mesh. */
#pragma once

#include "design/design.h"

/* Refuses a label that cannot be drawn. */
bool label_check(const Recipe *recipe, Error *error);

/* Whether any letters go in the maze's underside, be that part selected or not. */
bool design_is_engraved(const Design *design);

/* The part that the label is cut into, once the engraving is set. NULL if none is. */
const Part *design_labelled_part(const Design *design);

/* Between the view from above and that of someone who has turned the toy over, in either direction. Release
 * it with outline_free(). */
Outline outline_turned_over(const Outline *outline, bool lengthwise);

/* Refuses a design that is laid out, if what its user has asked for has no room whatever the maze. */
bool design_check_engraving(const Design *design, Error *error);

/* Sets the engraving of each part of a carved design, or says why it has no room. A seed that only --count
 * has asked for gives way, with a warning. */
bool design_fit_engraving(Design *design, Warnings *warnings, Error *error);

/* For kinds: refuses a label that has no room on a `place`, such as "the tab". Returns false. */
bool refuse_long_label(const Recipe *recipe, const char *place, Error *error);
