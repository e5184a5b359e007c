/* The files that a recipe is read back from. */
#pragma once

#include "base/input.h"
#include "formats/scad/openscad_run.h"

typedef struct {
    const InputFile *file;   /* its type is told by its contents */
    const InputFile *beside; /* the preset file of a .scad, or the .scad of a preset file, or NULL */
    const char *preset;      /* names one of a Customizer file's presets; may be NULL */
    Warnings *warnings;      /* gains those about the files; may be NULL */
    const char *maze;        /* names one of a 3MF's mazes; may be NULL */

    /* For a .scad that holds more than plain values. Without it such a file is refused. With it the files'
     * names are paths, and `output` is as in an OpenscadRun. */
    OpenscadRunner *run_openscad;
    const char *output;
} RecipeSource;
