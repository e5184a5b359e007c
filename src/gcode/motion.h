/* A printer's moves, and the beads that they lay. */
#pragma once

#include "base/error.h"
#include "gcode/printer.h"
#include "gcode/words.h"

typedef enum {
    MOVE_STRAIGHT,
    MOVE_CLOCKWISE,
    MOVE_ANTICLOCKWISE
} MoveShape;

/* It fails on a move that no printer could make, and once there are too many beads. */
bool printer_move(Printer *printer, MoveShape shape, const GcodeWords *words, Error *error);

/* Lays what has been gathered. Call it before the remarks change, and at the end. */
void printer_end_bead(Printer *printer);
