/* OpenSCAD's literal values, as JSON: numbers, which are reals, and strings, booleans and lists. Each json_t
 * that is returned is a new reference. */
#pragma once

#include "base/json.h"
#include "formats/scad/tokens.h"

/* NULL if the phrase is anything else. A number with a decimal comma, which OpenSCAD does not take, becomes
 * the string that a flag would have. */
json_t *literal_read(Phrase phrase);
json_t *literal_parse(const char *text);

/* Adds `text` as an OpenSCAD string in ASCII. */
void literal_add_string(const char *text, Buffer *out);
