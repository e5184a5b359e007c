/* Mazes as lines of text: what the files of this kind share.
 *
 * Blocks and lines both draw a lattice of 2 n + 1 places each way: posts and walls at even places, and cells
 * at odd ones. They differ in how many characters a place takes. */
#pragma once

#include "design/kind.h"
#include "kinds/text/options.h"

typedef enum {
    ACROSS,
    DOWNWARD
} Axis;

/* How many cells fit along an axis. */
int text_cells(const Recipe *recipe, Axis axis);

/* How many characters, or lines, a place of the lattice takes. */
int text_span(const Recipe *recipe, Axis axis, int place);

/* Adds exactly the recipe's rows and columns (draw.c). */
bool text_draw(const Design *design, bool coloured, Buffer *out, Error *error);
