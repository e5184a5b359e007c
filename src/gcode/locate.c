/* Nothing in G-code says where a maze is, so each object on the bed (an island) is compared with each maze.
 *
 * 1. An attitude is guessed: which side is up, the turn about the vertical, and whether it is mirrored.
 * 2. The island's extents along the attitude's axes give the maze's place and scale.
 * 3. If the island's outline then has another area than the design's, the attitude is wrong.
 * 4. The probes are carried to the bed. Each wall probe (w) should find plastic, and no door probe (d).
 *
 *      designed          on the bed, turned right
 *      +---+---+               +---+---+
 *      |   w   |               |   d   |
 *      +-d-+-d-+      ->       +-d-+-w-+
 *      |   d   |               |   d   |
 *      +---+---+               +---+---+
 *
 * The attitude whose probes agree best is the sighting. Another maze of the same size gets about 60% of the
 * walls and of the doors right by chance, and a ruined print of this one fails mostly at one of the two. */
#include "gcode/locate.h"

#include <assert.h>

#include "base/number.h"
#include "geometry/footprint.h"

#define SAME_SHARE 0.85 /* of walls, and of doors; an unrelated maze has about 0.6 of each */

enum {
    AXES = 3,
    Z_AXIS = 2,
    QUARTER_TURNS = 4
};

static double along(Vector v, int axis) {
    assert(axis >= 0 && axis < AXES);
    const double parts[] = {v.x, v.y, v.z};
    return parts[axis];
}

/* ---- The outline ---- */

typedef struct {
    int up;
    bool is_upside_down, is_mirrored;
    double turn;
} Attitude;

typedef struct {
    double low, high;
} Span;

static Span span_along(const Comparison *comparison, Vector direction) {
    const Island *island = comparison->island;
    if (direction.z != 0)
        return direction.z > 0 ? (Span){island->bottom, island->top} : (Span){-island->top, -island->bottom};
    Span span = {INFINITY, -INFINITY};
    for (int i = 0; i < island->hull.count; i++) {
        const Point2 corner = island->hull.at[i];
        const double distance = (corner.x * direction.x + corner.y * direction.y) / MICRONS_PER_MM;
        span = (Span){MIN(span.low, distance), MAX(span.high, distance)};
    }
    return (Span){span.low - comparison->bead_width / 2, span.high + comparison->bead_width / 2};
}

static void orient(Attitude attitude, Placement *placement) {
    const Vector up = {0, 0, attitude.is_upside_down ? -1 : 1};
    const Vector first = {cos(attitude.turn), sin(attitude.turn), 0};
    placement->axes[attitude.up] = up;
    placement->axes[(attitude.up + 1) % AXES] = first;
    placement->axes[(attitude.up + 2) % AXES] =
        vector_scale(vector_cross(up, first), attitude.is_mirrored ? -1 : 1);
}

/* Stretches the blueprint's bounds over the island's. */
static Sighting fit_outline(const Comparison *comparison, Attitude attitude) {
    const Blueprint *blueprint = comparison->pattern->blueprint;
    assert(comparison->island->hull.count >= 3);
    Sighting sighting = {.turn = attitude.turn,
                         .up = attitude.up,
                         .is_upright = attitude.up == Z_AXIS && !attitude.is_upside_down,
                         .is_mirrored = attitude.is_mirrored,
                         .has_true_size = true};
    Placement *placement = &sighting.placement;
    placement->middle = vector_scale(vector_add(blueprint->low, blueprint->high), 0.5);
    orient(attitude, placement);
    for (int axis = 0; axis < AXES; axis++) {
        const Span span = span_along(comparison, placement->axes[axis]);
        const double designed = along(blueprint->high, axis) - along(blueprint->low, axis);
        const double excess = span.high - span.low - designed;
        placement->copy_middle = vector_add(placement->copy_middle,
                                            vector_scale(placement->axes[axis], (span.low + span.high) / 2));
        placement->scale[axis] = fabs(excess) <= SLICING_ERROR ? 1 : 1 + excess / designed;
        if (fabs(excess) > (axis == attitude.up ? SLICING_ERROR : 2 * GREATEST_GROWTH))
            sighting.has_true_size = false;
        if (axis != attitude.up)
            sighting.growth += excess / 4;
    }
    return sighting;
}

/* Rules out most wrong placements, and most other objects, before any probe is tried. */
static bool is_plausible(const Comparison *comparison, const Sighting *sighting, double island_area) {
    const double least_scale = 0.1;
    const double greatest_distortion = 3;
    const double area_tolerance = 0.08;
    const Placement *placement = &sighting->placement;
    if (placement_least_scale(placement) < least_scale ||
        placement_greatest_scale(placement) > greatest_distortion * placement_least_scale(placement))
        return false;
    const double area = comparison->pattern->shadow_area[sighting->up] *
                        placement->scale[(sighting->up + 1) % AXES] *
                        placement->scale[(sighting->up + 2) % AXES];
    return fabs(island_area / area - 1) < area_tolerance;
}

static double area_of(const Comparison *comparison) {
    const Polyline *hull = &comparison->island->hull;
    const double within_middles = polygon_area(hull) / MICRONS_PER_MM / MICRONS_PER_MM;
    return within_middles + polygon_perimeter(hull) / MICRONS_PER_MM * comparison->bead_width / 2;
}

/* ---- The probes ---- */

/* 1 if the model's plastic is at that point of the pattern, and down to 0 if none is within reach. */
static double nearness(const Comparison *comparison, const Placement *placement, Vector point,
                       double designed_reach) {
    const double reach = designed_reach * placement_least_scale(placement);
    Touch touch;
    if (!plastic_nearest(comparison->plastic, placement_to_copy(placement, point), reach, ONLY(BEAD_MODEL),
                         &touch))
        return 0;
    return 1 - MAX(touch.gap, 0) / reach;
}

static bool is_door_open(const Comparison *comparison, const Placement *placement, Door door) {
    const double reach = comparison->pattern->door_reach;
    return nearness(comparison, placement, door.middle, reach) == 0 &&
           nearness(comparison, placement, door.mouth, reach) == 0;
}

/* What to take off the score of a sighting whose axes are scaled unevenly. Stretching lets a small maze fit
 * in a wrong attitude, and users seldom stretch one, so an even scale is the likelier reading. */
static double stretch_penalty(const Sighting *sighting) {
    const double greatest_penalty = 0.4;
    const double penalty_per_stretch = 5;
    const double stretch =
        placement_greatest_scale(&sighting->placement) / placement_least_scale(&sighting->placement) - 1;
    return MIN(penalty_per_stretch * stretch, greatest_penalty);
}

static double share_of(double part, int whole) {
    return whole > 0 ? part / whole : 1;
}

/* Tries at most `limit` probes of each sort. */
static void probe(const Comparison *comparison, int limit, Sighting *sighting) {
    const Pattern *pattern = comparison->pattern;
    const int walls = MIN(limit, pattern->walls.count);
    const int doors = MIN(limit, pattern->doors.count);
    int standing = 0;
    int open = 0;
    double closeness = 0;
    for (int i = 0; i < walls; i++) {
        const double near =
            nearness(comparison, &sighting->placement, pattern->walls.at[i], pattern->wall_reach);
        standing += near > 0;
        closeness += near;
    }
    for (int i = 0; i < doors; i++)
        open += is_door_open(comparison, &sighting->placement, pattern->doors.at[i]);
    sighting->walls = share_of(standing, walls);
    sighting->doors = share_of(open, doors);
    sighting->score =
        sighting->walls + sighting->doors + share_of(closeness, walls) / 2 - stretch_penalty(sighting);
}

/* A good print has nearly all of the walls and doors, and another maze lacks many of both. A ruined print
 * keeps nearly all of one sort, or loses nearly all of one. A plain block or frame would match that too, so a
 * ruin counts only if it is upright and has the true size. */
static bool is_the_maze(const Sighting *sighting) {
    const double nearly_all = 0.95;
    const double hardly_any = 0.1;
    const double lesser = MIN(sighting->walls, sighting->doors);
    if (lesser >= SAME_SHARE)
        return true;
    if (!sighting->has_true_size || !sighting->is_upright || sighting->is_mirrored)
        return false;
    return lesser <= hardly_any || MAX(sighting->walls, sighting->doors) >= nearly_all;
}

bool sighting_is_better(const Sighting *sighting, const Sighting *other) {
    if (!sighting->is_the_maze || !other->is_the_maze)
        return sighting->is_the_maze;
    return sighting->score > other->score;
}

/* A round tray that is turned by a degree still has all its walls within reach, but not close. */
bool sighting_is_certain(const Sighting *sighting) {
    const double nearly_perfect = 2.4;
    return sighting->is_the_maze && sighting->score >= nearly_perfect;
}

/* A few probes are tried first, and all of them only if those are promising. */
static void try_attitude(const Comparison *comparison, Attitude attitude, double island_area,
                         Sighting *best) {
    enum {
        GLANCE = 16
    };
    const double promising = 1.55;
    Sighting sighting = fit_outline(comparison, attitude);
    if (!is_plausible(comparison, &sighting, island_area))
        return;
    probe(comparison, GLANCE, &sighting);
    const bool may_be_ruin = sighting.has_true_size && sighting.is_upright && !sighting.is_mirrored;
    if (sighting.walls + sighting.doors < promising && (!may_be_ruin || sighting.score <= best->score))
        return;
    probe(comparison, INT32_MAX, &sighting);
    sighting.is_the_maze = is_the_maze(&sighting);
    if (sighting_is_better(&sighting, best))
        *best = sighting;
}

static void try_turns(const Comparison *comparison, Attitude attitude, int turns, Sighting *best) {
    const double island_area = area_of(comparison);
    for (int i = 0; i < turns; i++) {
        attitude.turn = 2 * PI * i / turns;
        try_attitude(comparison, attitude, island_area, best);
    }
}

Sighting locate_square(const Comparison *comparison) {
    Sighting best = {0};
    if (comparison->island->hull.count >= 3)
        try_turns(comparison, (Attitude){.up = Z_AXIS}, QUARTER_TURNS, &best);
    return best;
}

/* So many that from one to the next the rim moves by a probe's reach. */
static int turns_to_try(const Pattern *pattern) {
    enum {
        DEGREES = 360
    };
    const double diagonal = vector_length(vector_between(pattern->blueprint->low, pattern->blueprint->high));
    return DEGREES * (int)ceil(PI * diagonal / pattern->wall_reach / DEGREES);
}

Sighting locate_anyhow(const Comparison *comparison) {
    static const Attitude sides[] = {{.up = 2}, {.up = 2, .is_upside_down = true},
                                     {.up = 1}, {.up = 1, .is_upside_down = true},
                                     {.up = 0}, {.up = 0, .is_upside_down = true}};
    Sighting best = {0};
    if (comparison->island->hull.count < 3)
        return best;
    const int turns = turns_to_try(comparison->pattern);
    for (int mirrored = 0; mirrored <= 1; mirrored++) {
        for (int side = 0; side < COUNT_OF(sides) && !sighting_is_certain(&best); side++) {
            Attitude attitude = sides[side];
            attitude.is_mirrored = mirrored;
            try_turns(comparison, attitude, turns, &best);
        }
    }
    return best;
}

bool locate_stump(const Comparison *comparison) {
    const Pattern *pattern = comparison->pattern;
    const Island *island = comparison->island;
    const double height = pattern->blueprint->high.z - pattern->blueprint->low.z;
    if (island->hull.count < 3 || island->top - island->bottom > height - SLICING_ERROR)
        return false;
    Island raised = *island;
    raised.top = raised.bottom + height;
    Comparison whole = *comparison;
    whole.island = &raised;
    const double area = area_of(&whole);
    const int turns = turns_to_try(pattern);
    for (int i = 0; i < turns; i++) {
        const Sighting sighting = fit_outline(&whole, (Attitude){.up = Z_AXIS, .turn = 2 * PI * i / turns});
        if (sighting.has_true_size && is_plausible(&whole, &sighting, area))
            return true;
    }
    return false;
}
