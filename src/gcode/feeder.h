/* The extruder's feed, as each group of firmwares counts it.
 *
 * They differ on whether E is relative after a G90 or a G91, and many files name their firmware only at the
 * end, or not at all. So all the counts are kept side by side. The beads follow the one that the slicer
 * meant, and it is noted by how much each of the others departs from that. */
#pragma once

#include "gcode/toolpaths.h"

/* One firmware's count, in units of E. */
typedef struct {
    bool is_relative; /* as M82 and M83 set it */
    double position;
    double retracted; /* which must be fed again before anything leaves the nozzle */
    double surplus;   /* that has left the nozzle since the last line, beyond what all the counts agree on */
} FeedCount;

/* Start with all zeros. */
typedef struct {
    FeedCount counts[FIRMWARE_COUNT];
    bool axes_are_relative; /* G91 */
    bool has_begun, began_relative;
} Feeder;

/* What a move that should lay a line gives. */
typedef struct {
    double fed;       /* what leaves the nozzle */
    double retracted; /* as the line began */
    bool is_relative;
    double departures[FIRMWARE_COUNT]; /* of each firmware's feed from `fed` */
} Feed;

void feeder_set_axes_relative(Feeder *feeder, bool is_relative); /* G90 and G91 */
void feeder_set_relative(Feeder *feeder, bool is_relative);      /* M82 and M83 */
void feeder_set_position(Feeder *feeder, double e);              /* G92 */

/* Goes back to a saved state, by a command that only those firmwares have. */
void feeder_restore(Feeder *feeder, const Feeder *saved, Firmware firmware);

/* Takes the filament to be at the nozzle's tip, where the G-code cannot tell. */
void feeder_assume_primed(Feeder *feeder);

/* Obeys the E of a move in which the nozzle stays where it is, and returns what leaves the nozzle. */
double feeder_feed_in_place(Feeder *feeder, double e);

/* Obeys the E of any other move. */
Feed feeder_feed_line(Feeder *feeder, double e);
