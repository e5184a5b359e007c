/* The core starts no process, so a front end that can find OpenSCAD supplies a function that runs it. */
#pragma once

#include "base/buffer.h"

/* The name of the one set in a run's `presets`. */
#define OPENSCAD_PRESET_NAME "chosen"

typedef struct {
    const char *design;    /* the path of a .scad */
    const char *presets;   /* the text of a Customizer file, or NULL */
    const char *additions; /* statements that follow the design's own, and so win over them */
    const char *format;    /* as OpenSCAD names it: "binstl", "csg" or "ast" */
    const char *output;    /* the files of the run stay beside this path for a moment */
} OpenscadRun;

/* Adds what OpenSCAD exports to `exported`, and its warnings to ours. */
typedef bool OpenscadRunner(const OpenscadRun *run, Buffer *exported, Warnings *warnings, Error *error);
