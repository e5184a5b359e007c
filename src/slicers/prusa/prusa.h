/* PrusaSlicer: what the files of this folder share. */
#pragma once

#include "slicers/project.h"

#define PRUSA_CONFIG_PART "Metadata/Slic3r_PE.config"

extern const Slicer PRUSA_SLICER;
extern const GcodeDialect PRUSA_GCODE;
extern const ProjectKind PRUSA_PROJECT;
extern const Installation PRUSA_INSTALLATION;

/* The layer height, infill and supports that a part asks for. */
Settings prusa_print_settings(const Plate *plate, const Part *part);

bool prusa_mark_saved(ZipReader *package, SavedModel *model, Error *error);
