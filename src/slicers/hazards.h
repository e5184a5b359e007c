/* The user's settings that would change the maze's shape or stop its slice, and how each is averted.
 *
 * Each slicer has a table of them. Most are overridden for our objects alone, so the user's presets stay as
 * they are. A plain 3MF knows nothing of those presets, so it overrides only what is never a calibration. */
#pragma once

#include "slicers/project.h"

typedef enum {
    /* In every file, for each object. */
    NEVER_WANTED,

    /* For each object: in a project that has too little, and in a plain file with sparse infill. */
    SHELL_LAYERS,
    SHELL_WALLS,

    /* Only a project shows these. */
    SHELL_THICKNESS,   /* a length that gives the layers */
    WALL_SHIFT,        /* a length by which walls grow or stray; a small one is the user's calibration */
    HOLE_SHIFT,        /* the same, but the holes grow */
    LINE_WIDTH,        /* the slicer stops at one that is no more than the layer height */
    MODE,              /* any value but the cure does harm */
    MODE_WITH_PVA,     /* the same, if the plate has PVA */
    ONE_PART_AT_A_TIME /* the same, if it has several parts or filaments */
} HazardKind;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that a row of a table reads */
struct Hazard {
    const char *key; /* NULL ends a table */
    HazardKind kind;
    const char *cure;    /* the harmless value; NULL for shells */
    bool of_whole_plate; /* the slicer does not take it for one object */
    const char *harm;    /* of a mode: "vase mode would print only the rim" */
};

/* Goes through a project's settings. It changes those of the whole plate, notes the others in `overrides`,
 * and warns of what the user would not expect. */
void hazards_avert(Project *project, const Plate *plate, Warnings *warnings);

/* Adds what overrides that slicer's hazards to the settings of an object. */
void hazards_add_overrides(const Slicer *slicer, const Plate *plate, Settings *settings);
