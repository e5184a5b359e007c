#include "slicers/hazards.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/text.h"

enum {
    THOUSANDTHS = 1000, /* in which project_length() gives a count too */
    UNKNOWN = 1000000,

    /* A shell with less than this is open. */
    LEAST_LAYERS = 2,
    LEAST_WALLS = 1,
    LEAST_THICKNESS = 300,

    /* What it then gets. */
    GOOD_LAYERS = 4,
    GOOD_WALLS = 2,
    GOOD_THICKNESS = 800,

    LARGEST_CALIBRATION = 200,
};

static void add_shell(Settings *settings, const Hazard *hazard, int layer_height) {
    if (hazard->kind == SHELL_LAYERS)
        settings_add(settings, hazard->key, "%d",
                     MAX(GOOD_LAYERS, divide_rounding_up(GOOD_THICKNESS, layer_height)));
    else if (hazard->kind == SHELL_WALLS)
        settings_add(settings, hazard->key, "%d", GOOD_WALLS);
    else
        settings_add(settings, hazard->key, "%s", MM(GOOD_THICKNESS));
}

static bool is_sparse(const Plate *plate) {
    return plate->print.infill < 100;
}

void hazards_add_overrides(const Slicer *slicer, const Plate *plate, Settings *settings) {
    const bool is_its_project = plate->project && plate->project->slicer->hazards == slicer->hazards;
    const Project *project = is_its_project ? plate->project : NULL;
    const bool needs_shells = is_sparse(plate) && !project_is_written(project);
    for (const Hazard *hazard = slicer->hazards; hazard->key; hazard++) {
        if (hazard->kind == NEVER_WANTED)
            settings_add(settings, hazard->key, "%s", hazard->cure);
        if (needs_shells && (hazard->kind == SHELL_LAYERS || hazard->kind == SHELL_WALLS))
            add_shell(settings, hazard, plate->print.layer_height);
    }
    for (int i = 0; project && i < project->overrides.count; i++)
        settings_add(settings, project->overrides.at[i].key, "%s", project->overrides.at[i].value.text);
}

/* ---- In a project ---- */

typedef struct {
    Project *project;
    const Plate *plate;
    Warnings *warnings;
} Survey;

static SettingValue value_of(const Survey *survey, const Hazard *hazard) {
    return survey->project->slicer->project->get(survey->project, hazard->key);
}

static void cure(const Survey *survey, const Hazard *hazard, const char *reason, const char *deed) {
    const Correction correction = {hazard->key, hazard->cure, reason, deed};
    if (hazard->of_whole_plate) {
        project_correct(survey->project, correction, survey->warnings);
    } else {
        settings_add(&survey->project->overrides, hazard->key, "%s", hazard->cure);
        warn_of_correction(correction, survey->warnings);
    }
}

static void close_shell(const Survey *survey, const Hazard *hazard, int least) {
    if (project_length(survey->project, hazard->key, UNKNOWN) < least)
        add_shell(&survey->project->overrides, hazard, survey->plate->print.layer_height);
}

/* `growth` is how far each wall moves into the channel. */
static void keep_walls_in_place(const Survey *survey, const Hazard *hazard, int growth) {
    const Design *design = survey->plate->designs;
    const int clearance = design->recipe.clearance;
    const int lost_width = 2 * growth;
    const char *name = hazard->of_whole_plate ? "a slicing resolution" : "a horizontal size compensation";
    char *setting = format_string("%s of %s mm", name, value_of(survey, hazard).text);
    char *reason = format_string("%s would move the walls", setting);
    char *deed = format_string("set it to %s", hazard->cure);
    if (abs(growth) > LARGEST_CALIBRATION) {
        cure(survey, hazard, reason, deed);
    } else if (design_has_maze(design) && lost_width > clearance / 2) {
        Warning warning;
        error_set(
            &warning, STATUS_DONE,
            "%s takes %s mm of the ball's %s mm clearance; unless that is your printer's calibration, %s",
            setting, MM(lost_width), MM(clearance), deed);
        error_set_setting(&warning, hazard->key, value_of(survey, hazard).text);
        warnings_add(survey->warnings, &warning);
    }
    free(setting);
    free(reason);
    free(deed);
}

/* 0 stands for an automatic width. */
static void keep_lines_wide(const Survey *survey, const Hazard *hazard) {
    const int width = project_length(survey->project, hazard->key, 0);
    if (width > 0 && width <= survey->plate->print.layer_height)
        cure(survey, hazard, "a line no wider than a layer is high would stop the slice",
             "make its width automatic");
}

static void turn_off(const Survey *survey, const Hazard *hazard) {
    const SettingValue value = value_of(survey, hazard);
    if (value.text[0] && !text_loosely_equals(value.text, hazard->cure))
        cure(survey, hazard, hazard->harm, "turn it off");
}

static bool prints_all_at_once(const Plate *plate) {
    return plate->objects.count > 1 || plate->print.colour_change ||
           plate_has_overhangs(plate, OVERHANGS_SOLUBLE);
}

static void avert(const Survey *survey, const Hazard *hazard) {
    const Plate *plate = survey->plate;
    switch (hazard->kind) {
    case NEVER_WANTED:
        break;
    case SHELL_LAYERS:
        if (is_sparse(plate))
            close_shell(survey, hazard, LEAST_LAYERS * THOUSANDTHS);
        break;
    case SHELL_THICKNESS:
        if (is_sparse(plate))
            close_shell(survey, hazard, LEAST_THICKNESS);
        break;
    case SHELL_WALLS:
        close_shell(survey, hazard, LEAST_WALLS * THOUSANDTHS);
        break;
    case WALL_SHIFT:
        keep_walls_in_place(survey, hazard, project_length(survey->project, hazard->key, 0));
        break;
    case HOLE_SHIFT:
        keep_walls_in_place(survey, hazard, -project_length(survey->project, hazard->key, 0));
        break;
    case LINE_WIDTH:
        keep_lines_wide(survey, hazard);
        break;
    case MODE:
        turn_off(survey, hazard);
        break;
    case MODE_WITH_PVA:
        if (plate_has_overhangs(plate, OVERHANGS_SOLUBLE))
            turn_off(survey, hazard);
        break;
    case ONE_PART_AT_A_TIME:
        if (prints_all_at_once(plate))
            turn_off(survey, hazard);
        break;
    }
}

void hazards_avert(Project *project, const Plate *plate, Warnings *warnings) {
    const Survey survey = {project, plate, warnings};
    project->overrides = (Settings){0};
    for (const Hazard *hazard = project->slicer->hazards; hazard->key; hazard++)
        avert(&survey, hazard);
}
