/* The bed of a project's printer, and the parts of it that a print can use. Lengths are microns. */
#pragma once

#include "geometry/ground.h"
#include "slicers/project.h"

/* For readers: a bed whose front left corner is the origin, or the ellipse inside such a bed. */
void project_set_bed(Project *project, int width, int depth, bool elliptic);

/* Its width and depth, and the printer's height. */
Extent project_bed_size(const Project *project);

/* The middle of the bed. */
Point2 project_middle(const Project *project);

typedef LIST(Ground) Grounds;

/* The bed without its excluded areas, as far as the nozzles of this plate reach. If the slicer picks the
 * nozzle, there is one ground for each, after that which all of them reach. The caller releases each, and
 * frees `at`. */
Grounds project_grounds(const Project *project, const Plate *plate);
