/* What each command of G-code does to a printer. */
#pragma once

#include "gcode/motion.h"

enum {
    MAX_SAVED_STATES = 8
};

/* What Klipper's SAVE_GCODE_STATE, RepRapFirmware's M120 or Marlin's G60 has kept. */
typedef struct {
    char name[64];
    Modes modes;
    Vector at;
} SavedState;

/* Start with all zeros but the printer. */
typedef struct {
    Printer printer;
    SavedState saved[MAX_SAVED_STATES];
    int saved_count;
    int pushes;            /* by M120, that no M121 has undone */
    unsigned own_commands; /* the set of firmwares that alone have some command of the file */
} Interpreter;

/* Obeys a line without its comment. Unknown commands are passed over. It fails as printer_move() does. */
bool interpreter_obey(Interpreter *interpreter, const char *line, Error *error);

/* Call it after the last line. */
void interpreter_finish(Interpreter *interpreter);
