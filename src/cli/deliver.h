/* A run that ends in files to print: what the maze commands, remake and pack have in common. */
#pragma once

#include "base/input.h"
#include "cli/arguments.h"

/* Has the engine make an unfinished recipe, or pack `model` if that is not NULL. Then writes the files that
 * the arguments ask for, opens the slicer, and prints the summary or the report. `made_from` is as in a
 * Request. `earlier` holds the warnings from reading the inputs, or is NULL. */
bool deliver(const Recipe *recipe, const InputFile *model, const Recipe *made_from, const Warnings *earlier,
             const Arguments *arguments, Error *error);
