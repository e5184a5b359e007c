/* The table of the ways to keep a ball in a tray. Each has a file in lids/. */
#pragma once

#include "geometry/outline.h"
#include "kinds/tray/plan.h"
#include "kinds/tray/shape.h"
#include "maze/maze.h"

struct Lid {
    const char *name;
    bool has_sheet, has_screws;
    int chamfer;     /* that it needs under the tray's rim, or 0 */
    bool is_printed; /* the toy needs its printed part */

    /* Refuses the options of other lids, and advises. */
    bool (*finish)(Recipe *recipe, Warnings *warnings, Error *error);
    /* Completes a plan that the tray's shape has filled in, or refuses it. */
    bool (*plan)(const Recipe *recipe, TrayPlan *plan, Error *error);
    /* The mesh of --part lid, as it stands on the bed. NULL if there is no such part. */
    void (*mesh)(const TrayOptions *options, const TrayPlan *plan, Mesh *mesh);
    /* For a lid that is part of the walls, and else NULL: fills the outlines of the channels at the floor and
     * at the top, which match point for point. */
    void (*trace)(const TrayPlan *plan, const Grid *grid, const Maze *maze, Outline *floor, Outline *opening);
};

/* For a value of --lid. */
const Lid *lid_chosen(int choice);

extern const Lid SNAP_LID, LIPS_LID; /* the fit test has samples of them */

/* Each refuses the flags of what a lid does not have. */
bool forbid_screws(Recipe *recipe, const char *reason, Error *error);
bool forbid_entry(Recipe *recipe, Error *error);
