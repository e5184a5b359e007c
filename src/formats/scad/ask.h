/* Has OpenSCAD work out what a file shows, without rendering it. The file must have a `run_openscad`. */
#pragma once

#include "formats/scad/reading.h"

/* Release it with answer_free(), even after a failure. */
typedef struct {
    json_t *mazes;     /* for each maze that is shown, its arguments as arguments.h takes them */
    char addition[40]; /* the first thing that adds to the mazes or changes them, in a few words; or "" */
} Answer;

bool ask_what_is_shown(const ScadFile *file, Answer *answer, Warnings *warnings, Error *error);
void answer_free(Answer *answer);

/* Adds the text of the whole program, with the files that it includes. */
bool ask_for_program(const ScadFile *file, Buffer *text, Error *error);
