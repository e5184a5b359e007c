/* Where a cube carries words: in its underside. Tubes have none to speak of, so they then stand on a plinth.
 */
#pragma once

#include "design/kind.h"
#include "design/label.h"

bool cube_label_room(const Design *design, LabelRoom *room, Error *error);

enum {
    PLINTH_THICKNESS = 1600
};

bool cube_has_plinth(const Design *design);

/* For a cube whose first part is meshed. */
void cube_add_plinth(const Design *design, Part *part);
