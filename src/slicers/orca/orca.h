/* OrcaSlicer and Bambu Studio, from which it stems: what the files of this folder share. The two have one
 * dialect of 3MF. */
#pragma once

#include "slicers/project.h"

#define ORCA_OBJECTS_PART "Metadata/model_settings.config"

extern const Slicer ORCA_SLICER, BAMBU_SLICER;
extern const GcodeDialect ORCA_GCODE, BAMBU_GCODE;
extern const ProjectKind ORCA_PROJECT, BAMBU_PROJECT;
extern const Installation ORCA_INSTALLATION, BAMBU_INSTALLATION;

/* The layer height, infill and supports that a part asks for. */
Settings orca_print_settings(const Plate *plate, const Part *part);

/* Those, and all else that its object gets. */
Settings orca_object_settings(const Plate *plate, const Part *part);

/* Adds the part that gives settings to ranges of heights (ranges.c). */
void orca_add_ranges(const Plate *plate, const FileObjects *objects, ZipWriter *package);

bool orca_mark_saved(ZipReader *package, SavedModel *model, Error *error);
