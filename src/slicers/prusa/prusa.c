/* PrusaSlicer's settings for one object. A partial Metadata/Slic3r_PE.config would replace the user's presets
 * with factory defaults, so in a plain 3MF that part is absent or empty. */
#include "slicers/prusa/prusa.h"

#include "base/number.h"
#include "slicers/hazards.h"

enum {
    USUAL_NOZZLE = 400,
    /* For that nozzle. PrusaSlicer refuses three times a nozzle's width, and its smallest is 0.25 mm. */
    WIDE_PERIMETER = 650,
    WIDE_INFILL = 720
};

static const Hazard HAZARDS[] = {
    {"slicing_mode", NEVER_WANTED, "regular"},
    {"slice_closing_radius", NEVER_WANTED, "0.049"},
    {"fuzzy_skin", NEVER_WANTED, "none"},
    {"support_material_enforce_layers", NEVER_WANTED, "0"},
    {"top_solid_layers", SHELL_LAYERS},
    {"bottom_solid_layers", SHELL_LAYERS},
    {"perimeters", SHELL_WALLS},
    {"xy_size_compensation", WALL_SHIFT, "0"},
    {"resolution", WALL_SHIFT, "0", .of_whole_plate = true},
    {"gcode_resolution", WALL_SHIFT, "0.0125", .of_whole_plate = true},
    {"extrusion_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"perimeter_extrusion_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"external_perimeter_extrusion_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"infill_extrusion_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"solid_infill_extrusion_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"top_infill_extrusion_width", LINE_WIDTH, "0", .of_whole_plate = true},
    {"spiral_vase", MODE, "0", .of_whole_plate = true, .harm = "vase mode would print only the rim"},
    {"complete_objects", ONE_PART_AT_A_TIME, "0", .of_whole_plate = true,
     .harm = "printing one part at a time would not suit this plate"},
    {0},
};

static void close_support_gaps(Settings *settings) {
    settings_add(settings, "support_material_contact_distance", "0");
    settings_add(settings, "support_material_bottom_contact_distance", "0");
}

static void add_pva(Settings *settings, int extruder) {
    settings_add(settings, "support_material_extruder", "%d", extruder);
    settings_add(settings, "support_material_interface_extruder", "%d", extruder);
    close_support_gaps(settings);
    settings_add(settings, "support_material_synchronize_layers", "1");
    settings_add(settings, "support_material_buildplate_only", "0");
    settings_add(settings, "dont_support_bridges", "0");
    /* With the usual gap at the sides, the lines of a sloping ceiling miss the PVA. Snug uses a third less.
     */
    settings_add(settings, "support_material_xy_spacing", "0");
    settings_add(settings, "support_material_style", "snug");
    settings_add(settings, "support_material_auto", "1");
    settings_add(settings, "support_material_threshold", "45");
    settings_add(settings, "support_material_interface_layers", "2");
    settings_add(settings, "support_material_interface_spacing", "0.2");
}

/* Infill and gap fill each take a retraction of their own in every pillar, while loops from its edge to its
 * middle take one in all. The classic generator prints a pillar's loops together, and with `thin_walls` off
 * it leaves no hollow among them. */
static void fill_with_perimeters(Settings *settings) {
    settings_add(settings, "perimeter_generator", "classic");
    settings_add(settings, "perimeters", "12");
    settings_add(settings, "gap_fill_enabled", "0");
    settings_add(settings, "thin_walls", "0");
}

/* Each thick place of a wall takes a loop, a scrap of infill and a piece of middle line, with a retraction
 * before each. Wider inner lines fill it in fewer pieces, and the lines on the surface keep their width. */
static void fill_with_wide_lines(Settings *settings, const Part *part, int infill) {
    settings_add(settings, "perimeter_extrusion_width", "%s", MM(WIDE_PERIMETER));
    /* A wall of 1.2 mm gets two lines, and no thin third. */
    settings_add(settings, "min_bead_width", "100%%");
    /* The wider perimeter backs a slope better than the slivers of solid infill that this would add. */
    settings_add(settings, "ensure_vertical_shell_thickness", "0");
    if (infill < 100)
        return;
    /* Skin and infill are alike here, so they need not be cut apart. */
    settings_add(settings, "solid_infill_every_layers", "1");
    if (!part->has_bridges) /* whose strands would lie as far apart */
        settings_add(settings, "solid_infill_extrusion_width", "%s", MM(WIDE_INFILL));
}

Settings prusa_print_settings(const Plate *plate, const Part *part) {
    const PrintSettings *print = &plate->print;
    Settings settings = {0};
    settings_add(&settings, "layer_height", "%s", MM(print->layer_height));
    settings_add(&settings, "fill_density", "%d%%", print->infill);
    if (print->infill == 100) /* most other patterns are an error when solid */
        settings_add(&settings, "fill_pattern", "rectilinear");
    settings_add(&settings, "support_material", "%d", part->overhangs != OVERHANGS_NONE);
    if (part->overhangs == OVERHANGS_SOLUBLE)
        add_pva(&settings, print->pva_extruder);
    if (part->overhangs == OVERHANGS_SLICER)
        settings_add(&settings, "support_material_auto", "1");
    return settings;
}

/* As far as anything tells. */
static bool has_usual_nozzle(const Plate *plate) {
    if (plate->project && plate->project->nozzle)
        return plate->project->nozzle == USUAL_NOZZLE;
    return plate->print.layer_height <= USUAL_NOZZLE;
}

/* All that is set on a part's object. */
static Settings object_settings(const Plate *plate, const Part *part) {
    Settings settings = prusa_print_settings(plate, part);
    const int extruder = plate_build_extruder(plate);
    if (extruder != 1 || part->overhangs == OVERHANGS_SOLUBLE)
        settings_add(&settings, "extruder", "%d", extruder);
    if (plate_has_overhangs(plate, OVERHANGS_SOLUBLE)) /* a wipe tower needs the same gaps on every object */
        close_support_gaps(&settings);
    if (plate->print.colour_change) /* a raft would lift the floor past the change */
        settings_add(&settings, "raft_layers", "0");
    hazards_add_overrides(&PRUSA_SLICER, plate, &settings);
    if (part->is_of_pillars && plate->print.infill == 100)
        fill_with_perimeters(&settings);
    if (part->is_ribbed && has_usual_nozzle(plate))
        fill_with_wide_lines(&settings, part, plate->print.infill);
    return settings;
}

/* Without this, PrusaSlicer applies an item's transform to the first volume only. */
static void write_model_metadata(const Plate *plate, Xml *xml) {
    (void)plate;
    xml_element(xml, "metadata", ATTRIBUTES("name", "slic3rpe:Version3mf"), "1");
}

static void write_setting(Xml *xml, const char *type, const char *key, const char *value) {
    xml_element(xml, "metadata", ATTRIBUTES("type", type, "key", key, "value", value), NULL);
}

static void write_object(const Plate *plate, const FileObject *object, Xml *xml) {
    const Part *part = object->part;
    const Settings settings = object_settings(plate, part);
    const int last_triangle = part->mesh.triangles.count - 1;
    xml_open(xml, "object", ATTRIBUTES("id", number_text(object->mesh_id, 0).text, "instances_count", "1"));
    write_setting(xml, "object", "name", part->name);
    for (int i = 0; i < settings.count; i++)
        write_setting(xml, "object", settings.at[i].key, settings.at[i].value.text);
    xml_open(xml, "volume", ATTRIBUTES("firstid", "0", "lastid", number_text(last_triangle, 0).text));
    char *volume_name = file_object_name_with_recipe(object);
    write_setting(xml, "volume", "name", volume_name);
    free(volume_name);
    write_setting(xml, "volume", "volume_type", "ModelPart");
    xml_close(xml);
    xml_close(xml);
}

static void add_object_settings(const Plate *plate, const FileObjects *objects, ZipWriter *package) {
    Buffer text = {0};
    Xml *xml = xml_begin(&text);
    xml_open(xml, "config", NULL);
    for (int i = 0; i < objects->count; i++)
        write_object(plate, &objects->at[i], xml);
    xml_end(xml);
    zip_writer_add_part(package, "Metadata/Slic3r_PE_model.config", &text);
}

/* The change comes before the first layer whose top reaches `print_z`. A layer is cut through its middle, so
 * half a layer above the floor that is the first layer of the walls, whatever the first layer's height. */
static void add_colour_change(const Plate *plate, ZipWriter *package) {
    const PrintSettings *print = &plate->print;
    const bool has_several_extruders = plate->project && plate->project->extruders > 1;
    const int print_z = print->colour_change + print->layer_height / 2 + 1;
    Buffer text = {0};
    Xml *xml = xml_begin(&text);
    xml_open(xml, "custom_gcodes_per_print_z", NULL);
    xml_element(xml, "code",
                ATTRIBUTES("print_z", MM(print_z), "type", "0", "extruder",
                           number_text(plate_build_extruder(plate), 0).text, "color", "#F2F2F2", "extra", "",
                           "gcode", "M600"),
                NULL);
    xml_element(xml, "mode", ATTRIBUTES("value", has_several_extruders ? "MultiAsSingle" : "SingleExtruder"),
                NULL);
    xml_end(xml);
    zip_writer_add_part(package, "Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml", &text);
}

/* PrusaSlicer's window reads a change of filament only from a file that it opens as a project, and 2.9 offers
 * that only for a file with a config. An empty config is enough, and leaves the user's presets alone. */
static void mark_as_project(ZipWriter *package) {
    zip_writer_begin_part(package, PRUSA_CONFIG_PART);
}

/* PrusaSlicer takes a group apart and drops its settings, so a file with support bodies is not for it. */
static void add_parts(const Plate *plate, const FileObjects *objects, ZipWriter *package) {
    if (plate_has_support_body(plate))
        return;
    add_object_settings(plate, objects, package);
    if (!plate->print.colour_change)
        return;
    add_colour_change(plate, package);
    if (!project_is_written(plate->project))
        mark_as_project(package);
}

const Slicer PRUSA_SLICER = {
    .name = "prusa",
    .title = "PrusaSlicer",
    .short_title = "Prusa",
    .sets_layer_height = true,
    .colour_change_advice =
        "the file holds the change (M600); answer \"Open as project\", or use File > Open Project",
    .takes_colour_change = true,
    .hazards = HAZARDS,
    .support_paint = "slic3rpe:custom_supports=\"4\"",
    .namespace_attribute = "xmlns:slic3rpe",
    .namespace_name = "http://schemas.slic3r.org/3mf/2017/06",
    .write_model_metadata = write_model_metadata,
    .add_parts = add_parts,
    .mark_saved = prusa_mark_saved,
    .gcode = &PRUSA_GCODE,
    .project = &PRUSA_PROJECT,
    .installation = &PRUSA_INSTALLATION,
};
