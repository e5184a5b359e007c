/* What a form needs while its user fills it in. The fields themselves come from options_report(). Each json_t
 * that is returned is a new reference. */
#pragma once

#include "base/json.h"
#include "recipe/shape.h"

/* `values` is an object of the fields' texts, by the names of their options. An empty text asks for the
 * default or the automatic value. Fields of other shapes, and those that do not matter now, are passed over.
 * It carves and meshes nothing, so it is quick enough for every keystroke. It gives:
 *
 *   "values"          the texts that count: make the maze from these, as flags
 *   "read"            those of numbers and choices as they were understood: "120" for "12 cm"
 *   "hidden"          the names of the shape's fields that would do nothing now
 *   "hidden_choices"  by field, the choices that this toy does not have
 *   "set_aside"       a "message" for each value that no longer counts, and the "field" that is the cause
 *   "ranges"          for the toy's size: the "min" that works, and the "max" that a slider needs
 *   "automatic"       what each field that was left to follow the others has come to, where that is known
 *   "warnings"        as form_warnings() gives them
 *   "refusal"         null, or as form_complaint() gives it */
json_t *form_report(const Shape *shape, json_t *values);

/* ---- In a form's words, where options go by their labels (form_words.c) ---- */

/* An error or a warning for a form of that shape, which may be NULL:
 *
 *   "message"   all of it
 *   "reason"    the same without the remedies, for a form that has a button for each
 *   "field"     the name of the option at fault, or null
 *   "value"     one for that field which works, or null
 *   "remedies"  each "field" and "value" that works, with a "title"; an empty value stands for the default */
json_t *form_complaint(const Shape *shape, const Error *error);

/* A list of those. */
json_t *form_warnings(const Shape *shape, const Warnings *warnings);

/* An item of "set_aside", for an option that another has replaced, or whose condition fails. */
json_t *form_set_aside(const Shape *shape, const Option *option, bool is_replaced);

/* One of an option's numbers, in the unit that a form shows. */
json_t *form_number(const Option *option, int value);
