#include "slicers/project.h"

#include "base/number.h"
#include "base/text.h"

/* ---- Extruders ---- */

/* The first extruder after that one which can print a part, or 0. Without a project any can but the PVA's. */
static int next_fit_extruder(const Plate *plate, int after) {
    static const Project any_printer = {.extruders = MAX_EXTRUDERS};
    const Project *project = plate->project ? plate->project : &any_printer;
    const int pva = plate_has_overhangs(plate, OVERHANGS_SOLUBLE) ? plate->print.pva_extruder : 0;
    for (int extruder = after + 1; extruder <= project->extruders; extruder++) {
        if (extruder != pva && !project->soluble[extruder - 1] && !project->unfit[extruder - 1])
            return extruder;
    }
    return 0;
}

int plate_build_extruder(const Plate *plate) {
    const int fit = next_fit_extruder(plate, 0);
    if (fit)
        return fit;
    return plate_has_overhangs(plate, OVERHANGS_SOLUBLE) && plate->print.pva_extruder == 1 ? 2 : 1;
}

int plate_second_colour_extruder(const Plate *plate) {
    if (!plate->print.colour_change || !plate->project || !plate->project->slicer->colours_by_filament)
        return 0;
    return next_fit_extruder(plate, plate_build_extruder(plate));
}

int plate_second_extruder(const Plate *plate) {
    if (plate_has_overhangs(plate, OVERHANGS_SOLUBLE))
        return plate->print.pva_extruder;
    return plate_second_colour_extruder(plate);
}

/* ---- Settings ---- */

bool project_is_written(const Project *project) {
    return project && project->slicer->project->add_parts;
}

bool project_has(const Project *project, const char *key, const char *value) {
    return text_loosely_equals(project->slicer->project->get(project, key).text, value);
}

int project_length(const Project *project, const char *key, int otherwise) {
    enum {
        LONGEST = 10000000 /* so that a few of them add up within an int */
    };
    int length = 0;
    if (!number_read_stored(project->slicer->project->get(project, key).text, &length))
        return otherwise;
    return CLAMP(length, -LONGEST, LONGEST);
}

void project_set(Project *project, const char *key, const char *value) {
    project->slicer->project->set(project, key, value);
    settings_add(&project->changes, key, "%s", value);
}

void warn_of_correction(Correction correction, Warnings *warnings) {
    Warning warning;
    error_set(&warning, STATUS_DONE, "%s, so the file will %s", correction.reason, correction.deed);
    error_set_setting(&warning, correction.key, correction.value);
    warnings_add(warnings, &warning);
}

void project_correct(Project *project, Correction correction, Warnings *warnings) {
    if (project_is_written(project)) {
        project_set(project, correction.key, correction.value);
        warn_of_correction(correction, warnings);
        return;
    }
    Warning warning;
    error_set(&warning, STATUS_DONE, "%s; in %s, %s", correction.reason, project->slicer->title,
              correction.deed);
    error_set_setting(&warning, correction.key, correction.value);
    warnings_add(warnings, &warning);
}

void areas_free(Areas *areas) {
    for (int i = 0; i < areas->count; i++)
        free(areas->at[i].at);
    free(areas->at);
}

void project_free(Project *project) {
    if (project->settings)
        project->slicer->project->free_settings(project->settings);
    areas_free(&project->excluded);
    for (int i = 0; i < MAX_EXTRUDERS; i++) {
        free(project->nozzles[i].reach.at);
        areas_free(&project->nozzles[i].excluded);
    }
    free(project->bed.at);
    buffer_free(&project->saved);
    free(project->name);
    *project = (Project){0};
}
