/* The library of scad/ as it stands in a written file, and whether a user has changed it there. A `file` is
 * as in rows.h. */
#pragma once

#include "formats/scad/script.h"

/* Starts the comment that holds the checksum of a file's library, so that later releases can tell an older
 * library from an edited one. */
#define SCAD_CHECKSUM_MARK "// Mazesmith library:"

/* The text of a file that is compiled into the program. */
const char *embedded_text(const char *path);

/* Adds the part of the library that follows from the tables (generate.c). For NULL it is scad/options.scad.
 */
void library_generate(const char *file, Buffer *out);

/* Adds the comment with the checksum, and all of the library that the file's toys need. */
void library_add(const char *file, Buffer *out);

/* What a script has done to the library. */
typedef struct {
    bool is_there;
    bool is_changed;
    const Token *hiding;   /* a name of the user's that hides one of OpenSCAD's own which the library needs */
    Phrase own_definition; /* the user's first function or module, or all zeros */
} LibraryState;

/* `checksum` is what the script's comment says, or 0. */
LibraryState library_inspect(const Script *script, unsigned long checksum);

/* The name of one of the library's functions or modules that the script defines in two ways, or NULL. */
const Token *library_redefined(const Script *script);
