/* What all the kinds in which a ball rolls have in common. */
#pragma once

#include "design/kind.h"
#include "recipe/options.h"

/* The ball is 3 mm unless told, or 6 mm. */
extern const Option SMALL_BALL_OPTION[], LARGE_BALL_OPTION[];
extern const Option CLEARANCE_OPTION[], WALL_OPTION[];
extern const Pick COMMON_BALLS[];

/* Derives the clearance, and warns of a ball, a wall or a clearance that will disappoint. */
bool ball_finish(Recipe *recipe, Warnings *warnings, Error *error);

int usual_clearance(int ball);

/* The fit test of a toy's ball and walls. */
bool ball_fit_test(const Recipe *toy, Recipe *test);

/* The trial of a carved maze, with its route and its cells. The kind adds any ports, covers and floors. */
Trial ball_trial(const Design *design);
