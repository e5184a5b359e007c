/* A maze that was found among toolpaths, and the likely cause if it fails its trial. */
#pragma once

#include "gcode/dialect.h"
#include "gcode/locate.h"
#include "verify/verdict.h"

/* One copy on the bed. */
typedef struct {
    int maze; /* the caller's number for it */
    const char *name;
    const Recipe *recipe; /* finished */
    int ball;             /* the diameter that was rolled, in microns */
    bool is_captive;      /* its ball should stay in with no lid */
    Sighting sighting;
    Verdict verdict;
    char *likely_cause; /* a clause; NULL if it passes */
} PrintedMaze;

/* For one that fails. The caller frees it. */
char *printed_maze_likely_cause(const PrintedMaze *maze, const Toolpaths *toolpaths, const Plastic *plastic);

/* Those of the slicer that wrote the G-code, or else general words. */
const SettingNames *setting_names_for(const Toolpaths *toolpaths);

/* "70%" or "70% x 100% x 100%". The caller frees it. */
char *scale_in_words(const Placement *placement);
