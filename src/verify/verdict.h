/* How a trial ends, for a ball or a lid, in a mesh or in toolpaths. */
#pragma once

#include <stdbool.h>

#include "geometry/vector.h"

typedef enum {
    CAUSE_NONE,    /* it passes */
    CAUSE_NO_ROOM, /* it does not fit at the start */
    CAUSE_STOPPED,
    CAUSE_NO_WAY_IN,
    CAUSE_NO_WAY_OUT,
    CAUSE_ESCAPES,     /* the ball gets out, and not by a port */
    CAUSE_SKIPS_WALL,  /* it reaches the goal, but can also pass where the design has a wall */
    CAUSE_SINKS,       /* the same, where the design has a floor */
    CAUSE_BARELY_HELD, /* it reaches the goal, but an opening is too near its size */
    CAUSE_NO_CLICK,
    CAUSE_SPOILT, /* the print has a flaw, such as a blob, whether or not that is in the way */
} Cause;

/* What the design has where the ball gets through. */
typedef enum {
    BREACH_NONE, /* an opening, which was meant to be too small */
    BREACH_WALL,
    BREACH_FLOOR
} Breach;

/* Points are millimetres, in the coordinates of the mesh or the toolpaths that were tried. */
typedef struct {
    Cause cause;
    Vector place;           /* of the ball's centre or the lid's nub, unless it passes */
    Vector ahead;           /* for a ball that is stopped: a little further than it can go */
    double share_of_way;    /* that it has come when it is stopped, from 0 to 1 */
    Breach breach;          /* for a ball that escapes, skips a wall or sinks */
    int cells_out_of_reach; /* for a ball that passes */
} Verdict;

static inline bool verdict_passes(const Verdict *verdict) {
    return verdict->cause == CAUSE_NONE;
}

typedef struct {
    char text[128];
} PlaceText;

/* "X 1.5, Y 2, Z 3", to a tenth of a millimetre. */
PlaceText place_text(Vector place);

/* What it does and where, to follow "the ball" or "the lid". The caller frees it. */
char *ball_verdict_words(const Verdict *verdict);
char *lid_verdict_words(const Verdict *verdict);
