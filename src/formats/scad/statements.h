/* Splits an OpenSCAD file into the statements of its top level. */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"

typedef struct {
    char *text; /* without comments, and with a space only between two words: `ball=3;` */
    int line;
} Statement;

typedef LIST(Statement) Statements;

/* With `to_lower`, all but the strings is put in small letters. Release the statements even after a failure.
 */
bool statements_split(const char *text, bool to_lower, Statements *statements, Error *error);
void statements_free(Statements *statements);

/* Of the name or the number that the text starts with. */
size_t word_length(const char *text);
