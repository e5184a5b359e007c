/* Slides a lid on its body, as their triangles now are. */
#pragma once

#include "geometry/mesh.h"
#include "verify/slide.h"

/* Each mesh is centred on the Z axis, and stands on z = 0. The course is stretched to the body's height. If
 * the work is cancelled, the verdict means nothing. */
Verdict slide_meshes(const Mesh *body, const Mesh *lid, const LidCourse *course, Progress progress);
