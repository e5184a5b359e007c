/* What a cube takes to print. The rates are fitted to PrusaSlicer's own figures for an MK3S with a 0.4 mm
 * nozzle, which docs/cubes.md lists. */
#include "base/number.h"
#include "kinds/cube/cube.h"

static const double PVA_GRAMS_PER_MM3 = 0.3e-3; /* of the space that it supports */
static const double TOWER_GRAMS_PER_MM = 1.35;  /* of height, at the fitted layer height */
static const double FITTED_LAYER = 150;
static const double HOURS_PER_GRAM = 0.05;
static const double HOURS_PER_MM2 = 0.14e-3; /* of surface, which takes slow perimeters */
static const double CHANGING_HOURS_PER_MM = 0.19;

/* The PVA fills the cube's box up to the middle of the top floor. */
static double pva_grams(const Design *design, const Part *part) {
    const CubePlan *plan = design->plan;
    const double pitch = (double)plan->pitch / MICRONS_PER_MM;
    const double floors = plan->cells.z - 0.5;
    const double box = plan->cells.x * pitch * plan->cells.y * pitch * floors * pitch;
    return PVA_GRAMS_PER_MM3 * (box - part->soundness.volume_mm3 * floors / plan->cells.z);
}

static void tell_if_long(double hours, Notes *notes) {
    const double most_of_a_day = 15;
    const double a_day = 24;
    if (hours >= 1.5 * a_day)
        notes_add(notes, "Time", "about %.0f days on an ordinary printer", hours / a_day);
    else if (hours >= a_day)
        notes_add(notes, "Time", "a day or more on an ordinary printer");
    else if (hours >= most_of_a_day)
        notes_add(notes, "Time", "most of a day on an ordinary printer");
}

void cube_add_estimates(const Design *design, Notes *notes) {
    const Part *part = &design->parts.at[0];
    if (!part->mesh.triangles.count)
        return;
    const double finer = FITTED_LAYER / design->recipe.layer_height;
    double hours = HOURS_PER_GRAM * soundness_grams(&part->soundness) * design->recipe.infill / 100 +
                   HOURS_PER_MM2 * part->soundness.area_mm2;
    if (part->overhangs == OVERHANGS_SOLUBLE) {
        const double pva = pva_grams(design, part);
        const double height = part->size_mm.z;
        notes_add(notes, "PVA", "%s %.0f g; a wipe tower can take %.0f g more, of both filaments",
                  recipe_part_is(&design->recipe, PART_SOLUTION) ? "up to" : "about", ceil(pva),
                  ceil(TOWER_GRAMS_PER_MM * height * finer));
        hours += HOURS_PER_GRAM * pva + CHANGING_HOURS_PER_MM * height;
    }
    tell_if_long(hours * finer, notes);
}
