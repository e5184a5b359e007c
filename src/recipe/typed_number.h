/* Numbers and lengths as people type them: "3,175", "1/8in", "3 1/2 in", "3½”". */
#pragma once

#include <stdbool.h>

typedef struct {
    double value;        /* a comma counts as a decimal point here */
    int unit;            /* in microns, or 0 if none was typed */
    bool has_comma;      /* so it may be two numbers, as in "60,40" */
    bool may_be_grouped; /* three digits follow its comma or point, as in "1,000" and "1.000" */
    bool may_be_mixed;   /* "31/2" is more likely "3 1/2" than 15.5 */
} TypedNumber;

/* Reads a number and any unit (mm, cm or inches), and moves `text` past them and the spaces behind. */
bool typed_number_read(const char **text, TypedNumber *number);

/* Moves `text` past what parts the sides of a size: x, ×, * or "by". False if that is not there. */
bool typed_number_skip_times(const char **text);
