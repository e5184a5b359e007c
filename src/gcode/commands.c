/* Pauses and changes of filament are passed over, since every firmware puts back what it changes in them. So
 * is calibration in the start code, which only makes up for a printer's own errors. */
#include "gcode/commands.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define MM_PER_INCH 25.4

static void set_state(Printer *printer, BadState state, bool holds) {
    printer->setters.bad_states[state] = holds ? printer_quote(printer) : (Quote){0};
}

static void use_flow(Printer *printer, double flow) {
    const double greatest_tuning = 0.21;
    printer->modes.flow = flow;
    const bool is_odd = fabs(flow - 1) > greatest_tuning;
    printer->setters.bad_states[STATE_ODD_FLOW] = is_odd ? printer->setters.flow : (Quote){0};
}

static void select_tool(Printer *printer, double tool) {
    if (tool < 0 || tool >= MAX_TOOLS) /* higher ones are commands, as Bambu's T1000 is */
        return;
    printer_end_bead(printer);
    printer->tool_flows[printer->tool] = printer->modes.flow;
    printer->tool = (int)tool;
    printer->has_changed_tool |= tool > 0;
    use_flow(printer, printer->tool_flows[printer->tool]);
    printer->is_primed = false;
    set_state(printer, STATE_RETRACTED, false);
    set_state(printer, STATE_COLD, false);
}

/* ---- Saved states ---- */

static SavedState *saved_state(Interpreter *interpreter, const char *name) {
    for (int i = 0; i < interpreter->saved_count; i++) {
        if (strcmp(interpreter->saved[i].name, name) == 0)
            return &interpreter->saved[i];
    }
    return NULL;
}

/* Once all places are taken, the last is used again. */
static void save_state(Interpreter *interpreter, const char *name) {
    SavedState *state = saved_state(interpreter, name);
    if (!state) {
        interpreter->saved_count = MIN(interpreter->saved_count + 1, MAX_SAVED_STATES);
        state = &interpreter->saved[interpreter->saved_count - 1];
    }
    *state = (SavedState){.modes = interpreter->printer.modes, .at = interpreter->printer.at};
    snprintf(state->name, sizeof state->name, "%s", name);
}

static void restore_feeder(Interpreter *interpreter, const SavedState *state, Firmware firmware) {
    Printer *printer = &interpreter->printer;
    feeder_restore(&printer->modes.feeder, &state->modes.feeder, firmware);
    printer->setters.feed_mode = printer_quote(printer);
    interpreter->own_commands |= ONLY(firmware);
}

static void go_back_to(Printer *printer, const SavedState *state) {
    printer_end_bead(printer);
    printer->at = state->at;
}

/* RepRapFirmware's M120 and M121. */
static void push_or_pop(Interpreter *interpreter, bool pushes) {
    if (pushes) {
        save_state(interpreter, number_text(interpreter->pushes++, 0).text);
    } else if (interpreter->pushes > 0) {
        const SavedState *state = saved_state(interpreter, number_text(--interpreter->pushes, 0).text);
        if (state)
            restore_feeder(interpreter, state, FIRMWARE_REPRAP);
    }
}

/* ---- G ---- */

/* G92 gives the present place other coordinates. With no axis it zeroes E, but not in every firmware. */
static void set_position(Printer *printer, const GcodeWords *words) {
    Modes *modes = &printer->modes;
    if (words_give(words, 'X'))
        modes->shift.x = printer->at.x - words_value(words, 'X') * modes->unit;
    if (words_give(words, 'Y'))
        modes->shift.y = printer->at.y - words_value(words, 'Y') * modes->unit;
    if (words_give(words, 'Z'))
        modes->shift.z = printer->at.z - words_value(words, 'Z') * modes->unit;
    if (words_give(words, 'X') || words_give(words, 'Y') || words_give(words, 'Z'))
        printer->setters.shift = printer_quote(printer);
    const char axis = printer->remarks.toolpaths->feeds_by_a_axis && words_give(words, 'A') ? 'A' : 'E';
    if (words_give(words, axis))
        feeder_set_position(&modes->feeder, words_value(words, axis) * modes->unit);
    if (!words->named) {
        modes->feeder.counts[FIRMWARE_KLIPPER].position = 0;
        printer->setters.feed_mode = printer_quote(printer);
    }
}

/* Homing forgets G92, for the axes that are named or else for all. */
static void home(Printer *printer, const GcodeWords *words) {
    const bool homes_all = !words_name(words, 'X') && !words_name(words, 'Y') && !words_name(words, 'Z');
    Vector *shift = &printer->modes.shift;
    if (homes_all || words_name(words, 'X'))
        shift->x = 0;
    if (homes_all || words_name(words, 'Y'))
        shift->y = 0;
    if (homes_all || words_name(words, 'Z'))
        shift->z = 0;
    set_state(printer, STATE_UNLOCKED, false);
    printer->setters.shift = printer_quote(printer);
}

/* G10 and G11 retract and restore by the firmware's own lengths, and leave E's count alone. In RepRapFirmware
 * a G10 with other words sets temperatures or offsets. */
static void retract_or_set_tool(Printer *printer, const GcodeWords *words) {
    if (words_name(words, 'P') || words_name(words, 'L') || words_name(words, 'R') ||
        words_value(words, 'S') > 1)
        set_state(printer, STATE_COLD, false);
    else
        set_state(printer, STATE_RETRACTED, true);
}

static bool obey_g(Interpreter *interpreter, int code, const char *rest, Error *error) {
    static const MoveShape shapes[] = {MOVE_STRAIGHT, MOVE_STRAIGHT, MOVE_CLOCKWISE, MOVE_ANTICLOCKWISE};
    Printer *printer = &interpreter->printer;
    GcodeWords words;
    const bool is_readable = gcode_words(rest, &words);
    switch (code) {
    case 0:
    case 1:
    case 2:
    case 3:
        if (is_readable)
            return printer_move(printer, shapes[code], &words, error);
        /* No error, since many a printer's start code has a placeholder left in it. */
        printer->remarks.toolpaths->mishaps.unreadable_moves++;
        break;
    case 10:
        retract_or_set_tool(printer, &words);
        break;
    case 11:
        set_state(printer, STATE_RETRACTED, false);
        break;
    case 20:
    case 21:
        printer->modes.unit = code == 20 ? MM_PER_INCH : 1;
        printer->setters.unit = printer_quote(printer);
        break;
    case 28:
        home(printer, &words);
        break;
    case 60:
        save_state(interpreter, "G60");
        break;
    case 61:
        if (saved_state(interpreter, "G60"))
            go_back_to(printer, saved_state(interpreter, "G60"));
        break;
    case 90:
    case 91:
        feeder_set_axes_relative(&printer->modes.feeder, code == 91);
        printer->setters.axes_mode = printer->setters.feed_mode = printer_quote(printer);
        break;
    case 92:
        set_position(printer, &words);
        break;
    default:
        break;
    }
    return true;
}

/* ---- M ---- */

/* M200: D is the filament's diameter, with which the printer reads E as a volume. D0 and S0 end that. */
static void set_volumetric(Printer *printer, const GcodeWords *words) {
    const double least_diameter = 0.1;
    Toolpaths *toolpaths = printer->remarks.toolpaths;
    Tool *tool = &toolpaths->tools[printer->tool];
    if (!words_name(words, 'D') && !words_give(words, 'S'))
        return;
    const double diameter = words_name(words, 'D') ? words_value(words, 'D') : tool->diameter;
    const bool is_on = diameter >= least_diameter && (!words_give(words, 'S') || words_value(words, 'S') > 0);
    if (diameter >= least_diameter && tool->diameter == 0)
        tool->diameter = diameter;
    printer->modes.section = is_on ? circle_area(diameter) : 0;
    printer->setters.section = printer_quote(printer);
    if (!toolpaths->first_model_line && (words_name(words, 'D') || diameter > 0))
        printer->has_m200 = true;
}

/* M221: Marlin names an extruder by T, and RepRapFirmware by D. */
static void set_flow(Printer *printer, const GcodeWords *words) {
    if (!words_give(words, 'S') || words_value(words, 'S') < 0)
        return;
    const char selector = words_give(words, 'T') ? 'T' : 'D';
    printer->tool_flows[printer->tool] = printer->modes.flow;
    for (int tool = 0; tool < MAX_TOOLS; tool++) {
        if (!words_give(words, selector) || words_value(words, selector) == tool)
            printer->tool_flows[tool] = words_value(words, 'S') / 100;
    }
    printer->setters.flow = printer_quote(printer);
    use_flow(printer, printer->tool_flows[printer->tool]);
}

/* Start code may name an idle nozzle as T0, and so may a print that changes tools. */
static bool is_only_nozzle(const Printer *printer, double tool) {
    return tool == 0 && printer->remarks.toolpaths->first_model_line && !printer->has_changed_tool;
}

/* A few filaments melt below the limit, so it must also be well under the print's own temperature. A command
 * that may be for an idle nozzle never counts as cooling. */
static void set_temperature(Printer *printer, double degrees, bool may_be_idle) {
    const double usual_limit = 150;
    const double share_of_hottest = 0.75;
    printer->hottest = MAX(printer->hottest, degrees);
    const bool is_cold = degrees <= MIN(usual_limit, share_of_hottest * printer->hottest);
    if (!is_cold || !may_be_idle)
        set_state(printer, STATE_COLD, is_cold);
}

static void obey_m(Interpreter *interpreter, int code, const char *rest) {
    Printer *printer = &interpreter->printer;
    GcodeWords words;
    gcode_words(rest, &words);
    switch (code) {
    case 82:
    case 83:
        feeder_set_relative(&printer->modes.feeder, code == 83);
        printer->setters.feed_mode = printer_quote(printer);
        break;
    case 18: /* motors off, unless it only sets their timeout or names the extruder's */
    case 84:
        if (!words.named || words_name(&words, 'X') || words_name(&words, 'Y') || words_name(&words, 'Z'))
            set_state(printer, STATE_UNLOCKED, true);
        break;
    case 92:  /* steps to the millimetre */
    case 206: /* the offset of home */
        set_state(printer, STATE_RECALIBRATED, true);
        break;
    case 104:
    case 109:
        if (words_give(&words, 'S') || words_give(&words, 'R'))
            set_temperature(printer, MAX(words_value(&words, 'S'), words_value(&words, 'R')),
                            words_give(&words, 'T') && !is_only_nozzle(printer, words_value(&words, 'T')));
        break;
    case 81:  /* power off */
    case 112: /* emergency stop */
        set_state(printer, STATE_HALTED, true);
        break;
    case 120:
    case 121:
        push_or_pop(interpreter, code == 120);
        break;
    case 132: /* MakerBot's homing ends by recalling the place of home */
        home(printer, &words);
        break;
    case 135: /* MakerBot's change of tool */
        if (words_give(&words, 'T'))
            select_tool(printer, words_value(&words, 'T'));
        break;
    case 200:
        set_volumetric(printer, &words);
        break;
    case 221:
        set_flow(printer, &words);
        break;
    case 568: /* RepRapFirmware's temperatures */
        set_state(printer, STATE_COLD, false);
        break;
    case 701: /* loading and unloading filament */
    case 702:
        printer->is_primed = false;
        break;
    default:
        break;
    }
}

/* ---- Klipper's commands, such as RESTORE_GCODE_STATE NAME=pause MOVE=1 ---- */

/* The value after " KEY=", or "" if there is none. */
static Quote parameter(const char *line, const char *key) {
    Quote value = {0};
    for (const char *space = strchr(line, ' '); space; space = strchr(space + 1, ' ')) {
        if (text_loosely_starts_with(space + 1, key)) {
            const char *start = space + 1 + strlen(key);
            snprintf(value.text, sizeof value.text, "%.*s", (int)strcspn(start, " "), start);
        }
    }
    return value;
}

static void restore_state(Interpreter *interpreter, const char *line) {
    Printer *printer = &interpreter->printer;
    const SavedState *state = saved_state(interpreter, parameter(line, "NAME=").text);
    if (!state)
        return;
    restore_feeder(interpreter, state, FIRMWARE_KLIPPER);
    printer->modes.shift = state->modes.shift;
    use_flow(printer, state->modes.flow);
    if (gcode_list_sum(parameter(line, "MOVE=").text) > 0)
        go_back_to(printer, state);
}

/* Any macro may, but not those of Klipper's own commands that slicers and pauses put all through a print. */
static bool may_heat(const char *line) {
    static const char *const starts[] = {"EXCLUDE_OBJECT",       "SET_VELOCITY_LIMIT", "SET_PRESSURE_ADVANCE",
                                         "SET_PRINT_STATS_INFO", "SET_FAN_SPEED",      "PAUSE"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        if (text_loosely_starts_with(line, starts[i]))
            return false;
    }
    return *line != '\0';
}

static void obey_named(Interpreter *interpreter, const char *line) {
    Printer *printer = &interpreter->printer;
    if (text_loosely_starts_with(line, "SAVE_GCODE_STATE")) {
        save_state(interpreter, parameter(line, "NAME=").text);
    } else if (text_loosely_starts_with(line, "RESTORE_GCODE_STATE")) {
        restore_state(interpreter, line);
    } else if (text_loosely_starts_with(line, "ACTIVATE_EXTRUDER")) {
        const Quote name =
            parameter(line, "EXTRUDER=extruder"); /* which a number follows, but for the first */
        select_tool(printer, gcode_list_sum(name.text));
    } else if (text_loosely_equals(line, "CANCEL_PRINT")) {
        set_state(printer, STATE_HALTED, true);
    } else if (text_loosely_starts_with(line, "SET_GCODE_OFFSET") ||
               text_loosely_starts_with(line, "SET_EXTRUDER_ROTATION_DISTANCE")) {
        set_state(printer, STATE_RECALIBRATED, true);
    } else if (text_loosely_equals(line, "TURN_OFF_HEATERS")) {
        set_state(printer, STATE_COLD, true);
    } else if (text_loosely_starts_with(line, "SET_HEATER_TEMPERATURE")) {
        const Quote heater = parameter(line, "HEATER=");
        if (text_loosely_starts_with(heater.text, "extruder"))
            set_temperature(printer, gcode_list_sum(parameter(line, "TARGET=").text),
                            printer->tool > 0 || !text_loosely_equals(heater.text, "extruder"));
    } else if (may_heat(line)) {
        set_state(printer, STATE_COLD, false);
    }
}

bool interpreter_obey(Interpreter *interpreter, const char *line, Error *error) {
    char letter = 0;
    int code = 0;
    const char *rest = line;
    bool is_coded = gcode_command(&rest, &letter, &code);
    if (is_coded && letter == 'N') { /* that was the line's number */
        line = text_skip_spaces(rest);
        is_coded = gcode_command(&rest, &letter, &code);
    }
    interpreter->printer.text = line;
    if (!is_coded)
        obey_named(interpreter, line);
    else if (letter == 'G')
        return obey_g(interpreter, code, rest, error);
    else if (letter == 'M')
        obey_m(interpreter, code, rest);
    else if (letter == 'T')
        select_tool(&interpreter->printer, code);
    return true;
}

/* A command that only one firmware has picks that among those which the file may be meant for. If it is not
 * among them, the file contradicts itself, and may be for either. */
void interpreter_finish(Interpreter *interpreter) {
    Toolpaths *toolpaths = interpreter->printer.remarks.toolpaths;
    printer_end_bead(&interpreter->printer);
    if (interpreter->printer.has_m200)
        toolpaths->is_volumetric = false;
    if (!toolpaths->firmwares)
        toolpaths->firmwares = ONLY(FIRMWARE_COUNT) - 1;
    if (toolpaths->firmwares & interpreter->own_commands)
        toolpaths->firmwares &= interpreter->own_commands;
    else
        toolpaths->firmwares |= interpreter->own_commands;
}
