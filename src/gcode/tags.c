/* Reading the values in a slicer's comments. One that cannot be read is passed over, as a printer would. */
#include <string.h>

#include "base/text.h"
#include "gcode/dialect.h"
#include "gcode/words.h"

/* The list from its next item on, or NULL after the last. */
static const char *next_item(const char *list) {
    const char *comma = strchr(list, ',');
    return comma ? comma + 1 : NULL;
}

double gcode_list_sum(const char *list) {
    double sum = 0;
    for (; list; list = next_item(list)) {
        double value = 0;
        if (gcode_number(&list, &value))
            sum += value;
    }
    return sum;
}

void tag_role(const char *rest, Remarks *remarks) {
    static const struct {
        const char *start;
        BeadRole role;
    } names[] = {{"support", BEAD_SUPPORT}, {"raft", BEAD_SUPPORT},     {"skirt", BEAD_SKIRT},
                 {"brim", BEAD_SKIRT},      {"wipe tower", BEAD_TOWER}, {"prime", BEAD_TOWER},
                 {"custom", BEAD_PRIMING}};
    static const char *const outer_walls[] = {"external perimeter", "outer wall", "wall-outer", "overhang"};
    remarks->is_inner = true;
    for (int i = 0; i < COUNT_OF(outer_walls); i++) {
        if (text_loosely_starts_with(text_skip_spaces(rest), outer_walls[i]))
            remarks->is_inner = false;
    }
    remarks->role = BEAD_MODEL;
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (text_loosely_starts_with(text_skip_spaces(rest), names[i].start))
            remarks->role = names[i].role;
    }
}

void tag_height(const char *rest, Remarks *remarks) {
    const double greatest = 5;
    double height = 0;
    if (gcode_number(&rest, &height) && height > 0 && height <= greatest)
        remarks->height = height;
}

void tag_width(const char *rest, Remarks *remarks) {
    const double greatest = 10;
    double width = 0;
    if (gcode_number(&rest, &width) && width > 0 && width <= greatest)
        remarks->width = width;
}

/* Some files have a summary at their start too. */
void tag_ending(const char *rest, Remarks *remarks) {
    (void)rest;
    if (remarks->toolpaths->beads.count > 0)
        remarks->toolpaths->ending = ENDING_SEEN;
}

/* Plain "Marlin" is also what the owners of Marlin 2 and of Klipper choose. */
void tag_flavour(const char *rest, Remarks *remarks) {
    static const struct {
        const char *name;
        unsigned firmwares;
    } flavours[] = {{"marlin", ONLY(FIRMWARE_MARLIN_2) | ONLY(FIRMWARE_KLIPPER)},
                    {"marlin2", ONLY(FIRMWARE_MARLIN_2)},
                    {"smoothie", ONLY(FIRMWARE_MARLIN_2)},
                    {"klipper", ONLY(FIRMWARE_KLIPPER)},
                    {"repetier", ONLY(FIRMWARE_KLIPPER)},
                    {"reprapfirmware", ONLY(FIRMWARE_REPRAP)}};
    for (int i = 0; i < COUNT_OF(flavours); i++) {
        if (text_loosely_equals(text_skip_spaces(rest), flavours[i].name))
            remarks->toolpaths->firmwares = flavours[i].firmwares;
    }
}

void tag_volumetric(const char *rest, Remarks *remarks) {
    remarks->toolpaths->is_volumetric = gcode_list_sum(rest) > 0;
}

void tag_diameters(const char *rest, Remarks *remarks) {
    for (int tool = 0; rest && tool < MAX_TOOLS; tool++, rest = next_item(rest)) {
        double diameter = 0;
        if (gcode_number(&rest, &diameter) && diameter > 0)
            remarks->toolpaths->tools[tool].diameter = diameter;
    }
}

void tag_soluble(const char *rest, Remarks *remarks) {
    for (int tool = 0; rest && tool < MAX_TOOLS; tool++, rest = next_item(rest))
        remarks->toolpaths->tools[tool].is_soluble = *text_skip_spaces(rest) == '1';
}

/* The first offset also stands for each filament that has none of its own, since they share the nozzle. */
void tag_offsets(const char *rest, Remarks *remarks) {
    const double greatest = 1000;
    Tool *tools = remarks->toolpaths->tools;
    int tool = 0;
    for (; rest && tool < MAX_TOOLS; tool++, rest = next_item(rest)) {
        Vector offset = {0};
        if (!gcode_number(&rest, &offset.x) || *rest != 'x')
            return;
        rest++;
        if (!gcode_number(&rest, &offset.y) || vector_length(offset) > greatest)
            return;
        tools[tool].offset = offset;
    }
    for (; tool < MAX_TOOLS; tool++)
        tools[tool].offset = tools[0].offset;
}

static double seconds_in(char unit) {
    switch (unit) {
    case 'd':
        return 24 * 60 * 60;
    case 'h':
        return 60 * 60;
    case 'm':
        return 60;
    default:
        return 1;
    }
}

void tag_duration(const char *rest, Remarks *remarks) {
    double seconds = 0;
    double count = 0;
    while (gcode_number(&rest, &count)) {
        seconds += count * seconds_in(*rest);
        if (*rest)
            rest++;
    }
    remarks->toolpaths->estimates.seconds = seconds;
}

void tag_filament_mm(const char *rest, Remarks *remarks) {
    remarks->toolpaths->estimates.filament_mm = gcode_list_sum(rest);
}

void tag_grams(const char *rest, Remarks *remarks) {
    remarks->toolpaths->estimates.grams = gcode_list_sum(rest);
}
