/* The tables of shapes and options as OpenSCAD sees them: which toys share a file, and which rows are
 * variables. A `file` is the `scad` of a toy's Shape, or NULL for all toys. */
#pragma once

#include "recipe/options.h"

/* In the files and presets of release 0.2.0 the ball has a second variable, a menu, which wins unless it is
 * 0. */
#define SCAD_PICK_PREFIX "common_"

/* The file's next toy after `toy`, or its first after NULL. NULL after its last. */
const Shape *scad_next_toy(const char *file, const Shape *toy);

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_TOYS_OF(file, toy)                                                                               \
    for (const Shape *toy = scad_next_toy(file, NULL); toy; toy = scad_next_toy(file, toy))
// NOLINTEND(bugprone-macro-parentheses)

/* Whether it has a variable `shape`, because several toys share it. */
bool scad_has_shapes(const char *file);

/* The toy's row for the option of this name, if that is a variable. Else NULL, also for no name. */
const Option *scad_row(const Shape *toy, const char *name);

/* A row for each variable, in the order of the toys and their options. The caller frees `at`. */
Options scad_variables(const char *file);

/* Whether the variable takes 0, or "auto", to leave its value to follow the others. */
bool scad_may_be_automatic(const Option *option);

/* These add a value as OpenSCAD spells it, in ASCII. */
void scad_add_string(const char *text, Buffer *out);
void scad_add_value(const Option *option, OptionValue value, Buffer *out);
