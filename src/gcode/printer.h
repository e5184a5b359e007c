/* A printer's state as it reads G-code. commands.h sets it, and motion.h moves it. */
#pragma once

#include "gcode/dialect.h"
#include "gcode/feeder.h"

/* What a pause may change, and should put back. */
typedef struct {
    Feeder feeder;
    Vector shift;   /* where G92 has put the origin of the G-code's coordinates */
    double unit;    /* millimetres in one of the G-code's */
    double flow;    /* as M221 sets it; 1 is 100% */
    double section; /* of the filament while M200 has E count cubic millimetres; else 0 */
} Modes;

/* The command that last set each. */
typedef struct {
    Quote feed_mode, axes_mode, shift, unit, flow, section;
    Quote bad_states[STATE_COUNT]; /* only while they last */
} Setters;

/* Start with printer_new(). */
typedef struct {
    Remarks remarks;
    int line;         /* of the file */
    const char *text; /* of that line */
    int most_beads;   /* that the bytes read so far may come to */
    Vector at;        /* the nozzle, on the bed */
    int tool;
    bool has_changed_tool; /* to any but the first */
    double tool_flows[MAX_TOOLS];
    double hottest;           /* that a nozzle has been set to */
    Modes modes, first_modes; /* now, and as the model began */
    Setters setters;
    bool has_m200;  /* before the model, which then overrules the comments on what E counts */
    bool is_primed; /* it is known where the filament's tip is: not so in the start code or a tool change */

    /* For G-code that states no heights: the highest layer so far, and its step from the one below. */
    double layer_top, layer_height;
    int top_layer; /* the number of the first layer that was printed at that height */

    /* Moves too short to tell their width by are gathered into one bead. */
    Vector gathered_from;
    double gathered_length, gathered_e;
} Printer;

Printer printer_new(Toolpaths *toolpaths);

/* The line that is being obeyed. */
Quote printer_quote(const Printer *printer);

/* That of the lines which it lays now. */
BeadRole printer_role(const Printer *printer);
