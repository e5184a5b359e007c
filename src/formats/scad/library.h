/* The library of scad/ as it stands in a written file. A `file` is as in rows.h. */
#pragma once

#include "base/buffer.h"

/* Holds the checksum of a file's library, so that later releases can tell an older library from an edited
 * one. */
#define SCAD_CHECKSUM_VARIABLE "ms_checksum"

/* Adds the part of the library that follows from the tables (generate.c). For NULL it is scad/options.scad.
 */
void library_generate(const char *file, Buffer *out);

/* Adds the checksum, and all of the library that the file's toys need. */
void library_add(const char *file, Buffer *out);
