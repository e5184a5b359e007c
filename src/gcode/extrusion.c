#include "gcode/extrusion.h"

static void add_to_mishap(const Printer *printer, Mishap *mishap, const Quote *command, double filament) {
    if (!command->line)
        return;
    if (!mishap->command.line)
        *mishap = (Mishap){.command = *command, .at = printer->at};
    mishap->filament += filament;
}

/* The command by which a mode differs from what it was as the model began, or NULL. */
static const Quote *changed_mode(const Printer *printer, const Feed *feed) {
    const double noticeable_flow = 0.1;
    const Modes *now = &printer->modes;
    const Modes *first = &printer->first_modes;
    const Setters *setters = &printer->setters;
    if (now->feeder.axes_are_relative != first->feeder.axes_are_relative)
        return &setters->axes_mode;
    if (feed->is_relative != now->feeder.began_relative)
        return &setters->feed_mode;
    if (now->unit != first->unit)
        return &setters->unit;
    if (now->shift.x != first->shift.x || now->shift.y != first->shift.y || now->shift.z != first->shift.z)
        return &setters->shift;
    if (now->section != first->section)
        return &setters->section;
    return fabs(now->flow - first->flow) > noticeable_flow ? &setters->flow : NULL;
}

static void note_mishaps(Printer *printer, double e, const Feed *feed) {
    const double rounding = 1e-4;
    const Setters *setters = &printer->setters;
    Mishaps *mishaps = &printer->remarks.toolpaths->mishaps;
    for (int i = 0; i < FIRMWARE_COUNT; i++) {
        if (feed->departures[i] > rounding)
            add_to_mishap(printer, &mishaps->misread[i], &setters->feed_mode, feed->departures[i]);
    }
    if (feed->retracted > mishaps->unrestored.filament)
        mishaps->unrestored = (Mishap){printer_quote(printer), feed->retracted, printer->at};
    for (int i = 0; i < STATE_COUNT; i++)
        add_to_mishap(printer, &mishaps->printed_in[i], &setters->bad_states[i], feed->fed);
    const bool is_wipe = e <= 0; /* such as end code makes after G91 */
    const Quote *change = mishaps->left_on.line || is_wipe ? NULL : changed_mode(printer, feed);
    if (change)
        mishaps->left_on = *change;
}

static void begin_model(Printer *printer, const Feed *feed) {
    printer->remarks.toolpaths->first_model_line = printer->line;
    printer->remarks.toolpaths->has_relative_e = feed->is_relative;
    printer->modes.feeder.has_begun = true;
    printer->modes.feeder.began_relative = feed->is_relative;
    printer->first_modes = printer->modes;
    /* The start code's macros may have heated the nozzle, and it may calibrate what it likes. */
    printer->setters.bad_states[STATE_COLD] = printer->setters.bad_states[STATE_RECALIBRATED] = (Quote){0};
}

/* Start code, wipe towers and tool changes load and unload filament in ways that only the firmware knows in
 * full. So the count of retracted filament starts anew at the first ordinary line after them. */
static double feed_line(Printer *printer, double e) {
    const BeadRole role = printer_role(printer);
    const Feed feed = feeder_feed_line(&printer->modes.feeder, e);
    if (role == BEAD_TOWER)
        printer->is_primed = false;
    else if (role != BEAD_PRIMING && feed.fed > 0)
        printer->is_primed = true;
    Quote *first_e_mode = &printer->remarks.toolpaths->mishaps.first_e_mode;
    if (role == BEAD_MODEL && !first_e_mode->line)
        *first_e_mode = printer->setters.feed_mode;
    if (role == BEAD_MODEL && feed.fed > 0 && !printer->modes.feeder.has_begun)
        begin_model(printer, &feed);
    if (role == BEAD_MODEL && printer->modes.feeder.has_begun)
        note_mishaps(printer, e, &feed);
    return feed.fed;
}

/* From what E says to what the printer feeds. */
static double after_overrides(const Printer *printer, double fed) {
    const Modes *modes = &printer->modes;
    return fed * modes->flow / (modes->section > 0 ? modes->section : 1);
}

static void feed_in_place(Printer *printer, double e) {
    const double least_blob = 0.3;
    Toolpaths *toolpaths = printer->remarks.toolpaths;
    const double fed = after_overrides(printer, feeder_feed_in_place(&printer->modes.feeder, e));
    if (fed < least_blob || !printer->is_primed)
        return;
    Blob *last = toolpaths->blobs.count > 0 ? &toolpaths->blobs.at[toolpaths->blobs.count - 1] : NULL;
    if (last && vector_length(vector_between(last->at, printer->at)) == 0)
        last->volume += fed;
    else
        PUSH(toolpaths->blobs, (Blob){printer->at, fed, printer->tool, printer->line});
}

/* Mach3 and Machinekit drive the extruder as the A axis, which heeds G90 and G91 as any other axis does, and
 * not M82 and M83. MakerBot's start code primes by A too, though its model is fed by E. */
static char feed_axis(Printer *printer, const GcodeWords *words) {
    Toolpaths *toolpaths = printer->remarks.toolpaths;
    Feeder *feeder = &printer->modes.feeder;
    if (words_give(words, 'E') || !words_give(words, 'A') || printer_role(printer) == BEAD_PRIMING)
        return 'E';
    if (!toolpaths->first_model_line && !toolpaths->feeds_by_a_axis) {
        toolpaths->feeds_by_a_axis = true;
        feeder_set_position(feeder, 0);
    }
    if (!toolpaths->feeds_by_a_axis)
        return 'E';
    feeder_set_relative(feeder, feeder->axes_are_relative);
    return 'A';
}

double printer_extrude(Printer *printer, const GcodeWords *words, bool stays) {
    const char axis = feed_axis(printer, words);
    if (!words_give(words, axis))
        return 0;
    if (!printer->is_primed)
        feeder_assume_primed(&printer->modes.feeder);
    const double e = words_value(words, axis) * printer->modes.unit;
    if (!stays)
        return after_overrides(printer, feed_line(printer, e));
    feed_in_place(printer, e);
    return 0;
}
