/* Reading the files that a command names, each of them once. */
#pragma once

#include "base/input.h"
#include "cli/arguments.h"

/* Release the bytes even after a failure. The name is `path` itself. */
bool input_read(const char *path, InputFile *file, Error *error);

/* The same, but a ZIP file may have any size: only small parts of it will be unpacked. */
bool input_read_settings(const char *path, InputFile *file, Error *error);

/* Fills a recipe in order: the defaults, the profile, `stored` (the recipe of a file being remade, or NULL),
 * the flags, and a random seed if none was given. The recipe is not yet finished. */
bool input_recipe(const Arguments *arguments, const Shape *shape, const Recipe *stored, Recipe *recipe,
                  Error *error);

/* The same for a toy, with the warnings about its picture kept for the report. */
bool input_toy(const Arguments *arguments, const Shape *shape, const Recipe *stored, Recipe *recipe,
               Warnings *warnings, Error *error);

/* For a file that is remade or packed: its printer counts only if --project names it too. */
void warn_if_project_is_left_out(const InputFile *file, const Arguments *arguments, Warnings *warnings);
