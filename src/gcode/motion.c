#include "gcode/motion.h"

#include <assert.h>

#include "base/limits.h"
#include "gcode/extrusion.h"

#define SHORTEST_BEAD 0.15
#define LONGEST_BEAD 4.0 /* longer ones would make the search for the nearest slow */
#define ARC_TOLERANCE 0.01
#define FARTHEST ((double)MAX_SIDE / MICRONS_PER_MM)

enum {
    MOST_BEADS_PER_MOVE = 32,
    MOST_CHORDS = 256,
};

/* ---- Beads ---- */

static void note_skirt(Tool *tool, Vector at) {
    if (!tool->has_skirt) {
        tool->skirt_low = at;
        tool->skirt_high = at;
        tool->has_skirt = true;
    }
    tool->skirt_low = (Vector){MIN(tool->skirt_low.x, at.x), MIN(tool->skirt_low.y, at.y), 0};
    tool->skirt_high = (Vector){MAX(tool->skirt_high.x, at.x), MAX(tool->skirt_high.y, at.y), 0};
}

/* A move that climbs, as in vase mode, says nothing of the layer's height. Nor does a step down, unless it
 * goes back to the bed: for the next object, or after a priming line with no label. */
static void follow_layers(Printer *printer, double from_z, double z) {
    const double rounding = 0.001;
    const double least_step = 0.03;
    const double greatest_step = 1;
    const double highest_first_layer = 0.6;
    const double step = z - printer->layer_top;
    if (from_z != z) {
        printer->layer_top = MAX(printer->layer_top, z);
    } else if (step > least_step) {
        printer->layer_top = z;
        if (step <= greatest_step)
            printer->layer_height = step;
    } else if (step < -least_step && z > least_step && z <= highest_first_layer) {
        printer->layer_top = z;
        printer->layer_height = z;
    }
    if (fabs(step) > rounding)
        printer->top_layer = printer->remarks.layer;
}

/* On a raft, the second layer may be pressed down to the height of the first on purpose. */
static bool repeats_layer(const Printer *printer) {
    return printer->remarks.layer > MAX(printer->top_layer, 1);
}

static void lay(Printer *printer, Vector from, Vector to, double e_per_mm, int most_pieces) {
    const Remarks *remarks = &printer->remarks;
    Toolpaths *toolpaths = remarks->toolpaths;
    assert(printer->tool >= 0 && printer->tool < MAX_TOOLS);
    Tool *tool = &toolpaths->tools[printer->tool];
    const BeadRole role = printer_role(printer);
    if (role == BEAD_MODEL || (role != BEAD_PRIMING && !toolpaths->first_model_line))
        follow_layers(printer, from.z, to.z);
    if (role == BEAD_SKIRT) {
        note_skirt(tool, to);
        return;
    }
    if (role != BEAD_PRIMING)
        tool->is_used = true;
    if (role == BEAD_MODEL)
        tool->prints_model = true;
    Bead bead = {.height = (float)(remarks->height > 0 ? remarks->height : printer->layer_height),
                 .width = (float)e_per_mm,
                 .line = printer->line,
                 .role = role,
                 .tool = (unsigned)printer->tool,
                 .is_outer_wall = !remarks->is_inner,
                 .repeats_layer = repeats_layer(printer),
                 .stated_microns = (unsigned)(remarks->width * MICRONS_PER_MM)};
    const Vector way = vector_between(from, to);
    const int pieces = (int)CLAMP(ceil(vector_length(way) / LONGEST_BEAD), 1, most_pieces);
    for (int i = 0; i < pieces; i++) {
        const Vector a = vector_add(from, vector_scale(way, (double)i / pieces));
        const Vector b = vector_add(from, vector_scale(way, (double)(i + 1) / pieces));
        bead.x0 = (float)a.x;
        bead.y0 = (float)a.y;
        bead.x1 = (float)b.x;
        bead.y1 = (float)b.y;
        bead.top = (float)b.z;
        PUSH(toolpaths->beads, bead);
    }
}

void printer_end_bead(Printer *printer) {
    if (printer->gathered_length > 0)
        lay(printer, printer->gathered_from, printer->at,
            printer->gathered_e / MAX(printer->gathered_length, SHORTEST_BEAD), 1);
    printer->gathered_length = 0;
    printer->gathered_e = 0;
}

static void move_straight(Printer *printer, Vector to, double fed, int most_pieces) {
    const double length = vector_length((Vector){to.x - printer->at.x, to.y - printer->at.y, 0});
    if (fed <= 0 || length == 0 || length >= SHORTEST_BEAD) {
        printer_end_bead(printer);
        if (fed > 0 && length > 0)
            lay(printer, printer->at, to, fed / length, most_pieces);
        printer->at = to;
        return;
    }
    if (printer->gathered_length == 0)
        printer->gathered_from = printer->at;
    printer->gathered_length += length;
    printer->gathered_e += fed;
    printer->at = to;
    if (printer->gathered_length >= SHORTEST_BEAD)
        printer_end_bead(printer);
}

/* ---- Arcs ---- */

/* Of the two arcs with that radius, a negative R means the longer. */
static Vector centre_by_radius(Vector from, Vector to, double radius, bool clockwise) {
    const Vector chord = {to.x - from.x, to.y - from.y, 0};
    const double half = vector_length(chord) / 2;
    const double rise = sqrt(MAX(radius * radius - half * half, 0));
    const bool lies_left = clockwise == (radius < 0);
    const Vector left = vector_unit((Vector){-chord.y, chord.x, 0});
    return vector_add(vector_add(from, vector_scale(chord, 0.5)),
                      vector_scale(left, lies_left ? rise : -rise));
}

/* An arc that ends where it starts is a whole circle. */
static void move_round(Printer *printer, Vector centre, Vector to, bool clockwise, double fed) {
    const Vector from = printer->at;
    const double radius = hypot(from.x - centre.x, from.y - centre.y);
    const double first_angle = atan2(from.y - centre.y, from.x - centre.x);
    const double last_angle = atan2(to.y - centre.y, to.x - centre.x);
    const double direction = clockwise ? -1 : 1;
    double sweep = direction * (last_angle - first_angle);
    if (sweep <= 0)
        sweep += 2 * PI;
    const double chord = sqrt(8 * ARC_TOLERANCE * MAX(radius, ARC_TOLERANCE));
    const int chords = (int)CLAMP(ceil(sweep * radius / chord), 1, MOST_CHORDS);
    for (int i = 1; i < chords; i++) {
        const double share = (double)i / chords;
        const double angle = first_angle + direction * sweep * share;
        const Vector point = {centre.x + radius * cos(angle), centre.y + radius * sin(angle),
                              from.z + (to.z - from.z) * share};
        move_straight(printer, point, fed / chords, 1);
    }
    move_straight(printer, to, fed / chords, 1);
}

static void move_along_arc(Printer *printer, bool clockwise, const GcodeWords *words, Vector to, double fed) {
    const Vector at = printer->at;
    const double unit = printer->modes.unit;
    Vector centre = {at.x + words_value(words, 'I') * unit, at.y + words_value(words, 'J') * unit, at.z};
    if (words_give(words, 'R'))
        centre = centre_by_radius(at, to, words_value(words, 'R') * unit, clockwise);
    const double radius = hypot(centre.x - at.x, centre.y - at.y);
    if (radius > FARTHEST || radius == 0)
        move_straight(printer, to, fed, MOST_BEADS_PER_MOVE);
    else
        move_round(printer, centre, to, clockwise, fed);
}

/* ---- Moves ---- */

static double axis_target(const Modes *modes, const GcodeWords *words, char axis, double at, double shift) {
    if (!words_give(words, axis))
        return at;
    return words_value(words, axis) * modes->unit + (modes->feeder.axes_are_relative ? at : shift);
}

static bool refuse_distance(const Printer *printer, Error *error) {
    const Quote *left_on = &printer->remarks.toolpaths->mishaps.left_on;
    error_set(error, STATUS_FAILED, "line %d: a move goes more than %s mm from the origin", printer->line,
              MM(MAX_SIDE));
    if (left_on->line)
        error_append(error, ". Likely cause: the %s in line %d is never undone", left_on->text,
                     left_on->line);
    return false;
}

bool printer_move(Printer *printer, MoveShape shape, const GcodeWords *words, Error *error) {
    const Modes *modes = &printer->modes;
    const Toolpaths *toolpaths = printer->remarks.toolpaths;
    const Vector at = printer->at;
    const Vector to = {axis_target(modes, words, 'X', at.x, modes->shift.x),
                       axis_target(modes, words, 'Y', at.y, modes->shift.y),
                       axis_target(modes, words, 'Z', at.z, modes->shift.z)};
    if (fabs(to.x) > FARTHEST || fabs(to.y) > FARTHEST || fabs(to.z) > FARTHEST)
        return refuse_distance(printer, error);
    if (toolpaths->beads.count + toolpaths->blobs.count > printer->most_beads)
        return fail(error, "too many toolpaths to judge, for a file of its size; slice the maze by itself");
    const double fed =
        printer_extrude(printer, words, shape == MOVE_STRAIGHT && to.x == at.x && to.y == at.y);
    if (shape == MOVE_STRAIGHT || fed <= 0)
        move_straight(printer, to, fed, MOST_BEADS_PER_MOVE);
    else
        move_along_arc(printer, shape == MOVE_CLOCKWISE, words, to, fed);
    return true;
}
