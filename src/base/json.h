/* Making JSON with jansson. Each json_t that is made or parsed is a new reference. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

/* A number rounded to thousandths; whole ones have no point. */
json_t *json_rounded(double value);

/* A length, as a number of millimetres. */
json_t *json_mm(int microns);

/* A string that is valid JSON whatever bytes the text has. */
json_t *json_text(const char *text);

/* Adds the JSON on one line, and releases it. */
void json_write(json_t *value, Buffer *out);

/* NULL, with the line of the fault, for damaged text or a key that stands twice. */
json_t *json_parse(const char *text, Error *error);

/* The member of that name in any letter case, which the object still owns, or NULL. */
json_t *json_member(json_t *object, const char *name);
