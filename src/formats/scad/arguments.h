/* From the arguments of the library's maze(), an object of literal values by name, to a recipe. */
#pragma once

#include "formats/scad/reading.h"

/* Whether they leave nothing to a default of the library's that is not the program's too. */
bool arguments_are_complete(json_t *arguments);

/* Sets the shape and the geometry of the reading's recipe, which keeps its print settings. If it has none,
 * those of the member SCAD_PRINTING_VARIABLE count. */
bool arguments_take(json_t *arguments, ScadReading *reading, Error *error);

/* Refuses a label that the program would refuse for its letters. */
bool arguments_check_label(json_t *arguments, Error *error);
