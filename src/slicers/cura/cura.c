/* Cura's settings for one object. Its layer height, skirt and support extruder are global, and out of reach.
 */
#include "slicers/cura/cura.h"

#include "base/number.h"
#include "slicers/hazards.h"

#define WRONG_MATERIAL "a fixed extruder for walls, skin or infill would print the PVA and the maze alike"

/* The plugin's print_settings.py repeats those of the whole plate. */
static const Hazard HAZARDS[] = {
    {"meshfix_union_all_remove_holes", NEVER_WANTED, "False"},
    {"magic_mesh_surface_mode", NEVER_WANTED, "normal"},
    {"magic_fuzzy_skin_enabled", NEVER_WANTED, "False"},
    {"mold_enabled", NEVER_WANTED, "False"},
    {"conical_overhang_enabled", NEVER_WANTED, "False"},
    {"gradual_infill_steps", NEVER_WANTED, "0"},
    {"top_layers", SHELL_LAYERS},
    {"bottom_layers", SHELL_LAYERS},
    {"initial_bottom_layers", SHELL_LAYERS},
    {"wall_line_count", SHELL_WALLS},
    {"top_bottom_thickness", SHELL_THICKNESS},
    {"top_thickness", SHELL_THICKNESS},
    {"bottom_thickness", SHELL_THICKNESS},
    {"wall_thickness", SHELL_THICKNESS},
    {"xy_offset", WALL_SHIFT, "0"},
    {"hole_xy_offset", HOLE_SHIFT, "0"},
    {"meshfix_maximum_deviation", WALL_SHIFT, "0.025"},
    {"magic_spiralize", MODE, "False", .of_whole_plate = true, .harm = "vase mode would print only the rim"},
    {"wireframe_enabled", MODE, "False", .of_whole_plate = true,
     .harm = "wire printing would print only a net"},
    {"interlocking_enable", MODE_WITH_PVA, "False", .of_whole_plate = true,
     .harm = "an interlocking structure would weave the PVA into the walls"},
    {"wall_extruder_nr", MODE_WITH_PVA, "-1", .of_whole_plate = true, .harm = WRONG_MATERIAL},
    {"wall_0_extruder_nr", MODE_WITH_PVA, "-1", .of_whole_plate = true, .harm = WRONG_MATERIAL},
    {"wall_x_extruder_nr", MODE_WITH_PVA, "-1", .of_whole_plate = true, .harm = WRONG_MATERIAL},
    {"top_bottom_extruder_nr", MODE_WITH_PVA, "-1", .of_whole_plate = true, .harm = WRONG_MATERIAL},
    {"roofing_extruder_nr", MODE_WITH_PVA, "-1", .of_whole_plate = true, .harm = WRONG_MATERIAL},
    {"flooring_extruder_nr", MODE_WITH_PVA, "-1", .of_whole_plate = true, .harm = WRONG_MATERIAL},
    {"infill_extruder_nr", MODE_WITH_PVA, "-1", .of_whole_plate = true, .harm = WRONG_MATERIAL},
    {"print_sequence", ONE_PART_AT_A_TIME, "all_at_once", .of_whole_plate = true,
     .harm = "printing one part at a time would not suit this plate"},
    {0},
};

static void write_settings(const Settings *settings, Xml *xml) {
    for (int i = 0; i < settings->count; i++) {
        char *name = format_string("cura:%s", settings->at[i].key);
        xml_element(xml, "metadata", ATTRIBUTES("name", name), settings->at[i].value.text);
        free(name);
    }
}

/* Between the two 0.4 mm lines of a 1 mm wall, Cura 4 fills a sliver, which takes a quarter of a tray's time.
 * Two slightly wider lines fill the wall alone. It is a formula, so that other nozzles keep their own width.
 */
static void fill_wall_with_two_lines(int wall, Xml *xml) {
    const NumberText half = number_text(wall / 2, 3);
    char *formula = format_string("=%s if wall_line_width < %s < 1.3 * wall_line_width else wall_line_width",
                                  half.text, half.text);
    xml_element(xml, "metadata", ATTRIBUTES("name", "cura:wall_line_width_0"), formula);
    free(formula);
}

static void write_mesh_metadata(const Plate *plate, const FileObject *object, Xml *xml) {
    const int extruder = plate_build_extruder(plate) - 1;
    Settings settings = {0};
    settings_add(&settings, "infill_sparse_density", "%d", plate->print.infill);
    if (plate->print.infill == 100) /* lightning and cross infill stay hollow at any density */
        settings_add(&settings, "infill_pattern", "lines");
    settings_add(&settings, "support_enable", "%s",
                 object->part->overhangs == OVERHANGS_SLICER ? "True" : "False");
    if (extruder != 0 || object->support_id)
        settings_add(&settings, "extruder_nr", "%d", extruder);
    hazards_add_overrides(&CURA_SLICER, plate, &settings);
    write_settings(&settings, xml);
    if (object->part->thin_wall)
        fill_wall_with_two_lines(object->part->thin_wall, xml);
}

/* A support mesh would follow the global support extruder, so the PVA is an ordinary mesh, made sparse.
 * Its top skin forms wherever the maze begins above it. */
static void write_support_metadata(const Plate *plate, const FileObject *object, Xml *xml) {
    (void)object;
    Settings settings = {0};
    hazards_add_overrides(&CURA_SLICER, plate, &settings);
    settings_add(&settings, "extruder_nr", "%d", plate->print.pva_extruder - 1);
    settings_add(&settings, "support_enable", "False");
    settings_add(&settings, "wall_line_count", "0");
    settings_add(&settings, "infill_sparse_density", "15");
    /* Water runs right through a gyroid, and 3 mm is a gap that the skin can bridge. */
    settings_add(&settings, "infill_pattern", "gyroid");
    settings_add(&settings, "infill_line_distance", "3");
    /* Either of these would line the whole maze with PVA. */
    settings_add(&settings, "zig_zaggify_infill", "False");
    settings_add(&settings, "skin_outline_count", "0");
    /* With the printer's own combing in this mesh, Debian's build of Cura 5.0 fails an assertion. */
    settings_add(&settings, "retraction_combing", "infill");
    settings_add(&settings, "top_layers", "2");
    settings_add(&settings, "bottom_layers", "0");
    settings_add(&settings, "initial_bottom_layers", "1");
    settings_add(&settings, "meshfix_union_all", "False");
    write_settings(&settings, xml);
}

const Slicer CURA_SLICER = {
    .name = "cura",
    .title = "Cura",
    .short_title = "Cura",
    .colour_change_advice = "add Filament Change at that layer, under Extensions > Post Processing",
    .hazards = HAZARDS,
    .namespace_attribute = "xmlns:cura",
    .namespace_name = "http://software.ultimaker.com/xml/cura/3mf/2015/10",
    .write_mesh_metadata = write_mesh_metadata,
    .write_support_metadata = write_support_metadata,
    .mark_saved = cura_mark_saved,
    .gcode = &CURA_GCODE,
    .project = &CURA_PROJECT,
    .installation = &CURA_INSTALLATION,
};
