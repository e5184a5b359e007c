/* Reading a user's project, and fitting it and a plate to each other. The steps stand in their order. */
#pragma once

#include "base/input.h"
#include "slicers/project.h"

/* Whether it is a 3MF with a printer's settings, which could serve as a project. */
bool holds_project(const InputFile *file);

/* Reads the file, which then decides the slicer, the bed and, unless a flag does, the PVA extruder. It comes
 * before recipe_finish(). `opened_in` is the slicer that will get the result, or NULL. */
bool project_read(const InputFile *file, const Slicer *opened_in, Project *project, Recipe *recipe,
                  Error *error);

/* Refuses a plate that is laid out if it needs an extruder which the printer lacks, or thicker layers. */
bool project_accepts(const Project *project, const Plate *plate, Warnings *warnings, Error *error);

/* Adapts the settings to a plate that is placed. It may take several in turn, and starts anew for each. */
void project_take(Project *project, const Plate *plate, Warnings *warnings);
