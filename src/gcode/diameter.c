/* A slicer sets the lines of a solid layer side by side, and feeds just enough to fill the strip that each
 * has. The strip's width can be measured, as the distance to the next line:
 *
 *      ------------------
 *      --------+---------     section of the filament = strip * layer height / E for each millimetre
 *              | strip
 *      --------+---------
 *
 * The sections of the two sizes differ 2.65 times, which is far more than any usual setting of flow. */
#include "gcode/diameter.h"

#include "gcode/samples.h"

enum {
    SAMPLES = 200,
    NEIGHBOURS = 3000 /* the beads to search before and after one */
};

/* The distance from a bead's middle to another that runs beside it, or INFINITY if that does not. */
static double distance_beside(const Bead *bead, const Bead *other) {
    const double same_line = 0.05;
    const double parallel = 0.98; /* the cosine */
    if (other->top != bead->top || other->role != BEAD_MODEL)
        return INFINITY;
    const Vector along = vector_unit((Vector){bead->x1 - bead->x0, bead->y1 - bead->y0, 0});
    const Vector middle = {(bead->x0 + bead->x1) / 2, (bead->y0 + bead->y1) / 2, 0};
    const Vector from = vector_between(middle, (Vector){other->x0, other->y0, 0});
    const Vector to = vector_between(middle, (Vector){other->x1, other->y1, 0});
    const double from_along = vector_dot(from, along);
    const double to_along = vector_dot(to, along);
    if (from_along * to_along > 0 || fabs(to_along - from_along) <= parallel * bead_length(other))
        return INFINITY;
    const double share = from_along / (from_along - to_along);
    const double distance = vector_length(vector_add(from, vector_scale(vector_between(from, to), share)));
    return distance > same_line ? distance : INFINITY;
}

double strip_of_bead(const Beads *beads, int number) {
    double strip = INFINITY;
    for (int i = MAX(number - NEIGHBOURS, 0); i < MIN(number + NEIGHBOURS, beads->count); i++) {
        const double distance = distance_beside(&beads->at[number], &beads->at[i]);
        strip = MIN(strip, distance);
    }
    return strip;
}

/* The model's beads in its lowest layers, which are solid, and which no pause has harmed yet. The caller
 * frees `at`. */
static IntList lowest_beads(const Beads *beads) {
    const double depth = 1;
    double lowest = INFINITY;
    for (int i = 0; i < beads->count; i++) {
        if (beads->at[i].role == BEAD_MODEL)
            lowest = MIN(lowest, beads->at[i].top);
    }
    IntList found = {0};
    for (int i = 0; i < beads->count; i++) {
        if (beads->at[i].role == BEAD_MODEL && beads->at[i].top < lowest + depth && beads->at[i].width > 0)
            PUSH(found, i);
    }
    return found;
}

/* Lines that stand apart, as infill does, give too large a section, so a low quantile is taken. */
double diameter_measure(const Beads *beads) {
    const double low_share = 0.3;
    const double no_filament = 3.5;
    const IntList lowest = lowest_beads(beads);
    Samples sections = {0};
    for (int i = 0; i < lowest.count; i += 1 + lowest.count / SAMPLES) {
        const Bead *bead = &beads->at[lowest.at[i]];
        PUSH(sections, strip_of_bead(beads, lowest.at[i]) * bead->height / bead->width);
    }
    free(lowest.at);
    const double diameter = sqrt(4 / PI * samples_quantile(sections, low_share));
    return diameter < no_filament ? diameter : 0;
}

/* The thin one is far more common. So it is the thick one only if the lines are not overfull with it, or,
 * with no measure, if the thin one would give lines that no usual nozzle lays. */
double diameter_guess(const Beads *beads, double measured) {
    const double narrowest_line = 0.2;
    const double greatest_flow = 1.3;
    if (measured > 0)
        return circle_area(THICK_FILAMENT) < greatest_flow * circle_area(measured) ? THICK_FILAMENT
                                                                                   : THIN_FILAMENT;
    const IntList lowest = lowest_beads(beads);
    Samples widths = {0};
    for (int i = 0; i < lowest.count; i += 1 + lowest.count / SAMPLES) {
        const Bead *bead = &beads->at[lowest.at[i]];
        PUSH(widths, bead->width * circle_area(THIN_FILAMENT) / bead->height);
    }
    free(lowest.at);
    return widths.count > 0 && samples_quantile(widths, 0.5) < narrowest_line ? THICK_FILAMENT
                                                                              : THIN_FILAMENT;
}
