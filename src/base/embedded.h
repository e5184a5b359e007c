/* Files of the source tree that the build compiles into the program. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; /* from the top of the source tree, such as "profiles/solid.ini" */
    const char *data; /* followed by a NUL */
    size_t size;
} EmbeddedFile;

/* In the order that the build lists them. A NULL path ends the table. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* The text of one of those, which must be there. */
const char *embedded_text(const char *path);

/* One file, from outside the tree: the font. */
extern const EmbeddedFile EMBEDDED_FONT[];
