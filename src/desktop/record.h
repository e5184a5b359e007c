/* Records: the small JSON objects in which an installed plugin remembers things. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

/* The caller releases it. A missing or damaged file gives an empty object. */
json_t *record_load(const char *path);

/* One string of the record `name` in a folder, which the caller frees. NULL if it is not there. */
char *record_read(const char *folder, const char *name, const char *key);

/* Adds the text of a record. `pairs` holds keys and values in turn, and ends at the first NULL. */
bool record_encode(const char *const *pairs, Buffer *out, Error *error);

/* Writes any file whole, and makes its folder if need be. */
bool write_with_folder(const char *path, const void *data, size_t size, Error *error);
