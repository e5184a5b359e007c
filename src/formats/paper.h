/* Puts a design on pages: a title, its kind's drawing, true to scale where that fits, and captions. */
#pragma once

#include "design/kind.h"
#include "formats/formats.h"

enum {
    A4_WIDTH = 210000,
    A4_HEIGHT = 297000,
    /* What is drawn stays within both A4 and US Letter. */
    ROOM_WIDTH = 190000,
    ROOM_HEIGHT = 259000,
    MARGIN = 10000,
};

/* Adds sheets of A4 for a plate's mazes, several to a sheet: the puzzles, and then their solutions
 * (paper_many.c). */
void paper_add_many(const Plate *plate, Pages *pages);

/* Such as "Mia - Maze 7: solution". `ending` may be NULL. The caller frees it. */
char *paper_title(const Design *design, const char *noun, const char *ending);

/* The size of text, up to `most`, at which a title has room. */
int paper_title_size(const char *title, int most, int width);

/* Says whether a drawing is true to scale. The caller frees it. */
char *paper_scale_line(Figure figure);

/* Adds sheets of A4, with the solution on one of its own. */
void paper_add_sheets(const Design *design, Pages *pages);

/* One page, just large enough. */
Pages paper_single_page(const Design *design);

/* Whether the drawing is a template to cut along. */
bool paper_is_template(const Design *design);

/* The drawing's size when it is true to scale. The design need only be laid out. */
Figure paper_true_figure(const Design *design);
