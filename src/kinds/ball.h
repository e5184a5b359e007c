/* What all the kinds in which a ball rolls have in common. */
#pragma once

#include "design/kind.h"

/* Derives the clearance, and warns of a ball, a wall or a clearance that will disappoint. */
bool ball_finish(Recipe *recipe, Warnings *warnings, Error *error);

int usual_clearance(int ball);

/* The trial of a carved maze, with its route and its cells. The kind adds any ports, covers and floors. */
Trial ball_trial(const Design *design);
