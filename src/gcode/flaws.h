/* What spoils a print, or may, even though the toolpaths leave the ball room. */
#pragma once

#include "base/error.h"
#include "gcode/islands.h"

typedef struct {
    bool is_certain; /* and else it is a doubt */
    Vector place;    /* on the bed; zeros for a flaw of the whole file */
    char *words;     /* a clause for a maker, which names no flag */
} Flaw;

/* Release it with flaws_free(). */
typedef LIST(Flaw) Flaws;

/* `place` may be NULL. */
void flaws_add(Flaws *flaws, bool is_certain, const Vector *place, const char *format, ...) PRINTF_LIKE(4, 5);

/* Moves all of `more` to the end of `flaws`. */
void flaws_take(Flaws *flaws, Flaws *more);

/* The first that is certain, or NULL. */
const Flaw *flaws_certain(const Flaws *flaws);

void flaws_free(Flaws *flaws);

/* Adds those of a file as a whole: it is cut, or a firmware would not print it as meant. */
void flaws_of_file(const Toolpaths *toolpaths, Flaws *flaws);

/* Adds those of the feed over one object: blobs, and lines that a retraction leaves empty. */
void flaws_of_feed(const Toolpaths *toolpaths, const Island *island, Flaws *flaws);
