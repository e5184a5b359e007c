/* Only the lid's nubs come nearer to the axis than the tube reaches. So their points are moved, and each is
 * held against the tube's radius where it then is. */
#include "gcode/barrel_fit.h"

#define TOLERANCE 0.05 /* of an overlap, from the width of the columns */
#define LID_RIM 0.6    /* which rests on the tube's grip, give or take a layer or two */

/* With the lid turned over. */
typedef struct {
    double angle, radius;
    double depth; /* below the lid's top */
} LidPoint;

typedef struct {
    const Barrel *tube;
    LIST(LidPoint) points;
} BarrelPair;

/* How far from the axis the tube reaches above one of its heights. */
static double reach_above(const Barrel *tube, const double *row_reaches, double z) {
    double reach = 0;
    for (int row = tube->heights.count - 1; row >= 0 && tube->heights.at[row] - tube->lift >= z; row--)
        reach = MAX(reach, row_reaches[row]);
    return reach;
}

static void take_reaching_points(BarrelPair *pair, const Barrel *lid, double closed_z) {
    const Barrel *tube = pair->tube;
    double *row_reaches = NEW(double, tube->heights.count);
    for (int i = 0; i < tube->heights.count * tube->columns; i++)
        row_reaches[i / tube->columns] = MAX(row_reaches[i / tube->columns], tube->radii[i]);
    for (int row = 0; row < lid->heights.count; row++) {
        if (lid->heights.at[row] > lid->heights.at[lid->heights.count - 1] - LID_RIM)
            break;
        const double depth = lid->heights.at[row] - lid->lift;
        const double reach = reach_above(tube, row_reaches, closed_z - depth);
        for (int column = 0; column < lid->columns; column++) {
            const double radius = lid->radii[row * lid->columns + column];
            if (radius < reach - TOLERANCE)
                PUSH(pair->points, (LidPoint){-barrel_column_angle(lid, column), radius, depth});
        }
    }
    free(row_reaches);
}

static bool barrels_touch(const void *parts, double angle, double z, Strain strain, Vector *hit) {
    const BarrelPair *pair = parts;
    for (int i = 0; i < pair->points.count; i++) {
        const LidPoint *point = &pair->points.at[i];
        double own_angle = angle + point->angle;
        double radius = point->radius + strain.swell;
        if (strain.x != 0 || strain.y != 0) {
            const double x = radius * cos(own_angle) + strain.x;
            const double y = radius * sin(own_angle) + strain.y;
            own_angle = atan2(y, x);
            radius = sqrt(x * x + y * y);
        }
        if (radius < barrel_radius(pair->tube, own_angle, z - point->depth) - TOLERANCE) {
            *hit = (Vector){radius * cos(own_angle), radius * sin(own_angle), z - point->depth};
            return true;
        }
    }
    return false;
}

Verdict slide_barrels(const Barrel *tube, const Barrel *lid, double height_scale, const LidCourse *course,
                      Progress progress) {
    BarrelPair pair = {.tube = tube};
    const LidFit fit = {&pair, barrels_touch, .z_per_micron = height_scale / MICRONS_PER_MM};
    take_reaching_points(&pair, lid, course->way.at[0].z * fit.z_per_micron);
    const Verdict verdict = slide_lid(&fit, course, progress);
    free(pair.points.at);
    return verdict;
}
