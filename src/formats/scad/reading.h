/* A .scad file to be read, what is found in it, and the marks that its writer leaves for its reader. */
#pragma once

#include "base/json.h"
#include "formats/scad/openscad_run.h"
#include "recipe/recipe.h"

/* Starts the comment that holds the stored recipe. Only its print settings are read back. */
#define SCAD_RECIPE_MARK "// Mazesmith recipe:"

/* The variable that lists the print settings for the console's command, as [name, value]. */
#define SCAD_PRINTING_VARIABLE "$ms_printing"

/* All of it is borrowed. */
typedef struct {
    const char *path;
    const char *text;
    json_t *preset;               /* as presets_values() gives it, or NULL */
    OpenscadRunner *run_openscad; /* NULL where there is none */
    const char *output;           /* as in an OpenscadRun */
} ScadFile;

/* Start with all zeros. */
typedef struct {
    /* Even after a failure it has the file's print settings, unless its shape is NULL. */
    Recipe recipe;
    bool has_maze;             /* the recipe is that of the file's maze, whatever else the file holds */
    bool needs_render;         /* it failed only because the file may give more than that maze */
    bool has_preset_for_other; /* it failed because the preset is for a shape that the file does not make */
    Warnings warnings;
} ScadReading;
