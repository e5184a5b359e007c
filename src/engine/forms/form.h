/* What a form needs while its user fills it in. The fields themselves come from options_report(). */
#pragma once

#include "base/json.h"
#include "recipe/shape.h"

/* `values` is an object of the fields' texts, by the names of their options. An empty text asks for the
 * default or the automatic value. Fields of other shapes, and those that do not matter now, are passed over.
 * It carves and meshes nothing, so it is quick enough for every keystroke. Returns a new reference to:
 *
 *   "values"     the texts that count: make the maze from these, as flags
 *   "hidden"     the names of the shape's fields that do not matter now
 *   "automatic"  what each field that was left to follow the others has come to, where that is known
 *   "warnings"   as form_warnings() gives them
 *   "refusal"    null, or as form_complaint() gives it */
json_t *form_report(const Shape *shape, json_t *values);

/* An error or a warning for a form of that shape, which may be NULL (form_words.c). Returns a new reference
 * to:
 *
 *   "message"   all of it, with labels for the options
 *   "field"     the name of the option at fault, or null
 *   "value"     one for that field which works, or null
 *   "remedies"  each "field" and "value" that works; an empty value stands for the default */
json_t *form_complaint(const Shape *shape, const Error *error);

/* A list of those. */
json_t *form_warnings(const Shape *shape, const Warnings *warnings);
