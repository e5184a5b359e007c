/* The small languages in SVG's attributes: numbers, lengths, transforms and colours. A text may be NULL, for
 * an attribute that is not there. */
#pragma once

#include "drawing/image.h"
#include "silhouette/svg/matrix.h"

/* Moves past white space, and a comma in it. */
void svg_skip_separator(const char **text);

/* Reads a number and the separator after it. "1.5.5-2" is three numbers. */
bool svg_read_number(const char **text, double *value);

/* Reads up to `most` of them, and returns how many there were. */
int svg_read_numbers(const char **text, double *values, int most);

/* In pixels. A percentage is one of `whole`. */
double svg_length(const char *text, double whole, double otherwise);

/* From 0 to 1. */
double svg_opacity(const char *text, double otherwise);

/* The identity if the text is wrong, as in a browser. */
Matrix svg_transform(const char *text);

/* Leaves the colour alone if the text is none (colour.c). */
bool svg_colour(const char *text, Colour *colour);
