#include "gcode/flaws.h"

#include "base/buffer.h"
#include "base/number.h"
#include "base/text.h"
#include "gcode/dialect.h"
#include "gcode/diameter.h"

/* Millimetres of filament that go astray. One of 1.75 mm makes about 30 mm of line. */
#define DOUBTFUL_LOSS 3.0
#define RUINOUS_LOSS 10.0

/* Cubic millimetres. As a heap, the second is nearly 4 mm across and 2 mm high. */
#define DOUBTFUL_BLOB 4.0
#define RUINOUS_BLOB 14.0

void flaws_add(Flaws *flaws, bool is_certain, const Vector *place, const char *format, ...) {
    Buffer words = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&words, format, arguments);
    va_end(arguments);
    PUSH(*flaws, (Flaw){is_certain, place ? *place : (Vector){0}, words.data});
}

void flaws_take(Flaws *flaws, Flaws *more) {
    for (int i = 0; i < more->count; i++)
        PUSH(*flaws, more->at[i]);
    free(more->at);
    *more = (Flaws){0};
}

const Flaw *flaws_certain(const Flaws *flaws) {
    for (int i = 0; i < flaws->count; i++) {
        if (flaws->at[i].is_certain)
            return &flaws->at[i];
    }
    return NULL;
}

void flaws_free(Flaws *flaws) {
    for (int i = 0; i < flaws->count; i++)
        free(flaws->at[i].words);
    free(flaws->at);
    *flaws = (Flaws){0};
}

/* ---- The file ---- */

static void add_ending(const Toolpaths *toolpaths, Flaws *flaws) {
    if (toolpaths->mishaps.damaged_line)
        flaws_add(flaws, true, NULL, "the file is damaged at line %d; export it again",
                  toolpaths->mishaps.damaged_line);
    if (!toolpaths->dialect)
        flaws_add(
            flaws, false, NULL,
            "the file names no slicer that Mazesmith knows, so its supports may be taken for the model, "
            "and nothing tells whether it is whole");
    else if (toolpaths->ending == ENDING_MISSING)
        flaws_add(flaws, true, NULL,
                  "the file is cut short: it lacks the ending that %s writes; export it again",
                  toolpaths->dialect->title);
    else if (toolpaths->ending == ENDING_PARTIAL)
        flaws_add(flaws, false, NULL, "the file is cut short in the list of settings after its last move");
    else if (toolpaths->ending == ENDING_UNKNOWN)
        flaws_add(flaws, false, NULL,
                  "the file has no comments, so its supports may be taken for the model, and nothing tells "
                  "whether it is whole");
}

/* It is certain only if every firmware that the file may be meant for goes wrong. */
static void add_misreading(const Toolpaths *toolpaths, Flaws *flaws) {
    static const char *const names[] = {[FIRMWARE_KLIPPER] = "Klipper or Marlin 1",
                                        [FIRMWARE_MARLIN_2] = "Marlin 2",
                                        [FIRMWARE_REPRAP] = "RepRapFirmware or that of a Prusa MK3"};
    const Mishap *misread = toolpaths->mishaps.misread;
    int worst = -1;
    bool spares_one = false;
    for (int i = 0; i < FIRMWARE_COUNT; i++) {
        if (!(toolpaths->firmwares & ONLY(i)))
            continue;
        spares_one = spares_one || misread[i].filament < RUINOUS_LOSS;
        if (worst < 0 || misread[i].filament > misread[worst].filament)
            worst = i;
    }
    if (worst < 0 || misread[worst].filament < DOUBTFUL_LOSS)
        return;
    const Mishap *mishap = &misread[worst];
    flaws_add(
        flaws, !spares_one, NULL,
        "%s %s, the %s in line %d changes how filament is counted, and the lines from Z %s on get the wrong "
        "amount; put %s after it",
        spares_one ? "if the printer's firmware is" : "in any firmware that this file is for, such as",
        names[worst], mishap->command.text, mishap->command.line, ROUNDED(mishap->at.z, 1),
        toolpaths->has_relative_e ? "M83" : "M82 and the right G92 E");
}

static void add_commands(const Mishaps *mishaps, Flaws *flaws) {
    static const struct {
        bool ruins;
        const char *effect;
    } states[] = {
        [STATE_HALTED] = {true, "stops the printer"},
        [STATE_COLD] = {true, "lets the nozzle go cold"},
        [STATE_RETRACTED] = {false, "draws the filament back"},
        [STATE_RECALIBRATED] = {false, "changes the printer's calibration"},
        [STATE_ODD_FLOW] = {false, "sets a flow that is far from 100%"},
        [STATE_UNLOCKED] = {false, "lets the axes slip from their place"},
    };
    for (int i = 0; i < STATE_COUNT; i++) {
        const Mishap *mishap = &mishaps->printed_in[i];
        if (mishap->filament > DOUBTFUL_LOSS)
            flaws_add(flaws, states[i].ruins && mishap->filament > RUINOUS_LOSS, NULL,
                      "the %s in line %d %s, and is still in force when the print goes on at Z %s",
                      mishap->command.text, mishap->command.line, states[i].effect, ROUNDED(mishap->at.z, 1));
    }
    if (mishaps->unreadable_moves)
        flaws_add(flaws, false, NULL, "the file has %d move%s that could not be read, and went unused",
                  mishaps->unreadable_moves, plural(mishaps->unreadable_moves));
}

static void add_filament(const Toolpaths *toolpaths, Flaws *flaws) {
    const double least_fill = 0.7;
    const double most_fill = 1.45;
    const double fill = toolpaths->lowest_fill;
    if (toolpaths->feeds_by_a_axis)
        flaws_add(flaws, false, NULL,
                  "the file feeds filament by the A axis, as Mach3 and Machinekit do, and any other firmware "
                  "prints nothing of it; see the G-code flavour");
    /* Lines for thick filament are also what a flow of 38% gives, or a printer's profile with the wrong size.
     */
    if (toolpaths->guessed_diameter == THICK_FILAMENT)
        flaws_add(flaws, false, NULL,
                  "the file does not tell the filament's diameter, which was taken for 2.85 mm; with 1.75 mm "
                  "its lines get far too little plastic");
    else if (toolpaths->guessed_diameter > 0 && fill == 0)
        flaws_add(flaws, false, NULL,
                  "the file does not tell the filament's diameter, which was taken for 1.75 mm");
    if (fill > 0 && (fill < least_fill || fill > most_fill))
        flaws_add(flaws, false, NULL,
                  "the lowest layers get about %d%% of the plastic that fills them; see the flow, and the "
                  "filament's diameter",
                  (int)lround(MIN(100 * fill, 1e6)));
}

void flaws_of_file(const Toolpaths *toolpaths, Flaws *flaws) {
    add_ending(toolpaths, flaws);
    add_misreading(toolpaths, flaws);
    add_commands(&toolpaths->mishaps, flaws);
    add_filament(toolpaths, flaws);
}

/* ---- One object ---- */

/* The first that is ruinous, or else the largest. NULL if there is none. */
static const Blob *worst_blob(const Toolpaths *toolpaths, const Island *island) {
    const Blob *worst = NULL;
    for (int i = 0; i < toolpaths->blobs.count; i++) {
        const Blob *blob = &toolpaths->blobs.at[i];
        if (blob->volume < DOUBTFUL_BLOB || toolpaths->tools[blob->tool].is_soluble)
            continue;
        const bool is_worse = !worst || (worst->volume < RUINOUS_BLOB
                                             ? blob->volume > worst->volume
                                             : blob->volume >= RUINOUS_BLOB && blob->line < worst->line);
        if (is_worse && island_is_at(island, blob->at))
            worst = blob;
    }
    return worst;
}

void flaws_of_feed(const Toolpaths *toolpaths, const Island *island, Flaws *flaws) {
    const Blob *blob = worst_blob(toolpaths, island);
    if (blob) {
        const double diameter = toolpaths->tools[blob->tool].diameter;
        const double most = 1e9; /* that is still safe to round */
        const double amount = diameter > 0 ? blob->volume / circle_area(diameter) : blob->volume;
        flaws_add(flaws, blob->volume >= RUINOUS_BLOB, &blob->at,
                  "line %d feeds %s %s of filament onto the maze as a blob", blob->line,
                  ROUNDED(MIN(amount, most), 1), diameter > 0 ? "mm" : "cubic mm");
    }
    const Mishap *unrestored = &toolpaths->mishaps.unrestored;
    if (unrestored->filament > DOUBTFUL_LOSS && island_is_at(island, unrestored->at))
        flaws_add(
            flaws, unrestored->filament > RUINOUS_LOSS, &unrestored->at,
            "before line %d the filament is drawn back by %s mm more than it is fed again, so the lines "
            "that follow get none",
            unrestored->command.line, ROUNDED(unrestored->filament, 1));
}
