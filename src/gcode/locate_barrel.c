/* The outline of a tube or a lid is a regular polygon, so its centroid is on the axis, and its area gives the
 * scale. The turn is the one at which the printed radii correlate best with the designed ones. */
#include "gcode/locate_barrel.h"

#include "geometry/footprint.h"

static double radius_of_area(const Polyline *hull) {
    return sqrt(polygon_area(hull) / PI) / MICRONS_PER_MM;
}

BarrelPattern barrel_pattern_of(const Mesh *mesh, Facing facing, double low, double high) {
    enum {
        PROBES = 1500
    };
    const double golden_angle = PI * (3 - sqrt(5)); /* steps of it spread points evenly */
    Polyline hull = {0};
    footprint_add_mesh(&hull, mesh, (Point2){0, 0});
    footprint_make_convex(&hull);
    BarrelPattern pattern = {
        .facing = facing, .height = mesh_size_mm(mesh).z, .radius = radius_of_area(&hull)};
    free(hull.at);
    Barrel designed = barrel_of_mesh(mesh, facing);
    for (int i = 0; i < PROBES; i++) {
        const double angle = fmod(i * golden_angle, 2 * PI);
        const double z = low + (high - low) * i / PROBES;
        PUSH(pattern.probes, (BarrelProbe){angle, z, barrel_radius(&designed, angle, z)});
    }
    barrel_free(&designed);
    return pattern;
}

/* ---- The outline ---- */

static Vector centroid_of(const Polyline *hull) {
    Vector sum = {0};
    double area = 0;
    for (int i = 1; i + 1 < hull->count; i++) {
        const Point2 a = hull->at[0];
        const Point2 b = hull->at[i];
        const Point2 c = hull->at[i + 1];
        const double share = (double)turn_of(a, b, c);
        sum = vector_add(sum, vector_scale((Vector){a.x + b.x + c.x, a.y + b.y + c.y, 0}, share / 3));
        area += share;
    }
    return vector_scale(sum, 1 / area / MICRONS_PER_MM);
}

static Sighting fit_outline(const BarrelCandidate *candidate, const BarrelPattern *pattern) {
    const Island *island = candidate->island;
    const double growth = radius_of_area(&island->hull) + candidate->bead_width / 2 - pattern->radius;
    const double excess = island->top - island->bottom - pattern->height;
    const double across = fabs(growth) <= SLICING_ERROR / 2 ? 1 : 1 + growth / pattern->radius;
    const double up = fabs(excess) <= SLICING_ERROR ? 1 : 1 + excess / pattern->height;
    Sighting sighting = {
        .placement = {.copy_middle = centroid_of(&island->hull), .scale = {across, across, up}},
        .up = 2,
        .is_upright = true,
        .has_true_size = up == 1 && fabs(growth) <= GREATEST_GROWTH,
        .growth = growth};
    sighting.placement.middle.z = pattern->height / 2;
    sighting.placement.copy_middle.z = island->bottom + up * pattern->height / 2;
    return sighting;
}

/* ---- The face ---- */

typedef struct {
    double correlation;
    double offset; /* the mean by which the printed radii exceed the designed ones */
} Likeness;

static Likeness likeness_of(const Barrel *barrel, const BarrelPattern *pattern, const double scale[3]) {
    const double greatest_offset = 4; /* so that a hole does not outweigh all else */
    double x = 0, y = 0, xx = 0, yy = 0, xy = 0;
    for (int i = 0; i < pattern->probes.count; i++) {
        const BarrelProbe *probe = &pattern->probes.at[i];
        const double offset =
            barrel_radius(barrel, probe->angle, probe->z * scale[2]) / scale[0] - probe->radius;
        const double printed = probe->radius + CLAMP(offset, -greatest_offset, greatest_offset);
        x += probe->radius;
        y += printed;
        xx += probe->radius * probe->radius;
        yy += printed * printed;
        xy += probe->radius * printed;
    }
    const int count = pattern->probes.count;
    const double spreads = (xx - x * x / count) * (yy - y * y / count);
    return (Likeness){spreads > 0 ? (xy - x * y / count) / sqrt(spreads) : 0, (y - x) / count};
}

/* Tries `*value`, a member of the barrel, in steps either way, and leaves it at the best. Returns that
 * correlation. */
static double tune(Barrel *barrel, double *value, double step, int steps, const BarrelPattern *pattern,
                   const double scale[3]) {
    const double start = *value;
    double best_value = start;
    double best = likeness_of(barrel, pattern, scale).correlation;
    for (int i = -steps; i <= steps; i++) {
        *value = start + i * step;
        const double correlation = likeness_of(barrel, pattern, scale).correlation;
        if (correlation > best) {
            best = correlation;
            best_value = *value;
        }
    }
    *value = best_value;
    return best;
}

/* The lift makes up for a raft's air gap, and for where the layers happen to cut the grooves. */
static double line_up(Barrel *barrel, bool is_mirrored, const BarrelPattern *pattern, const double scale[3]) {
    const double coarse = 0.8 / pattern->radius; /* 0.8 mm, as an angle */
    barrel->is_mirrored = is_mirrored;
    barrel->turn = barrel->lift = 0;
    tune(barrel, &barrel->turn, coarse, (int)(PI / coarse) + 1, pattern, scale);
    tune(barrel, &barrel->turn, coarse / 20, 15, pattern, scale);
    return tune(barrel, &barrel->lift, 0.025, 16, pattern, scale);
}

bool barrel_is_unmistakable(const Sighting *sighting) {
    const double same_maze = 0.9;
    return sighting->walls >= same_maze;
}

static void orient(Sighting *sighting, const Barrel *barrel) {
    const double sense = barrel->is_mirrored ? -1 : 1;
    Vector *axes = sighting->placement.axes;
    sighting->turn = fmod(barrel->turn + 2 * PI, 2 * PI);
    sighting->is_mirrored = barrel->is_mirrored;
    axes[0] = (Vector){cos(barrel->turn), sin(barrel->turn), 0};
    axes[1] = (Vector){-sense * axes[0].y, sense * axes[0].x, 0};
    axes[2] = (Vector){0, 0, 1};
}

Sighting locate_barrel(BarrelCandidate *candidate, const BarrelPattern *pattern) {
    const double greatest_distortion = 2;
    const double other_part = 1.5; /* an offset that tells a lid's face from a tube's */
    const Island *island = candidate->island;
    if (island->hull.count < 3 || polygon_area(&island->hull) <= 0)
        return (Sighting){0};
    Sighting sighting = fit_outline(candidate, pattern);
    const Placement *placement = &sighting.placement;
    if (placement_greatest_scale(placement) > greatest_distortion * placement_least_scale(placement))
        return sighting;
    Barrel *barrel = &candidate->barrel;
    const Vector foot = {placement->copy_middle.x, placement->copy_middle.y, island->bottom};
    if (!barrel->radii)
        *barrel =
            barrel_of_beads(candidate->plastic, island, foot, radius_of_area(&island->hull), pattern->facing);
    if (fabs(likeness_of(barrel, pattern, placement->scale).offset) > other_part)
        return sighting;

    sighting.walls = line_up(barrel, false, pattern, placement->scale);
    if (!barrel_is_unmistakable(&sighting)) {
        barrel->lift = 0; /* which means nothing where the faces differ */
        const Barrel unmirrored = *barrel;
        const Sighting mirrored = {.walls = line_up(barrel, true, pattern, placement->scale)};
        if (barrel_is_unmistakable(&mirrored))
            sighting.walls = mirrored.walls;
        else
            *barrel = unmirrored;
    }
    orient(&sighting, barrel);
    sighting.is_the_maze = sighting.has_true_size || barrel_is_unmistakable(&sighting);
    sighting.score = sighting.walls - fabs(placement->scale[0] - 1) - fabs(placement->scale[2] - 1);
    return sighting;
}
