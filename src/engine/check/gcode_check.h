/* Finds toys among the toolpaths of a sliced file, and runs their trials there. */
#pragma once

#include "base/input.h"
#include "base/progress.h"
#include "engine/check/printed_toy.h"

/* All but the file may be left at zero. */
typedef struct {
    const InputStream *gcode;
    StatedTool tools[MAX_TOOLS];
    int plate;          /* of an archive, counted from 1; 0 finds those that hold the toys */
    bool may_lack_toys; /* the file may be one plate of several, so it need hold only one of them */
    bool counts_copies; /* each of the toys' bodies is one object on the plate */
    const char *maze;   /* the name of the only toy to look for */
    int ball;           /* in place of the one that each maze was made for */
    Progress progress;
} GcodeRequest;

/* It borrows the toys. Release it with gcode_check_free(), even after a failure. */
typedef struct {
    const char *name; /* of the file, borrowed; NULL if none was judged */
    /* Those of the first plate with a toy, without their lists. The estimates are of all such plates. */
    Toolpaths toolpaths;
    int plate; /* its number, or 0 */
    PrintedToys toys;
    int toys_wanted, toys_found; /* not counting copies */
    Flaws flaws;                 /* of the file as a whole, and all the doubts */
    char *absence;               /* a clause on a toy that should be there and is not; or NULL */
} GcodeCheck;

/* Looks for each toy that has a ball or a lid to try, and finishes their recipes. It is refused if there is
 * none, and fails only if the file cannot be read or the work is cancelled. */
bool gcode_check(const GcodeRequest *request, StoredToys *toys, GcodeCheck *check, Error *error);
void gcode_check_free(GcodeCheck *check);

/* The toys of designs that have been laid out, in their order. Release them even after a failure. */
bool stored_toys_of_designs(const Design *designs, int count, StoredToys *toys, Error *error);
