/* Mazes in three dimensions: what the files of this kind share. A design's plan is a CubePlan. */
#pragma once

#include "design/kind.h"
#include "kinds/cube/passages.h"

/* A skeleton or a solution: rods to look at, in which no ball runs. */
bool cube_is_ornament(const Recipe *recipe);

/* The heading that leads out of the goal. */
int cube_exit_of(const Design *design);

/* finish.c */
bool cube_finish(Recipe *recipe, Warnings *warnings, Error *error);
void cube_reconcile(Recipe *recipe);

/* words.c */
void cube_describe(const Design *design, Description *description);

/* draw.c */
extern const Artist CUBE_ARTIST;
