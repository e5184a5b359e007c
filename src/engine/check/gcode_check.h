/* `check --gcode`: finds a file's mazes among the toolpaths of its slice, and rolls the ball through them. */
#pragma once

#include "engine/check/intent.h"
#include "engine/check/printed_maze.h"

/* A maze to look for. */
typedef struct {
    int maze; /* the caller's number for it */
    const StoredToy *stored;
    Intent *intent; /* which has a ball trial */
    int ball;       /* the diameter to roll, in microns */
} WantedMaze;

typedef LIST(WantedMaze) WantedMazes;

typedef struct {
    const InputStream *gcode;
    int pva_extruder; /* counted from 1: one that the user says is soluble; or 0 */
    Progress progress;
} GcodeRequest;

/* Release it with gcode_check_free(), even after a failure. */
typedef struct {
    const char *name;    /* of the G-code, borrowed; NULL if none was judged */
    Toolpaths toolpaths; /* without their beads, once it is done */
    LIST(PrintedMaze) mazes;
    bool passed;
    Error problem; /* why not */
} GcodeCheck;

/* Fails only if the G-code cannot be read, or the work is cancelled. */
bool gcode_check(const GcodeRequest *request, const WantedMazes *wanted, GcodeCheck *check,
                 Warnings *warnings, Error *error);
void gcode_check_free(GcodeCheck *check);
