/* Does a lid come off its body by the way that it should, and by no other, as their triangles now are? */
#pragma once

#include "base/progress.h"
#include "geometry/mesh.h"
#include "verify/course.h"
#include "verify/verdict.h"

/* Each mesh is centred on the Z axis, and stands on z = 0. The course is stretched to the body's height. If
 * the work is cancelled, the verdict means nothing. */
Verdict slide_lid(const Mesh *body, const Mesh *lid, const LidCourse *course, Progress progress);
