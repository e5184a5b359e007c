/* From a .scad file to the recipe of the maze that it shows. */
#pragma once

#include "formats/scad/reading.h"

/* Whether the text has our recipe or our library, or names the library or another file that may hold a maze.
 */
bool scad_may_be_ours(const char *text);

/* Finds the recipe of just what OpenSCAD would render, or says why there is none. */
bool scad_read(const ScadFile *file, ScadReading *reading, Error *error);

/* Finds what it can of a file that OpenSCAD is about to render. It refuses only what OpenSCAD would get wrong
 * without a word, such as a letter that the font lacks. */
bool scad_read_before_render(const ScadFile *file, ScadReading *reading, Error *error);
