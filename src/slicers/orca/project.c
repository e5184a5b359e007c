/* The projects of OrcaSlicer and Bambu Studio. Their settings are one JSON object of strings, and of lists of
 * strings for the filaments, the nozzles or the plates. Bambu Studio takes them only from its own files, so
 * for it they are read and not written. */
#include <string.h>

#include "base/json.h"
#include "base/number.h"
#include "base/text.h"
#include "base/text_file.h"
#include "slicers/orca/orca.h"
#include "slicers/surroundings.h"

#define SETTINGS_PART "Metadata/project_settings.config"
#define CHANGED_KEYS "different_settings_to_system"
#define HOW_TO_SAVE "File > Save Project As"

/* ---- Single settings ---- */

/* "" if there is none. A lone string counts as a list of one. */
static const char *item_of(const json_t *settings, const char *key, size_t index) {
    const json_t *value = json_object_get(settings, key);
    if (json_is_array(value))
        value = json_array_get(value, index);
    return json_is_string(value) ? json_string_value(value) : "";
}

static SettingValue get(const Project *project, const char *key) {
    const char *text = item_of(project->settings, key, 0);
    return setting_value(text, strlen(text));
}

/* A value that is not listed as changed goes back to that of the maker's preset. There is a list for the
 * process, one for each filament and one for the printer, each with semicolons between its keys. */
static void list_as_changed(const Project *project, const char *key) {
    json_t *settings = project->settings;
    if (!json_is_array(json_object_get(settings, CHANGED_KEYS)))
        json_object_set_new(settings, CHANGED_KEYS, json_array());
    json_t *lists = json_object_get(settings, CHANGED_KEYS);
    const size_t presets = json_array_size(json_object_get(settings, "filament_settings_id")) + 2;
    while (json_array_size(lists) < presets)
        json_array_append_new(lists, json_string(""));

    const char *of_process = item_of(settings, CHANGED_KEYS, 0);
    char *framed_list = format_string(";%s;", of_process);
    char *framed_key = format_string(";%s;", key);
    if (!strstr(framed_list, framed_key))
        json_array_set_new(lists, 0, json_sprintf("%s%s%s", of_process, *of_process ? ";" : "", key));
    free(framed_key);
    free(framed_list);
}

/* Of a list, the first value. The tower's place belongs to the first plate, and to no preset. */
static void set(Project *project, const char *key, const char *value) {
    json_t *settings = project->settings;
    json_t *old = json_object_get(settings, key);
    if (strcmp(item_of(settings, key, 0), value) == 0)
        return;
    if (json_array_size(old) > 0)
        json_array_set_new(old, 0, json_string(value));
    else
        json_object_set_new(settings, key, json_string(value));
    if (!text_loosely_equals(key, "wipe_tower_x") && !text_loosely_equals(key, "wipe_tower_y"))
        list_as_changed(project, key);
}

/* ---- Reading ---- */

static int settings_entry(const ProjectFile *file) {
    return file->archive ? zip_reader_find(file->archive, SETTINGS_PART) : -1;
}

/* NULL on failure. */
static json_t *read_settings(const ProjectFile *file, Error *error) {
    enum {
        MAX_MB = 8 /* a hundred times a real one */
    };
    const size_t limit = (size_t)MAX_MB << 20;
    Buffer text = {0};
    json_t *settings = NULL;
    bool done = zip_reader_read_start(file->archive, settings_entry(file), limit + 1, &text, error);
    if (done && text.size > limit)
        done = fail(error, "its settings pass the limit of %d MB", MAX_MB);
    if (done && text_decode(&text, error))
        settings = json_parse(buffer_text(&text), error);
    buffer_free(&text);
    return settings;
}

/* OrcaSlicer signs its files "BambuStudio" too, but only it has these settings. */
static bool orca_recognises(const ProjectFile *file) {
    Error unused;
    json_t *settings = settings_entry(file) >= 0 ? read_settings(file, &unused) : NULL;
    const bool is_orcas =
        json_object_get(settings, "make_overhang_printable") || json_object_get(settings, "skirt_speed");
    json_decref(settings);
    return is_orcas;
}

static bool bambu_recognises(const ProjectFile *file) {
    return settings_entry(file) >= 0 && !orca_recognises(file);
}

static bool is_whole(const json_t *settings, Error *error) {
    static const char *const needed[] = {"printable_area",      "nozzle_diameter",   "layer_height",
                                         "printer_settings_id", "print_settings_id", "filament_settings_id",
                                         "filament_colour"};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        if (!json_object_get(settings, needed[i]))
            return fail(error, "has no %s, so it is not a whole project; use the slicer's " HOW_TO_SAVE,
                        needed[i]);
    }
    return true;
}

static bool read_corners(const json_t *settings, const char *key, Polyline *corners, Error *error) {
    const size_t count = MAX(json_array_size(json_object_get(settings, key)), 1);
    for (size_t i = 0; i < count; i++) {
        if (!setting_read_corners(item_of(settings, key, i), corners))
            return fail(error, "its %s has '%.40s', which is not a corner like 256x0", key,
                        item_of(settings, key, i));
    }
    return true;
}

/* A lone "0x0" stands for none. Where the corners come in fours, each four are an area. */
static bool read_excluded_areas(const json_t *settings, const char *key, Project *project, Error *error) {
    Polyline corners = {0};
    const bool done = read_corners(settings, key, &corners, error);
    const int per_area = corners.count % 4 == 0 ? 4 : corners.count;
    for (int first = 0; per_area >= 3 && first < corners.count; first += per_area) {
        Polyline area = {0};
        for (int i = first; i < first + per_area; i++)
            PUSH(area, corners.at[i]);
        PUSH(project->excluded, area);
    }
    free(corners.at);
    return done;
}

/* A printer with two nozzles lists the reach and the height of each. The slicer gives each filament a nozzle,
 * unless the user has. */
static bool read_nozzles(const json_t *settings, Project *project, Error *error) {
    const bool is_mapped_by_user = text_loosely_equals(item_of(settings, "filament_map_mode", 0), "Manual");
    const size_t count =
        MIN(json_array_size(json_object_get(settings, "extruder_printable_area")), MAX_EXTRUDERS);
    for (size_t i = 0; i < count; i++) {
        const char *area = item_of(settings, "extruder_printable_area", i);
        Polyline *reach = &project->nozzles[i].reach;
        if (!setting_read_corners(area, reach) || (reach->count > 0 && reach->count < 3))
            return fail(error, "its extruder_printable_area has '%.40s', which is not a list of corners",
                        area);
        int height = 0;
        if (number_read_stored(item_of(settings, "extruder_printable_height", i), &height) && height > 0)
            project->height = project->height ? MIN(project->height, height) : height;
    }
    for (size_t i = 0; i < MAX_EXTRUDERS && is_mapped_by_user; i++) {
        const long nozzle = strtol(item_of(settings, "filament_map", i), NULL, 10);
        if (nozzle >= 1 && nozzle <= (long)count)
            project->nozzle_of[i] = (int)nozzle;
    }
    return true;
}

static bool read_bed(const json_t *settings, Project *project, Error *error) {
    if (!read_corners(settings, "printable_area", &project->bed, error))
        return false;
    if (project->bed.count < 3)
        return fail(error, "its printable_area has fewer than three corners");
    project->height = MAX(project_length(project, "printable_height", 0), 0);
    project->first_layer_height = MAX(project_length(project, "initial_layer_print_height", 0), 0);
    project->nozzle = MAX(project_length(project, "nozzle_diameter", 0), 0);
    if (project_has(project, "enable_wrapping_detection", "1") &&
        !read_excluded_areas(settings, "wrapping_exclude_area", project, error))
        return false;
    return read_excluded_areas(settings, "bed_exclude_area", project, error) &&
           read_nozzles(settings, project, error);
}

/* One nozzle may take many filaments in turn. */
static void read_filaments(const json_t *settings, Project *project) {
    const size_t count = json_array_size(json_object_get(settings, "filament_settings_id"));
    project->extruders = (int)CLAMP(count, 1, MAX_EXTRUDERS);
    for (int i = 0; i < project->extruders; i++) {
        const char *type = item_of(settings, "filament_type", (size_t)i);
        project->soluble[i] = text_loosely_equals(item_of(settings, "filament_soluble", (size_t)i), "1") ||
                              text_loosely_starts_with(type, "PVA") || text_loosely_starts_with(type, "BVOH");
        project->unfit[i] = text_loosely_equals(item_of(settings, "filament_is_support", (size_t)i), "1");
    }
}

static void forget_private(json_t *settings) {
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe(settings, next, key, value) {
        if (setting_is_private(key))
            json_object_del(settings, key);
    }
}

static bool read_project(ProjectFile *file, Project *project, Error *error) {
    json_t *settings = read_settings(file, error);
    project->settings = settings;
    if (!settings || !is_whole(settings, error))
        return false;
    forget_private(settings);
    read_filaments(settings, project);
    return read_bed(settings, project, error);
}

static void free_settings(void *settings) {
    json_decref(settings);
}

/* ---- The maze's settings ---- */

/* For a key that the project lacks, the slicer takes its factory value. */
static Tower prime_tower(const Project *project, const Plate *plate) {
    if (!plate_second_extruder(plate) || !project_has(project, "enable_prime_tower", "1"))
        return (Tower){0};
    return (Tower){.width = project_length(project, "prime_tower_width", 60000),
                   .depth = USUAL_TOWER_DEPTH,
                   .brim = MAX(project_length(project, "prime_tower_brim_width", 3000), 0),
                   .corner = {project_length(project, "wipe_tower_x", 15000),
                              project_length(project, "wipe_tower_y", 220000)},
                   .degrees = project_length(project, "wipe_tower_rotation_angle", 0) / 1000.0,
                   .inside_skirt = true,
                   .x_key = "wipe_tower_x",
                   .y_key = "wipe_tower_y",
                   .turn_key = "wipe_tower_rotation_angle"};
}

static Fringe brim(const Project *project) {
    if (!project_has(project, "brim_type", "outer_only") &&
        !project_has(project, "brim_type", "outer_and_inner"))
        return (Fringe){0};
    const int width =
        project_length(project, "brim_width", 0) + project_length(project, "brim_object_gap", 0);
    return (Fringe){width, "brim", "brim_type", "no_brim", .inside_skirt = true};
}

static Fringe raft(const Project *project) {
    if (project_length(project, "raft_layers", 0) <= 0)
        return (Fringe){0};
    const int automatic = 2000; /* which -1 stands for */
    const int first_layer = project_length(project, "raft_first_layer_expansion", automatic);
    const int width =
        project_length(project, "raft_expansion", 1500) + (first_layer < 0 ? automatic : first_layer);
    return (Fringe){width, "raft", "raft_layers", "0", .inside_skirt = true};
}

/* A line's width may be a percentage, or 0 for an automatic one. Neither is likely to pass twice the nozzle.
 */
static Skirt skirt(const Project *project, const Plate *plate) {
    const int line_width = project_length(project, "initial_layer_line_width", 0);
    return (Skirt){.loops = project_is_written(project) ? plate->print.skirt : 0,
                   .gap = project_length(project, "skirt_distance", 2000),
                   .line_width = line_width > 0 ? line_width : 2 * project->nozzle,
                   .gap_key = "skirt_distance",
                   .key = "skirt_loops",
                   .off = "0"};
}

static Surroundings surroundings_of(const Project *project, const Plate *plate) {
    return (Surroundings){prime_tower(project, plate), {brim(project), raft(project)}, skirt(project, plate)};
}

static void adapt(Project *project, const Plate *plate, Warnings *warnings) {
    (void)warnings;
    const Settings settings = orca_print_settings(plate, plate->objects.at[0].part);
    for (int i = 0; i < settings.count; i++)
        project_set(project, settings.at[i].key, settings.at[i].value.text);
    project_set(project, "skirt_loops", number_text(plate->print.skirt, 0).text);
    if (plate->print.skirt && project_length(project, "skirt_height", 1) == 0)
        project_set(project, "skirt_height", "1");
}

/* ---- Writing ---- */

static void add_parts(const Project *project, ZipWriter *package) {
    Buffer text = {0};
    char *json = json_dumps(project->settings, JSON_INDENT(4));
    buffer_printf(&text, "%s\n", json);
    free(json);
    zip_writer_add_part(package, SETTINGS_PART, &text);
}

const ProjectKind ORCA_PROJECT = {
    .how_to_save = HOW_TO_SAVE,
    .extruder_noun = "filament",
    .refuses_layers_above_nozzle = true,
    .recognises = orca_recognises,
    .read = read_project,
    .free_settings = free_settings,
    .get = get,
    .surroundings = surroundings_of,
    .adapt = adapt,
    .set = set,
    .add_parts = add_parts,
};

const ProjectKind BAMBU_PROJECT = {
    .how_to_save = HOW_TO_SAVE,
    .extruder_noun = "filament",
    .refuses_layers_above_nozzle = true,
    .recognises = bambu_recognises,
    .read = read_project,
    .free_settings = free_settings,
    .get = get,
    .surroundings = surroundings_of,
};
