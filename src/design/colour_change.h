/* A change of filament part of the way up a print, and how the print then looks. */
#pragma once

#include "design/plate.h"

/* The first layer in the second colour, counted from 1, if the print's first layer has that height. */
int colour_change_layer(const PrintSettings *print, int first_layer_height);

/* Takes the tints of the start and the goal off a built design, since two filaments cannot print them. */
void design_forget_tints(Design *design);

/* For pictures: the mesh itself if the height is 0, or else in `scratch` a copy with TINT_SECOND above that.
 * Its triangles share no vertices. */
const Mesh *mesh_in_two_colours(const Mesh *mesh, int height, Mesh *scratch);

/* Like plate_scene(), but in the plate's colours. It may point into `scratch`, an empty mesh that the caller
 * frees too. */
PlacedMeshes plate_preview(const Plate *plate, Mesh *scratch);
