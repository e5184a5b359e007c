/* PrusaSlicer projects: the user's whole config, with the few settings changed that the maze needs. */
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "slicers/prusa/config.h"
#include "slicers/prusa/prusa.h"
#include "slicers/surroundings.h"

#define VERSION_3_PART "Metadata/PrusaSlicer3_project.json"

/* ---- Single settings ---- */

/* Of a list, the first value. For a key that the config lacks, the slicer takes its factory value. So it does
 * for the tower's place, which PrusaSlicer 2.9 leaves out of its configs but still reads from a project's. */
static SettingValue get(const Project *project, const char *key) {
    static const struct {
        const char *key, *value;
    } factory[] = {
        {"wipe_tower_x", "180"},        {"wipe_tower_y", "140"},       {"wipe_tower_width", "60"},
        {"wipe_tower_brim_width", "2"}, {"raft_expansion", "1.5"},     {"raft_first_layer_expansion", "3"},
        {"skirt_distance", "6"},        {"skirt_height", "1"},         {"max_print_height", "200"},
        {"first_layer_height", "0.35"}, {"color_change_gcode", "M600"}};
    const char *list = prusa_config_get(project->settings, key);
    for (int i = 0; i < COUNT_OF(factory) && !list; i++) {
        if (strcmp(key, factory[i].key) == 0)
            list = factory[i].value;
    }
    return list ? setting_next_value(&list) : (SettingValue){0};
}

static void set(Project *project, const char *key, const char *value) {
    prusa_config_set(project->settings, key, value);
}

/* ---- Reading ---- */

static bool has_part(const ProjectFile *file, const char *name) {
    return file->archive && zip_reader_find(file->archive, name) >= 0;
}

static bool recognises(const ProjectFile *file) {
    return !file->archive || has_part(file, PRUSA_CONFIG_PART) || has_part(file, VERSION_3_PART);
}

static bool read_bed(const PrusaConfig *config, Project *project, Error *error) {
    const char *shape = prusa_config_get(config, "bed_shape");
    if (!setting_read_corners(shape, &project->bed) || project->bed.count < 3)
        return fail(error,
                    "bed_shape = %.60s is not a list of corners like 0x0,250x0,250x210,0x210, with a point "
                    "for decimals",
                    shape);
    const char *height = prusa_config_get(config, "max_print_height");
    if (height && !number_read_stored(height, &project->height))
        return fail(error, "max_print_height = %.40s is not a plain number, with a point for decimals",
                    height);
    project->height = MAX(project_length(project, "max_print_height", 0), 0);
    project->first_layer_height = MAX(project_length(project, "first_layer_height", 0), 0);
    return true;
}

static bool read_extruders(const PrusaConfig *config, Project *project, Error *error) {
    const char *const all_nozzles = prusa_config_get(config, "nozzle_diameter");
    const char *nozzles = all_nozzles;
    const char *soluble_flags = prusa_config_get(config, "filament_soluble");
    do {
        int nozzle = 0;
        if (!number_read_stored(setting_next_value(&nozzles).text, &nozzle) || nozzle <= 0)
            return fail(error,
                        "nozzle_diameter = %.60s is not a list like 0.4,0.4; commas part the "
                        "extruders, so write decimals with a point",
                        all_nozzles);
        const bool is_soluble = soluble_flags && setting_next_value(&soluble_flags).text[0] == '1';
        if (project->extruders < MAX_EXTRUDERS) {
            project->soluble[project->extruders] = is_soluble;
            project->extruders++;
        }
    } while (*nozzles);
    project->nozzle = project_length(project, "nozzle_diameter", 0);
    return true;
}

/* A decimal comma hangs the slicer. Elsewhere commas part the values of extruders, but each of these is one
 * length that decides what is printed. */
static void mend_decimal_commas(PrusaConfig *config) {
    static const char *const keys[] = {"first_layer_height",
                                       "skirt_distance",
                                       "brim_width",
                                       "brim_separation",
                                       "xy_size_compensation",
                                       "elefant_foot_compensation",
                                       "z_offset"};
    for (int i = 0; i < config->count; i++) {
        const PrusaSetting *setting = &config->at[i];
        bool is_one_length = text_loosely_ends_with(setting->key, "extrusion_width");
        for (int key = 0; key < COUNT_OF(keys); key++)
            is_one_length |= text_loosely_equals(setting->key, keys[key]);
        char *comma = strchr(setting->value, ',');
        if (is_one_length && comma)
            *comma = '.';
    }
}

static bool read_project(ProjectFile *file, Project *project, Error *error) {
    PrusaConfig *config = NEW(PrusaConfig, 1);
    project->settings = config;
    if (has_part(file, VERSION_3_PART))
        return fail(error, "is a PrusaSlicer 3 project, and PrusaSlicer 3 takes no settings from our files; "
                           "go without it, and set the layer height and infill in the slicer");
    if (file->archive && !zip_reader_read(file->archive, zip_reader_find(file->archive, PRUSA_CONFIG_PART),
                                          &file->bytes, error))
        return false;
    if (!prusa_config_parse(&file->bytes, config, error))
        return false;
    mend_decimal_commas(config);
    return read_bed(config, project, error) && read_extruders(config, project, error);
}

/* ---- The maze's settings ---- */

/* A cone that steadies the tower stands on its middle, and may reach past its front and its back. */
static int tower_brim(const Project *project, const Plate *plate) {
    const double cone_degrees = CLAMP(project_length(project, "wipe_tower_cone_angle", 0) / 1000.0, 0, 90);
    const double cone_radius = plate_height(plate) * tan(cone_degrees / 2 * PI / 180);
    const int past_tower = (int)MAX(cone_radius - USUAL_TOWER_DEPTH / 2.0, 0);
    return project_length(project, "wipe_tower_brim_width", 0) + past_tower;
}

static Tower wipe_tower(const Project *project, const Plate *plate) {
    if (!plate_second_extruder(plate) || !project_has(project, "wipe_tower", "1"))
        return (Tower){0};
    return (Tower){
        .width = project_length(project, "wipe_tower_width", 0),
        .depth = USUAL_TOWER_DEPTH,
        .brim = tower_brim(project, plate),
        .corner = {project_length(project, "wipe_tower_x", 0), project_length(project, "wipe_tower_y", 0)},
        .degrees = project_length(project, "wipe_tower_rotation_angle", 0) / 1000.0,
        .inside_skirt = true,
        .x_key = "wipe_tower_x",
        .y_key = "wipe_tower_y",
        .turn_key = "wipe_tower_rotation_angle"};
}

static Fringe brim(const Project *project) {
    const int width = project_length(project, "brim_width", 0);
    if (width <= 0 || project_has(project, "brim_type", "no_brim") ||
        project_has(project, "brim_type", "inner_only"))
        return (Fringe){0};
    return (Fringe){width + project_length(project, "brim_separation", 0), "brim", "brim_width", "0",
                    .inside_skirt = true};
}

static bool has_raft(const Project *project) {
    return project_length(project, "raft_layers", 0) > 0;
}

/* The objects of a plate with a change of colour go without. */
static Fringe raft(const Project *project, const Plate *plate) {
    if (!has_raft(project) || plate->print.colour_change)
        return (Fringe){0};
    const int width = project_length(project, "raft_expansion", 0) +
                      project_length(project, "raft_first_layer_expansion", 0);
    return (Fringe){width, "raft", "raft_layers", "0", .inside_skirt = true};
}

static Fringe foot_of_supports(const Project *project, const Plate *plate) {
    if (!plate_has_overhangs(plate, OVERHANGS_SOLUBLE) && !plate_has_overhangs(plate, OVERHANGS_SLICER))
        return (Fringe){0};
    return (Fringe){project_length(project, "raft_first_layer_expansion", 0), "first layer of the supports",
                    "raft_first_layer_expansion", "0", .inside_skirt = true};
}

/* A line's width may be a percentage, or 0 for an automatic one. Neither is likely to pass twice the nozzle.
 */
static Skirt skirt(const Project *project, const Plate *plate) {
    enum {
        PATH_PER_FILAMENT = 30 /* for a first layer of 0.42 x 0.2 mm, from 1.75 mm filament */
    };
    const int line_width = project_length(project, "first_layer_extrusion_width", 0);
    return (Skirt){.loops = plate->print.skirt,
                   .gap = project_length(project, "skirt_distance", 0),
                   .line_width = line_width > 0 ? line_width : 2 * project->nozzle,
                   .least_length = PATH_PER_FILAMENT * project_length(project, "min_skirt_length", 0),
                   .gap_key = "skirt_distance",
                   .key = "skirts",
                   .off = "0"};
}

static Surroundings surroundings_of(const Project *project, const Plate *plate) {
    return (Surroundings){wipe_tower(project, plate),
                          {brim(project), raft(project, plate), foot_of_supports(project, plate)},
                          skirt(project, plate)};
}

static void adapt(Project *project, const Plate *plate, Warnings *warnings) {
    const Settings settings = prusa_print_settings(plate, plate->objects.at[0].part);
    for (int i = 0; i < settings.count; i++)
        project_set(project, settings.at[i].key, settings.at[i].value.text);
    project_set(project, "skirts", number_text(plate->print.skirt, 0).text);
    if (plate->print.skirt && project_length(project, "skirt_height", 0) == 0)
        project_set(project, "skirt_height", "1");
    if (plate->print.colour_change && has_raft(project))
        warn_of_correction((Correction){"raft_layers", "0",
                                        "a raft would lift the floor past the change of colour",
                                        "leave it out"},
                           warnings);
    if (plate->print.colour_change && project_has(project, "color_change_gcode", ""))
        warn(warnings,
             "%.400s has no Color Change G-code, so the colour will not change; set it under Printer "
             "Settings > Custom G-code, to M600 for most printers",
             project->name);
}

/* ---- Writing ---- */

static void add_parts(const Project *project, ZipWriter *package) {
    Buffer text = {0};
    prusa_config_write(project->settings, &text);
    zip_writer_add_part(package, PRUSA_CONFIG_PART, &text);
}

static void free_settings(void *config) {
    prusa_config_free(config);
    free(config);
}

const ProjectKind PRUSA_PROJECT = {
    .how_to_save = "File > Export > Export Config, or File > Save Project",
    .extruder_noun = "extruder",
    .refuses_layers_above_nozzle = true,
    .recognises = recognises,
    .read = read_project,
    .free_settings = free_settings,
    .get = get,
    .surroundings = surroundings_of,
    .adapt = adapt,
    .set = set,
    .add_parts = add_parts,
};
