/* What a job takes to print, and the steps from its file to a finished toy. Only a note's `option` names a
 * flag, so that forms can show the same words as the summary. */
#include "base/number.h"
#include "design/colour_change.h"
#include "engine/reports/report.h"

/* ---- Time and filament ---- */

Estimate job_estimate(const Job *job) {
    Estimate estimate = {0};
    for (int i = 0; i < job->beds.count; i++)
        estimate_add_plate(&estimate, &job->beds.at[i]);
    return estimate;
}

/* No finer than an estimate deserves: to five minutes, then to half an hour, then to an hour. */
static void add_duration(Buffer *text, double hours) {
    const double five_minutes_per_hour = 12;
    const double minutes = 5 * MAX(round(hours * five_minutes_per_hour), 1);
    if (minutes < 90)
        buffer_printf(text, "%.0f minutes", minutes);
    else if (hours < 10)
        buffer_printf(text, "%s hours", ROUNDED(round(2 * hours) / 2, 1));
    else
        buffer_printf(text, "%.0f hours", hours);
}

void notes_add_estimate(Notes *notes, const Estimate *estimate) {
    Buffer duration = {0};
    add_duration(&duration, estimate->hours);
    notes_add(notes, "Time", "about %s on a Prusa MK3S; a fast printer takes less", duration.data);
    buffer_free(&duration);
    notes_add(notes, "Filament", "about %.0f g of PLA", MAX(estimate->grams, 1));
    if (estimate->pva_grams > 0)
        notes_add(notes, "PVA", "about %.0f g; a wipe tower can take %.0f g more, of both filaments",
                  ceil(estimate->pva_grams), ceil(estimate->tower_grams));
}

/* ---- In the slicer ---- */

static bool may_open(const Slicer *slicer, const PrintSettings *print) {
    return !print->slicer || print->slicer == slicer;
}

static void add_settings(Notes *steps, const Plate *plate) {
    const Slicer *slicer = plate->print.slicer;
    const bool has_pva = plate_has_overhangs(plate, OVERHANGS_SOLUBLE);
    Buffer supports = {0};
    if (has_pva)
        buffer_printf(&supports, "PVA supports from extruder %d", plate->print.pva_extruder);
    else if (plate_has_overhangs(plate, OVERHANGS_SLICER))
        buffer_add_text(&supports, "the slicer's own supports");
    else
        buffer_add_text(&supports, "no supports");
    notes_add(steps, "Settings", "in the file: %s mm layers, %d%% infill, %s", MM(plate->print.layer_height),
              plate->print.infill, supports.data);
    buffer_free(&supports);
    if (has_pva && slicer && slicer->pva_advice)
        notes_add(steps, "", "%s", slicer->pva_advice);
}

static void add_layer_height_by_hand(Notes *steps, const PrintSettings *print) {
    for (int i = 0; i < SLICER_COUNT; i++) {
        if (may_open(SLICERS[i], print) && !SLICERS[i]->sets_layer_height)
            notes_add(steps, "By hand", "in %s, choose %s mm layers: it does not take them from the file",
                      SLICERS[i]->title, MM(print->layer_height));
    }
}

/* Some presets keep the skirt 10 mm from the part. Off the bed it is lost, or stops the slice. */
static void add_room_at_edge(Notes *steps, const Plate *plate) {
    enum {
        AMPLE_ROOM = 12000,
        HUNDREDTH = 10
    };
    const Extent bed = plate->print.bed;
    const int room = plate->layout.room_round_all;
    if (room >= 0 && room < AMPLE_ROOM)
        notes_add(steps, "Skirt", "keep it and any brim within the %s mm at the edge of the %s x %s mm bed",
                  MM((room + HUNDREDTH / 2) / HUNDREDTH * HUNDREDTH), MM(bed.x), MM(bed.y));
}

static void add_slicing(Notes *steps, const Job *job) {
    const Plate *first = &job->beds.at[0];
    add_settings(steps, &job->plate);
    if (project_is_written(first->project)) {
        notes_add(steps, "Project", "your own settings, with those of the toy put in");
    } else {
        add_layer_height_by_hand(steps, &first->print);
        add_room_at_edge(steps, first);
    }
}

static void add_colour_change(Notes *steps, const Job *job, bool is_ready) {
    const PrintSettings *print = &job->plate.print;
    const int first_layer = job_first_layer_height(job);
    notes_add(steps, "Colour", "change filament at %s mm, before layer %d (after a first layer of %s mm)",
              MM(print->colour_change), colour_change_layer(print, first_layer), MM(first_layer));
    const int second = plate_second_colour_extruder(&job->plate);
    if (second)
        notes_add(steps, "", "%s: the walls print in filament %d", print->slicer->title, second);
    for (int i = 0; i < SLICER_COUNT && is_ready && !second; i++) {
        if (may_open(SLICERS[i], print))
            notes_add(steps, "", "%s: %s", SLICERS[i]->title, SLICERS[i]->colour_change_advice);
    }
}

/* ---- All of them ---- */

void notes_add_steps(Notes *steps, const Job *job, bool is_ready) {
    const Description *description = &job->description;
    if (description->to_buy.size)
        notes_add(steps, "To buy", "%s", description->to_buy.data);
    if (is_ready)
        add_slicing(steps, job);
    if (job->plate.print.colour_change)
        add_colour_change(steps, job, is_ready);
    for (int i = 0; i < description->notes.count; i++) {
        Note note = description->notes.at[i];
        note.text = copy_string(note.text);
        PUSH(*steps, note);
    }
}
