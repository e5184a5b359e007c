/* What the statements of an OpenSCAD file mean for its maze. Nothing is evaluated: a file is plain if it
 * holds only literal values and the statements that we write. For any other, OpenSCAD is asked. */
#pragma once

#include <stdint.h>

#include "base/json.h"
#include "formats/scad/statements.h"

/* Release it with script_free(), even after a failure. Each pointer to a statement is NULL if there is none.
 */
typedef struct {
    Statements statements;
    json_t *variables;     /* the last literal value of each, by name */
    const Statement *call; /* `puzzle = maze(...)`, if it is plain */
    bool shows_maze;       /* with the call of maze_show() as we write it */
    bool includes;
    const Statement *first_for_openscad; /* the first that is not plain */

    json_t *library;            /* the text of each of its definitions, by its first two words */
    uint32_t checksum;          /* of those in any order, or 0 */
    const Statement *redefined; /* gives one of the library's names a second meaning */
    const Statement *hiding;    /* does so for one of OpenSCAD's own that the library needs, such as PI */
} Script;

/* `to_lower` is for a file that was saved wholly in capitals. */
bool script_read(const char *text, bool to_lower, Script *script, Error *error);
void script_free(Script *script);

/* A literal value, in those of OpenSCAD's spellings that JSON shares; every number is a real. One with a
 * decimal comma becomes the string that a flag would have. A new reference, or NULL for any other text. */
json_t *script_literal(const char *text, size_t length);

/* The arguments of the call by name, from the present `variables`: a new reference, or NULL. */
json_t *script_arguments(const Script *script);

/* Whether its library makes that shape. One that does not list its shapes makes all. */
bool script_makes(const Script *script, const char *shape);
