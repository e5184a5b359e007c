/* The settings of OrcaSlicer and Bambu Studio for one object, which they read whoever wrote the file. A
 * partial Metadata/project_settings.config would replace the user's presets with factory values, so a plain
 * 3MF never has one. */
#include "slicers/orca/orca.h"

#include "base/number.h"
#include "slicers/hazards.h"

/* Either slicer drops a key that only the other knows. */
static const Hazard HAZARDS[] = {
    {"slicing_mode", NEVER_WANTED, "regular"},
    {"slice_closing_radius", NEVER_WANTED, "0.049"},
    {"fuzzy_skin", NEVER_WANTED, "none"},
    {"make_overhang_printable", NEVER_WANTED, "0"},
    {"enforce_support_layers", NEVER_WANTED, "0"},
    {"top_shell_layers", SHELL_LAYERS},
    {"bottom_shell_layers", SHELL_LAYERS},
    {"wall_loops", SHELL_WALLS},
    {"xy_contour_compensation", WALL_SHIFT, "0"},
    {"xy_hole_compensation", HOLE_SHIFT, "0"},
    {"resolution", WALL_SHIFT, "0.012", .of_whole_plate = true},
    {"line_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"inner_wall_line_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"outer_wall_line_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"sparse_infill_line_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"internal_solid_infill_line_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"top_surface_line_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"top_surface_density", MODE, "100%", .harm = "a sparse top surface would leave the floor open"},
    {"bottom_surface_density", MODE, "100%",
     .harm = "a sparse bottom surface would leave the underside open"},
    {"spiral_mode", MODE, "0", .of_whole_plate = true, .harm = "vase mode would print only the rim"},
    /* Again, because importing only the geometry wipes an object's own. */
    {"slicing_mode", MODE, "regular", .of_whole_plate = true,
     .harm = "a special slicing mode could fill the channels"},
    {"print_sequence", ONE_PART_AT_A_TIME, "by layer", .of_whole_plate = true,
     .harm = "printing one part at a time would not suit this plate"},
    {0},
};

static void add_pva(Settings *settings, int filament) {
    settings_add(settings, "support_filament", "%d", filament);
    settings_add(settings, "support_interface_filament", "%d", filament);
    settings_add(settings, "support_style", "snug");
    settings_add(settings, "support_threshold_angle", "45");
    settings_add(settings, "support_top_z_distance", "0");
    settings_add(settings, "support_bottom_z_distance", "0");
    settings_add(settings, "support_object_xy_distance", "0");
    settings_add(settings, "support_interface_top_layers", "2");
    settings_add(settings, "support_interface_spacing", "0.2");
    settings_add(settings, "support_on_build_plate_only", "0");
    settings_add(settings, "support_critical_regions_only", "0");
    settings_add(settings, "bridge_no_support", "0");
    settings_add(settings, "support_type", "normal(auto)");
}

/* A file for another slicer names no filament here but the first, since nothing says that this slicer has
 * them. So it has no PVA here either, for which other filament would be sealed into the maze. */
static bool is_for_this_slicer(const Plate *plate) {
    return plate->print.slicer == &ORCA_SLICER || plate->print.slicer == &BAMBU_SLICER;
}

Settings orca_print_settings(const Plate *plate, const Part *part) {
    const PrintSettings *print = &plate->print;
    const bool has_pva = part->overhangs == OVERHANGS_SOLUBLE && is_for_this_slicer(plate);
    Settings settings = {0};
    settings_add(&settings, "layer_height", "%s", MM(print->layer_height));
    settings_add(&settings, "sparse_infill_density", "%d%%", print->infill);
    if (print->infill == 100) /* most other patterns are an error when solid */
        settings_add(&settings, "sparse_infill_pattern", "zig-zag");
    settings_add(&settings, "enable_support", "%d", has_pva || part->overhangs == OVERHANGS_SLICER);
    if (has_pva)
        add_pva(&settings, print->pva_extruder);
    return settings;
}

Settings orca_object_settings(const Plate *plate, const Part *part) {
    Settings settings = orca_print_settings(plate, part);
    settings_add(&settings, "extruder", "%d", is_for_this_slicer(plate) ? plate_build_extruder(plate) : 1);
    hazards_add_overrides(&ORCA_SLICER, plate, &settings);
    return settings;
}

static void write_settings(Xml *xml, const char *name, const Settings *settings) {
    xml_element(xml, "metadata", ATTRIBUTES("key", "name", "value", name), NULL);
    for (int i = 0; i < settings->count; i++)
        xml_element(xml, "metadata",
                    ATTRIBUTES("key", settings->at[i].key, "value", settings->at[i].value.text), NULL);
}

/* A part's id is that of its mesh. It takes over `name`. */
static void write_part(Xml *xml, int mesh_id, char *name, const char *subtype) {
    xml_open(xml, "part", ATTRIBUTES("id", number_text(mesh_id, 0).text, "subtype", subtype));
    write_settings(xml, name, &(Settings){0});
    xml_close(xml);
    free(name);
}

static void write_object(const Plate *plate, const FileObject *object, Xml *xml) {
    const Part *part = object->part;
    const Settings of_object = orca_object_settings(plate, part);
    xml_open(xml, "object", ATTRIBUTES("id", number_text(object->item_id, 0).text));
    write_settings(xml, part->name, &of_object);
    write_part(xml, object->mesh_id, file_object_name_with_recipe(object), "normal_part");
    if (object->support_id) /* another slicer's PVA, which must not be printed here */
        write_part(xml, object->support_id, format_string("%s" SUPPORT_NAME_ENDING, part->name),
                   "support_blocker");
    xml_close(xml);
}

/* A range overrules what the user sets for the object, so only a file that is meant for these slicers has
 * any. */
static void add_parts(const Plate *plate, const FileObjects *objects, ZipWriter *package) {
    Buffer text = {0};
    Xml *xml = xml_begin(&text);
    xml_open(xml, "config", NULL);
    for (int i = 0; i < objects->count; i++)
        write_object(plate, &objects->at[i], xml);
    xml_end(xml);
    zip_writer_add_part(package, ORCA_OBJECTS_PART, &text);
    if (is_for_this_slicer(plate))
        orca_add_ranges(plate, objects, package);
}

#define COLOUR_CHANGE_ADVICE                                                                                 \
    "slice, right-click the slider at that layer, and choose Add Pause or Change Filament"
#define PVA_ADVICE                                                                                           \
    "open the file as a project: \"Import geometry only\" drops its settings, and the PVA with them"
#define SUPPORT_PAINT "paint_supports=\"4\""

const Slicer ORCA_SLICER = {
    .name = "orca",
    .title = "OrcaSlicer",
    .short_title = "Orca",
    .sets_layer_height = true,
    .colour_change_advice = COLOUR_CHANGE_ADVICE,
    .colours_by_filament = true,
    .support_paint = SUPPORT_PAINT,
    .hazards = HAZARDS,
    .pva_advice = PVA_ADVICE,
    .forbidden_word = "PrusaSlicer", /* it sends the file to another loader, which drops our settings */
    .add_parts = add_parts,
    .mark_saved = orca_mark_saved,
    .gcode = &ORCA_GCODE,
    .project = &ORCA_PROJECT,
    .installation = &ORCA_INSTALLATION,
};

/* The row above writes and reads the parts for both. */
const Slicer BAMBU_SLICER = {
    .name = "bambu",
    .title = "Bambu Studio",
    .short_title = "Bambu",
    .sets_layer_height = true,
    .colour_change_advice = COLOUR_CHANGE_ADVICE,
    .colours_by_filament = true,
    .needs_every_filament = true,
    .support_paint = SUPPORT_PAINT,
    .hazards = HAZARDS,
    .pva_advice = PVA_ADVICE,
    .gcode = &BAMBU_GCODE,
    .project = &BAMBU_PROJECT,
    .installation = &BAMBU_INSTALLATION,
};
