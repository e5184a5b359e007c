/* A plate as a slicer's plugin lists it, in place of a 3MF: the stored recipe of each model, and what it
 * knows of each extruder.
 *
 *      {"recipes": [TEXT, ...], "extruders": [{"diameter": 1.75, "soluble": false, "offset": [0, 0]}, ...]}
 */
#pragma once

#include "base/input.h"
#include "gcode/toolpaths.h"
#include "recipe/stored_toys.h"

bool is_plate_list(const InputFile *file);

/* `tools` has MAX_TOOLS members. Release the toys even after a failure. Errors name the file. */
bool plate_list_read(const InputFile *file, StoredToys *toys, StatedTool *tools, Error *error);
