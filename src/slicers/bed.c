#include "slicers/bed.h"

#include "base/number.h"
#include "geometry/footprint.h"

void project_set_bed(Project *project, int width, int depth, bool elliptic) {
    enum {
        ELLIPSE_POINTS = 180
    };
    project->bed.count = 0;
    if (!elliptic) {
        footprint_add_box(&project->bed, (Point2){0, 0}, (Point2){width, depth});
        return;
    }
    for (int i = 0; i < ELLIPSE_POINTS; i++) {
        const double angle = 2 * PI * i / ELLIPSE_POINTS;
        PUSH(project->bed,
             (Point2){(int)lround(width * (1 + cos(angle)) / 2), (int)lround(depth * (1 + sin(angle)) / 2)});
    }
}

Extent project_bed_size(const Project *project) {
    const Box box = footprint_bounds(&project->bed);
    return (Extent){box_size(box).x, box_size(box).y, project->height};
}

Point2 project_middle(const Project *project) {
    const Box box = footprint_bounds(&project->bed);
    return box_middle(box);
}

static Ground bed_without_excluded_areas(const Project *project) {
    Ground ground = {0};
    ground_keep_within(&ground, &project->bed);
    for (int i = 0; i < project->excluded.count; i++)
        ground_exclude(&ground, &project->excluded.at[i], 0);
    return ground;
}

static void keep_within_reach(Ground *ground, const Nozzle *nozzle) {
    if (nozzle->reach.count)
        ground_keep_within(ground, &nozzle->reach);
    for (int i = 0; i < nozzle->excluded.count; i++)
        ground_exclude(ground, &nozzle->excluded.at[i], 0);
}

/* `extruder` is counted from 1. Where the slicer picks its nozzle, that may be any. */
static void keep_within_extruders_reach(Ground *ground, const Project *project, int extruder) {
    const int own = project->nozzle_of[extruder - 1];
    for (int i = 0; i < MAX_EXTRUDERS; i++) {
        if (!own || own == i + 1)
            keep_within_reach(ground, &project->nozzles[i]);
    }
}

Grounds project_grounds(const Project *project, const Plate *plate) {
    const int first = plate_build_extruder(plate);
    const int second = plate_second_extruder(plate);
    Grounds grounds = {0};
    PUSH(grounds, bed_without_excluded_areas(project));
    keep_within_extruders_reach(&grounds.at[0], project, first);
    if (second)
        keep_within_extruders_reach(&grounds.at[0], project, second);
    if (second || project->nozzle_of[first - 1])
        return grounds;
    for (int i = 0; i < MAX_EXTRUDERS && project->nozzles[i].reach.count; i++) {
        PUSH(grounds, bed_without_excluded_areas(project));
        keep_within_reach(&grounds.at[grounds.count - 1], &project->nozzles[i]);
    }
    return grounds;
}
