/* What all the kinds in which a ball rolls have in common. */
#pragma once

#include "design/kind.h"
#include "recipe/options.h"

/* They differ only in the default: 3, 4.5 or 6 mm. */
extern const Option SMALL_BALL_OPTION[], MEDIUM_BALL_OPTION[], LARGE_BALL_OPTION[];
extern const Option CLEARANCE_OPTION[], WALL_OPTION[];
extern const Pick COMMON_BALLS[];

/* Derives the clearance, and warns of a ball, a wall or a clearance that will disappoint. */
bool ball_finish(Recipe *recipe, Warnings *warnings, Error *error);

int usual_clearance(int ball);

/* ---- The entry: a hole in lips, which the ball is pressed through ---- */

enum {
    ENTRY_THROAT = 450 /* the thickness of a lip round it: three usual layers */
};

/* Its diameter, unless --entry says otherwise. */
int usual_entry(int ball);

/* Refuses one that would not hold the ball, or is under that share of it. */
bool ball_check_entry(const Recipe *recipe, int entry, int least_percent, Error *error);

/* ---- The fit test and the trial ---- */

/* The fit test of a toy's ball and walls. */
bool ball_fit_test(const Recipe *toy, Recipe *test);

/* The trial of a carved maze, with its route and its cells. The kind adds any ports, covers and floors. */
Trial ball_trial(const Design *design);
