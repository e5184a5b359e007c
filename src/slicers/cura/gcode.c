/* Cura's G-code. It states no widths, heights or diameters. Only the flavours for Ultimaker's printers,
 * Griffin and Cheetah, name the printer and its materials. */
#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "slicers/cura/cura.h"

/* The PVA and BVOH among the materials that come with Cura 4.13. */
static const char *const SOLUBLE_GUIDS[] = {
    "86a89ceb-4159-47f6-ab97-e9953803d70f", /* Generic PVA */
    "fe15ed8a-33c3-4f57-a2a7-b4b78a38c3cb", /* Ultimaker PVA */
    "570022e7-e038-40f0-af85-98f204cc558d", /* Leapfrog PVA */
    "a4255da2-cb2a-4042-be49-4a83957a2f9a", /* Generic PVA, 1.75 mm */
    "923e604c-8432-4b09-96aa-9bbbd42207f4", /* Generic BVOH, 1.75 mm */
};

static void read_flavour(const char *rest, Remarks *remarks) {
    tag_flavour(text_loosely_equals(rest, "RepRap") ? "reprapfirmware" : rest, remarks);
    if (text_loosely_starts_with(rest, "Griffin") || text_loosely_starts_with(rest, "Cheetah"))
        tag_diameters("2.85", remarks);
    if (text_loosely_starts_with(rest, "UltiGCode") || strstr(rest, "Volumetric"))
        remarks->toolpaths->is_volumetric = true;
}

static void read_machine(const char *rest, Remarks *remarks) {
    static const struct {
        const char *name;
        double second_nozzle_x;
    } machines[] = {{"Ultimaker 3", 18}, {"Ultimaker S3", 22}, {"Ultimaker S5", 22}};
    Tool *second = &remarks->toolpaths->tools[1];
    for (int i = 0; i < COUNT_OF(machines); i++) {
        if (text_loosely_starts_with(rest, machines[i].name)) {
            second->offset.x = machines[i].second_nozzle_x;
            second->has_offset = true;
        }
    }
}

/* "1.MATERIAL.GUID:86a8..." and the like. */
static void read_extruder(const char *rest, Remarks *remarks) {
    static const char VOLUME[] = ".MATERIAL.VOLUME_USED:";
    static const char GUID[] = ".MATERIAL.GUID:";
    if (!text_is_digit(*rest))
        return;
    Tool *tool = &remarks->toolpaths->tools[*rest - '0'];
    const char *key = rest + 1;
    if (text_loosely_starts_with(key, VOLUME))
        remarks->toolpaths->estimates.filament_mm3 += gcode_list_sum(key + strlen(VOLUME));
    for (int i = 0; i < COUNT_OF(SOLUBLE_GUIDS) && text_loosely_starts_with(key, GUID); i++) {
        if (text_loosely_equals(key + strlen(GUID), SOLUBLE_GUIDS[i]))
            tool->is_soluble = true;
    }
}

static void add_volume(const char *rest, Remarks *remarks) {
    remarks->toolpaths->estimates.filament_mm3 += gcode_list_sum(rest);
}

/* "0.99m, 0.2m", or for a volumetric printer "2380mm3". */
static void read_filament(const char *rest, Remarks *remarks) {
    const double mm_per_metre = 1000;
    if (strstr(rest, "mm3"))
        add_volume(rest, remarks);
    else
        remarks->toolpaths->estimates.filament_mm = gcode_list_sum(rest) * mm_per_metre;
}

/* To Cura our body of PVA is a model like any other, so only its name tells it. */
static void read_mesh(const char *rest, Remarks *remarks) {
    remarks->in_support_body = text_loosely_ends_with(rest, SUPPORT_NAME_ENDING);
}

/* All that comes before the layers is the printer's start code. */
static void begin_start_code(const char *rest, Remarks *remarks) {
    (void)rest;
    remarks->role = BEAD_PRIMING;
}

static void begin_layer(const char *rest, Remarks *remarks) {
    const double number = gcode_list_sum(rest);
    remarks->layer = (int)CLAMP(number, 0, INT_MAX);
    if (remarks->role == BEAD_PRIMING)
        remarks->role = BEAD_MODEL;
}

#define SIGNATURE "Generated with Cura"

static const GcodeTag TAGS[] = {
    {"TYPE:", tag_role},
    {"MESH:", read_mesh},
    {SIGNATURE, begin_start_code},
    {"LAYER:", begin_layer},
    {"FLAVOR:", read_flavour},
    {"TARGET_MACHINE.NAME:", read_machine},
    {"EXTRUDER_TRAIN.", read_extruder},
    {"TIME:", tag_duration},
    {"PRINT.TIME:", tag_duration},
    {"Filament used:", read_filament},
    {"MATERIAL:", add_volume},
    {"MATERIAL2:", add_volume},
    {"End of Gcode", tag_ending},
    {0},
};

static const SettingNames SETTINGS = {
    .supports = "Generate Support (support_enable)",
    .closed_holes = "Remove All Holes (meshfix_union_all_remove_holes) and Mold (mold_enabled)",
    .expansion = "Horizontal Expansion (xy_offset, hole_xy_offset), Fuzzy Skin and Flow",
    .vase = "Spiralize Outer Contour (magic_spiralize)",
    .thin_walls = "Print Thin Walls (fill_outline_gaps)",
    .floor = "Top/Bottom Thickness (top_layers, bottom_layers)",
};

const GcodeDialect CURA_GCODE = {
    .title = "Cura",
    .signature = SIGNATURE,
    .tags = TAGS,
    .settings = &SETTINGS,
    .hides_offsets = true,
};
