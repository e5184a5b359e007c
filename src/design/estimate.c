/* A slicer draws slow perimeters along every upright surface, solid layers under every level one, and infill
 * in what is left. So the time is a sum of terms that a mesh's areas and volume give. Their rates are fitted
 * to PrusaSlicer's own estimates for an MK3S with a 0.4 mm nozzle; docs/performance.md has the method. */
#include "design/estimate.h"

#include "base/number.h"
#include "geometry/footprint.h"

/* Lengths are millimetres here. */
static const double PLA_GRAMS_PER_MM3 = 1.24e-3;

/* Of a layer's outlines. Those of a lid have no corners or branches to slow down for. */
static const double SECONDS_PER_MM_OF_OUTLINE = 0.0372;
static const double SECONDS_PER_MM_OF_PLAIN_OUTLINE = 0.016;
/* More where they lean. Without wide lines, that cuts a layer into slivers with a retraction each. */
static const double SECONDS_PER_MM_OF_SLOPE = 0.044;
static const double SECONDS_PER_MM_OF_SLIVERS = 0.224;
/* A screw's boss takes several small loops in each layer. */
static const double SECONDS_PER_BOSS = 3.8;

/* Of a layer's area. */
static const double SECONDS_PER_MM2_OF_INNER_WALL = 0.086;
static const double SECONDS_PER_MM2_OF_SOLID = 0.037;
static const double SECONDS_PER_MM2_OF_WIDE_SOLID = 0.024;
static const double SECONDS_PER_MM2_OF_SPARSE_INFILL = 0.062;
static const double SECONDS_PER_MM2_OF_SUPPORT = 0.19;

/* What thicker layers do not save: the first layer's slow lines, and the most that the nozzle melts. */
static const double SECONDS_PER_MM3 = 0.058;
static const double SECONDS_PER_LAYER = 5.1;

/* Supports fill this share of the air over a part's footprint, up to its highest overhang. */
static const double SUPPORT_SHARE = 0.2;

/* The filament changes once in each layer that has PVA. */
static const double SECONDS_PER_CHANGE = 96;
static const double TOWER_GRAMS_PER_CHANGE = 0.21;

/* The plastic of a part in mm³, by how it is laid. */
typedef struct {
    double walls;
    double solid; /* skins, and all infill if that is 100% */
    double sparse;
} Plastic;

static double wall_volume(const Part *part) {
    const double two_perimeters = part->is_ribbed ? 1.0 : 0.85;
    const SurfaceAreas areas = part->soundness.areas;
    if (!part->thin_wall)
        return areas.upright * two_perimeters;
    /* A thin wall has only half its thickness for each side, but for about twice the area of its flare. */
    const double half_wall = MIN(two_perimeters, part->thin_wall / 2.0 / MICRONS_PER_MM);
    const double flared = MIN(areas.upright, 2 * areas.sloped);
    return flared * two_perimeters + (areas.upright - flared) * half_wall;
}

static Plastic plastic_of(const Part *part, double layer, int infill) {
    const double skin_thickness = MAX(0.95, 4 * layer);
    const SurfaceAreas areas = part->soundness.areas;
    const double volume = part->soundness.volume_mm3;
    const double walls = MIN(volume, wall_volume(part));
    if (infill == 100)
        return (Plastic){.walls = walls, .solid = volume - walls};
    /* A slope's perimeters are about half of its skin. */
    const double skins = MIN(volume - walls, MAX(areas.level - areas.sloped / 2, 0) * skin_thickness);
    return (Plastic){walls, skins, (volume - walls - skins) * infill / 100};
}

static double support_volume(const Part *part) {
    if (part->overhangs == OVERHANGS_NONE)
        return 0;
    const double footprint = polygon_area(&part->footprint) / (MICRONS_PER_MM * MICRONS_PER_MM);
    const double air_in_section = MAX(footprint - part->soundness.volume_mm3 / part->size_mm.z, 0);
    return SUPPORT_SHARE * air_in_section * part->soundness.steep_top_mm;
}

/* This and seconds_for_filling() are for layers of 1 mm, and are divided by the real height. */
static double seconds_for_outlines(const Part *part) {
    const SurfaceAreas areas = part->soundness.areas;
    const bool has_slivers = !part->is_ribbed && part->overhangs == OVERHANGS_NONE;
    const double along = part->fits_any_maze ? SECONDS_PER_MM_OF_PLAIN_OUTLINE : SECONDS_PER_MM_OF_OUTLINE;
    const double leaning = SECONDS_PER_MM_OF_SLOPE + (has_slivers ? SECONDS_PER_MM_OF_SLIVERS : 0);
    const double boss_height = part->size_mm.z - (double)part->walls_begin / MICRONS_PER_MM;
    return along * areas.upright + leaning * areas.sloped + SECONDS_PER_BOSS * part->bosses * boss_height;
}

static double seconds_for_filling(const Part *part, Plastic plastic, int infill) {
    const double outer_line = 0.5;
    const double inner_walls = MAX(plastic.walls - outer_line * part->soundness.areas.upright, 0);
    const bool is_wide = part->is_ribbed && !part->has_bridges && infill == 100;
    return SECONDS_PER_MM2_OF_INNER_WALL * inner_walls +
           (is_wide ? SECONDS_PER_MM2_OF_WIDE_SOLID : SECONDS_PER_MM2_OF_SOLID) * plastic.solid +
           SECONDS_PER_MM2_OF_SPARSE_INFILL * plastic.sparse +
           SECONDS_PER_MM2_OF_SUPPORT * support_volume(part);
}

/* Adds its filament, and returns its seconds. */
static double add_part(Estimate *estimate, const Part *part, double layer, int infill) {
    const Plastic plastic = plastic_of(part, layer, infill);
    const double volume = plastic.walls + plastic.solid + plastic.sparse;
    const double support_grams = support_volume(part) * PLA_GRAMS_PER_MM3;
    estimate->grams += volume * PLA_GRAMS_PER_MM3;
    if (part->overhangs == OVERHANGS_SOLUBLE)
        estimate->pva_grams += support_grams;
    else
        estimate->grams += support_grams;
    return (seconds_for_outlines(part) + seconds_for_filling(part, plastic, infill)) / layer +
           SECONDS_PER_MM3 * volume;
}

void estimate_add_plate(Estimate *estimate, const Plate *plate) {
    const double seconds_per_hour = 3600;
    const double layer = (double)plate->print.layer_height / MICRONS_PER_MM;
    double seconds = SECONDS_PER_LAYER * plate_height(plate) / plate->print.layer_height;
    double changes = 0;
    for (int i = 0; i < plate->objects.count; i++) {
        const Part *part = plate->objects.at[i].part;
        seconds += add_part(estimate, part, layer, plate->print.infill);
        if (part->overhangs == OVERHANGS_SOLUBLE)
            changes = MAX(changes, part->soundness.steep_top_mm / layer);
    }
    estimate->hours += (seconds + SECONDS_PER_CHANGE * changes) / seconds_per_hour;
    estimate->tower_grams += TOWER_GRAMS_PER_CHANGE * changes;
}
