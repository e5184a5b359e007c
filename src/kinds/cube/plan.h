/* The dimensions of a cube, in microns. scad/cube_plan.scad repeats the arithmetic step for step. */
#pragma once

#include "kinds/cube/options.h"

typedef struct {
    Extent cells;
    int pitch; /* even */
    int wall;
    int radius; /* of the round space that the ball has in every passage */
    int ball, drain;
} CubePlan;

/* Refuses a finished recipe that cannot be built. */
bool cube_plan(const Recipe *recipe, CubePlan *plan, Error *error);

/* Whether the style is made of square rooms, and prints without supports. The others are made of tubes. */
bool style_is_block(int style);
int cube_usual_pitch(const Recipe *recipe);
int cube_largest_drain(const Recipe *recipe);
