/* Words and a number, set as large as a region allows, for a 0.4 mm nozzle to print. */
#pragma once

#include "geometry/outline.h"

enum {
    /* Capitals of 4 mm. The thinnest strokes are then 0.6 mm wide, and so is the eye of an e. */
    LEAST_PRINTED_EM = 5800
};

typedef struct {
    const char *words;  /* as base/label_text.h has them; may be empty */
    const char *number; /* on a line of its own below them, and smaller; may be empty */
    int most_em;
} Inscription;

/* The ink, in lines that break where the words say, and at their spaces if need be. It is centred on
 * `middle`, and inside the region. Empty if it would be too small to print. Release it with outline_free().
 */
Outline inscription_outline(Inscription inscription, const Outline *region, Point2 middle);
