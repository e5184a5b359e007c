/* A design in words, for summaries, reports and paper. */
#pragma once

#include "design/design.h"
#include "geometry/outline.h"

/* One row of a summary. */
typedef struct {
    const char *label; /* empty for a row that continues the one before */
    char *text;
    const char *option; /* that it tells of, for a front end whose user must type that; or NULL */
} Note;

/* Release it with notes_free(). */
typedef LIST(Note) Notes;

void notes_add(Notes *notes, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
void notes_name_option(Notes *notes, const char *option); /* of the last row */
void notes_free(Notes *notes);

/* Each text is one line without its end, and empty if there is nothing to say. */
typedef struct {
    Buffer difficulty;
    Buffer holding; /* how to hold the puzzle, and what its start and goal look like */
    Buffer moves;   /* from start to goal, for someone who holds it that way */
    Buffer to_buy;
    int toys;         /* that `to_buy` is for; it is set before the kind is asked */
    bool is_ornament; /* a shape to look at, in which no ball runs */
    Notes notes;      /* what to do with it once it is printed */
    Polyline screws;  /* in the kind's own coordinates */
} Description;

void description_free(Description *description);

/* For kinds: adds to what to buy, for `each` to a toy, as in "a 3 mm ball" or "24 balls, 3 mm". */
void describe_purchase(Description *description, int each, const char *thing, const char *size, ...)
    PRINTF_LIKE(4, 5);

/* For kinds: names a straight run of the solution. The first run has its own heading as the one `before`. */
typedef const char *MoveNamer(const Design *design, int before, int heading);

/* Adds the solution's straight runs with their lengths, as in "left 2, up 1". */
void describe_moves(const Design *design, MoveNamer *name, Buffer *out);
