/* A Cura project: the user's own Cura/ folder, with the maze's settings among their changes to it. */
#include <string.h>

#include "base/number.h"
#include "recipe/complaints.h"
#include "slicers/bed.h"
#include "slicers/cura/cura.h"
#include "slicers/surroundings.h"

#define WHOLE(number) (number_text(number, 0).text)

/* A real project has some ten parts and 40 kB for each extruder, and one definition of 1 MB. */
enum {
    MAX_PARTS = 400,
    MAX_FOLDER_MB = 32
};

/* ---- Reading ---- */

static bool recognises(const ProjectFile *file) {
    for (int i = 0; file->archive && i < zip_reader_count(file->archive); i++)
        if (cura_workspace_wants(zip_reader_name(file->archive, i)))
            return true;
    return false;
}

static bool read_folder(ZipReader *archive, CuraWorkspace *workspace, Error *error) {
    size_t room = (size_t)MAX_FOLDER_MB << 20;
    for (int i = 0; i < zip_reader_count(archive); i++) {
        const char *name = zip_reader_name(archive, i);
        if (!cura_workspace_wants(name))
            continue;
        Buffer contents = {0};
        bool done = zip_reader_read_start(archive, i, room + 1, &contents, error);
        if (done && (contents.size > room || workspace->parts.count == MAX_PARTS))
            done = fail(error, "its Cura settings pass the limit of %d files or %d MB", MAX_PARTS,
                        MAX_FOLDER_MB);
        if (!done) {
            buffer_free(&contents);
            return false;
        }
        room -= contents.size;
        if (!cura_workspace_add(workspace, name, &contents, error))
            return false;
    }
    return true;
}

static bool read_project(ProjectFile *file, Project *project, Error *error) {
    CuraWorkspace *workspace = NEW(CuraWorkspace, 1);
    project->settings = workspace;
    if (!read_folder(file->archive, workspace, error))
        return false;
    cura_forget_private(workspace);
    return cura_describe_printer(workspace, project, error);
}

/* ---- Single settings. Extruders are counted from 0, as Cura does. ---- */

static SettingValue get(const Project *project, const char *key) {
    const CuraWorkspace *workspace = project->settings;
    const char *text = NULL;
    if (cura_is_per_extruder(workspace, key))
        text = cura_setting(workspace, cura_extruder_stack(workspace, project->build_extruder - 1), key);
    if (!text)
        text = cura_setting(workspace, cura_printer_stack(workspace), key);
    return cura_plain_value(text);
}

static void set_in_stack(const Project *project, const json_t *stack, const char *key, const char *value) {
    cura_config_set(cura_user_changes(project->settings, stack), "values", key, value);
}

static void set(Project *project, const char *key, const char *value) {
    const CuraWorkspace *workspace = project->settings;
    if (!cura_is_per_extruder(workspace, key)) {
        set_in_stack(project, cura_printer_stack(workspace), key, value);
        return;
    }
    for (int i = 0; i < project->extruders; i++)
        set_in_stack(project, cura_extruder_stack(workspace, i), key, value);
}

/* ---- The maze's settings ---- */

static void enable(const Project *project, int position, Warnings *warnings) {
    json_t *extruder = cura_extruder_stack(project->settings, position);
    if (cura_extruder_is_enabled(extruder))
        return;
    cura_config_set(extruder, "metadata", "enabled", "True");
    warn(warnings, "extruder %d was disabled in the project, and this print needs it; it is now enabled",
         position + 1);
}

/* Cura prints one of a skirt, a brim and a raft. A formula that may give either of the last two counts too.
 */
static bool has_adhesion(const Project *project, const char *type) {
    const CuraWorkspace *workspace = project->settings;
    const char *text = cura_setting(workspace, cura_printer_stack(workspace), "adhesion_type");
    return text && strstr(text, type);
}

static bool keeps_users_adhesion(const Project *project) {
    return has_adhesion(project, "brim") || has_adhesion(project, "raft");
}

static const char *our_adhesion(const Plate *plate) {
    return plate->print.skirt ? "skirt" : "none";
}

static void set_adhesion(Project *project, const Plate *plate, Warnings *warnings) {
    if (!keeps_users_adhesion(project))
        project_set(project, "adhesion_type", our_adhesion(plate));
    else if (plate->print.skirt && !recipe_has_default(&plate->recipe, "skirt"))
        warn_about_option(warnings, &plate->recipe, "skirt", NULL,
                          "Cura prints no skirt beside the brim or the raft of %.400s", project->name);
    if (plate->print.skirt)
        project_set(project, "skirt_line_count", WHOLE(plate->print.skirt));

    /* It must come from an extruder that this print uses. */
    const int own = project_length(project, "adhesion_extruder_nr", -1000) / 1000 + 1;
    const bool is_used = own > 0 && (own == project->build_extruder || own == plate_second_extruder(plate));
    if (project->extruders > 1 && !is_used)
        project_set(project, "adhesion_extruder_nr", WHOLE(project->build_extruder - 1));
}

static void set_print_settings(Project *project, const Plate *plate, Warnings *warnings) {
    const PrintSettings *print = &plate->print;
    const int build = project->build_extruder - 1;
    enable(project, build, warnings);
    project_set(project, "layer_height", MM(print->layer_height));
    project_set(project, "adaptive_layer_height_enabled", "False");
    set_in_stack(project, cura_extruder_stack(project->settings, build), "infill_sparse_density",
                 WHOLE(print->infill));
    settings_add(&project->changes, "infill_sparse_density", "%d", print->infill);
    set_adhesion(project, plate, warnings);
    if (plate_has_support_body(plate)) {
        enable(project, print->pva_extruder - 1, warnings);
        project_set(project, "support_extruder_nr", WHOLE(print->pva_extruder - 1));
    }
}

/* The keys name its front right corner. Unless the user has set them, Cura finds it a place. */
static Tower prime_tower(const Project *project, const Plate *plate) {
    enum {
        USUAL_SIZE = 20000,
        UNSET = -1000000
    };
    Tower tower = {.x_key = "prime_tower_position_x", .y_key = "prime_tower_position_y"};
    const Point2 named = {project_length(project, tower.x_key, UNSET),
                          project_length(project, tower.y_key, UNSET)};
    if (!plate_second_extruder(plate) || project_has(project, "prime_tower_enable", "False"))
        return (Tower){0};
    if (named.x == UNSET || named.y == UNSET)
        return (Tower){.is_unplaced = true};
    const bool is_centred = project_has(project, "machine_center_is_zero", "True");
    const Point2 origin = is_centred ? project_middle(project) : (Point2){0, 0};
    tower.width = project_length(project, "prime_tower_size", USUAL_SIZE);
    tower.depth = tower.width;
    tower.key_offset = (Point2){tower.width - origin.x, -origin.y};
    tower.corner = (Point2){named.x - tower.key_offset.x, named.y - tower.key_offset.y};
    return tower;
}

/* Cura will not slice a part that is nearer to the bed's edge than any of these reaches. */
static Fringe fringe(const Project *project, const char *name, const char *key, const char *width_key,
                     int usual_width) {
    const int width = project_has(project, key, "True") ? project_length(project, width_key, usual_width) : 0;
    return (Fringe){.width = width, .name = name, .key = key, .off = "False"};
}

static int skirt_line_width(const Project *project) {
    return project_length(project, "skirt_brim_line_width", MAX(project->nozzle, 400)) * 5 / 4;
}

static Fringe adhesion(const Project *project, const Plate *plate) {
    Fringe fringe = {.key = "adhesion_type", .off = our_adhesion(plate)};
    if (has_adhesion(project, "raft")) {
        fringe.name = "raft";
        fringe.width = project_length(project, "raft_margin", 15000);
    } else if (has_adhesion(project, "brim")) {
        /* The count of its lines follows its width, unless the user has set that. */
        const int lines = CLAMP(project_length(project, "brim_line_count", 0) / 1000, 0, 100);
        const int width =
            lines ? lines * skirt_line_width(project) : project_length(project, "brim_width", 8000) * 5 / 4;
        fringe.name = "brim";
        fringe.width = width + project_length(project, "brim_gap", 0);
    }
    return fringe;
}

/* The usual values stand in for formulas. */
static Surroundings surroundings_of(const Project *project, const Plate *plate) {
    return (Surroundings){
        .tower = prime_tower(project, plate),
        .fringes = {adhesion(project, plate),
                    fringe(project, "draft shield", "draft_shield_enabled", "draft_shield_dist", 10000),
                    fringe(project, "ooze shield", "ooze_shield_enabled", "ooze_shield_dist", 2000),
                    fringe(project, "nozzle's detours", "travel_avoid_other_parts", "travel_avoid_distance",
                           1000)},
        .skirt = {.loops = keeps_users_adhesion(project) ? 0 : plate->print.skirt,
                  .gap = project_length(project, "skirt_gap", 10000),
                  .line_width = skirt_line_width(project),
                  .least_length = project_length(project, "skirt_brim_minimal_length", 250000),
                  .gap_key = "skirt_gap",
                  .key = "adhesion_type",
                  .off = "none"},
    };
}

static void adapt(Project *project, const Plate *plate, Warnings *warnings) {
    /* Cura keeps more free for a prime tower and prime blobs, by rules of each printer's. */
    const int sure_room = project->extruders > 1 ? 5000 : 1000;
    set_print_settings(project, plate, warnings);
    if (plate->print.colour_change && has_adhesion(project, "raft"))
        warn(warnings, "the raft lifts the floor, so find the first layer of the walls in Cura's preview");
    if (plate->layout.room_round_each < sure_room)
        warn(warnings,
             "this nearly fills the bed, and Cura keeps a border free; if it will not slice, make it "
             "smaller");
}

/* ---- Writing ---- */

static void add_parts(const Project *project, ZipWriter *package) {
    const CuraWorkspace *workspace = project->settings;
    for (int i = 0; i < workspace->parts.count; i++) {
        const CuraPart *part = &workspace->parts.at[i];
        Buffer text = {0};
        if (part->config)
            cura_config_write(part->config, &text);
        else
            buffer_add(&text, buffer_text(&part->text), part->text.size);
        zip_writer_add_part(package, part->name, &text);
    }
}

static void free_settings(void *settings) {
    cura_workspace_free(settings);
    free(settings);
}

static const char *const CONTENT_TYPES[] = {
    "cfg", "text/plain", "ini", "text/plain", "json", "application/json", "fdm_material", "text/xml", NULL};

const ProjectKind CURA_PROJECT = {
    .how_to_save = "File > Save Project",
    .extruder_noun = "extruder",
    .expects_centred_meshes = true,
    .recognises = recognises,
    .read = read_project,
    .free_settings = free_settings,
    .get = get,
    .surroundings = surroundings_of,
    .adapt = adapt,
    .set = set,
    .add_parts = add_parts,
    .content_types = CONTENT_TYPES,
};
