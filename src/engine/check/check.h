/* All that `check` finds out about a file. */
#pragma once

#include "engine/check/gcode_check.h"
#include "formats/model_file.h"

/* All but the file and its reader may be left at zero. */
typedef struct {
    const InputFile *file;
    PackageReader *read_package;
    int ball;         /* in place of the one that each maze was made for */
    const char *maze; /* the name of the only maze to try */
    /* With it, the toolpaths are tried in place of the mesh. Its own ball, maze and progress then count. */
    const GcodeRequest *gcode;
    Progress progress;
} CheckRequest;

/* How a trial of one copy of a toy ended. */
typedef struct {
    int toy; /* its place among those that were found */
    Mover mover;
    Verdict verdict;
    int ball;          /* the diameter that was rolled */
    int held_percent;  /* as its course has it */
    bool is_captive;   /* the ball should stay in with no lid */
    bool lacks_a_part; /* which was then made from the recipe */
} TrialResult;

/* Release it with inspection_free(), even after a failure. */
typedef struct {
    const char *name; /* of the file, borrowed */
    ModelFile file;
    Soundness soundness;
    StoredToys found; /* with finished recipes */
    int main_toy;     /* the one that was named, or else the first; NO_TOY if the file has no recipe */
    LIST(TrialResult) trials;
    const char *why_no_ball; /* a clause, if none was rolled */
    GcodeCheck gcode;
    bool passed;
    Error problem; /* why not */
    Warnings warnings;
} Inspection;

/* Fails only if the file cannot be judged, or the work is cancelled. */
bool inspect_file(const CheckRequest *request, Inspection *inspection, Error *error);

void inspection_free(Inspection *inspection);
