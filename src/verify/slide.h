/* Does a lid come off its body by the way that it should, and by no other? Lengths are millimetres. */
#pragma once

#include "base/progress.h"
#include "verify/course.h"
#include "verify/verdict.h"

/* How the lid departs from a pose: it is pushed aside, or stretched. */
typedef struct {
    double x, y, swell;
} Strain;

/* A lid and its body, as meshes (mesh_fit.h) or toolpaths (gcode/barrel_fit.h) have them. */
typedef struct {
    const void *parts;
    /* Whether the lid, turned by that angle and with its top at `z`, passes through the body, and one point
     * where it does. */
    bool (*touch)(const void *parts, double angle, double z, Strain strain, Vector *hit);
    double z_per_micron; /* of the body's height, for a micron of the course's */
} LidFit;

/* If the work is cancelled, the verdict means nothing. */
Verdict slide_lid(const LidFit *fit, const LidCourse *course, Progress progress);
