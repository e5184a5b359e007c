/* A change of filament part of the way up a print, and how the print then looks. */
#pragma once

#include "design/plate.h"

/* The height of the floor of a design that is laid out, or 0 if it has none. */
int design_walls_begin(const Design *design);

/* The height above which a design that is laid out prints in the second colour, or 0. */
int design_colour_change(const Design *design);

/* The first layer in the second colour, counted from 1, if the print's first layer has that height. */
int colour_change_layer(const PrintSettings *print, int first_layer_height);

/* Takes the tints of the start and the goal off a built design, since two filaments cannot print them. */
void design_forget_tints(Design *design);

/* Like plate_mesh(), for pictures: after a change of colour, all above it has TINT_SECOND. Its triangles may
 * then share no vertices. */
const Mesh *plate_preview(const Plate *plate, Mesh *scratch);
