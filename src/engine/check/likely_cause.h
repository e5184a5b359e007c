/* Why a printed toy fails. Each cause is a clause that names no flag, and the caller frees
 * it. */
#pragma once

#include "engine/check/printed_toy.h"
#include "gcode/dialect.h"

/* Sets the likely cause of a maze whose ball fails. */
void explain_ball(PrintedToy *maze, const PrintedPlate *plate);

/* For a part that is not of its true size, or is too thick or thin. NULL if it is neither. */
char *cause_in_size(const char *noun, const Sighting *sighting, const SettingNames *settings);

/* For a mode that was changed in the middle of the print, or is not the slicer's. NULL if there is none. */
char *cause_in_modes(const Toolpaths *toolpaths);

/* Those of the slicer that wrote the G-code, or else general words. */
const SettingNames *setting_names_for(const Toolpaths *toolpaths);
