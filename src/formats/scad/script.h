/* The statements at the top level of an OpenSCAD file. Nothing is evaluated: a file is plain if it holds only
 * literal values and the statements that we write. For any other, OpenSCAD is asked. */
#pragma once

#include "base/json.h"
#include "formats/scad/tokens.h"

/* It points into the text that it was read from. Release it with script_free(), even after a failure. */
typedef struct {
    Tokens tokens;
    json_t *variables;         /* the last literal value of each, by name */
    LIST(Phrase) definitions;  /* of functions and modules; the second token is the name */
    Phrase call;               /* the arguments of `puzzle = maze(...)`, if they are plain; else all zeros */
    bool shows_maze;           /* with the call of maze_show() as we write it */
    bool includes;             /* it has an `include` */
    Phrase first_for_openscad; /* the first statement that is not plain, or all zeros */
} Script;

bool script_read(const char *text, Script *script, Error *error);
void script_free(Script *script);

/* The arguments of the call by name, from the present `variables`: a new reference, or NULL if it has no
 * plain call. */
json_t *script_arguments(const Script *script);

/* Whether its library makes that shape. One that does not list its shapes makes all. */
bool script_makes(const Script *script, const char *shape);
