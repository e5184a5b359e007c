/* The filament that a move feeds, and the notes that are taken of what goes wrong with it. */
#pragma once

#include "gcode/printer.h"
#include "gcode/words.h"

/* Obeys a move's E, and returns what goes into its line. If the nozzle `stays`, that is a blob instead. */
double printer_extrude(Printer *printer, const GcodeWords *words, bool stays);
