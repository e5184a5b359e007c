/* Slides a lid on its body, as their triangles now are. */
#pragma once

#include "geometry/mesh.h"
#include "verify/slide.h"

/* Each part is centred on the Z axis, and stands on z = 0. The course is stretched to `height`, which is the
 * body's in millimetres, without anything that was merged with it. If the work is cancelled, the verdict
 * means nothing. */
Verdict slide_meshes(const Mesh *body, double height, const Mesh *lid, const LidCourse *course,
                     Progress progress);
