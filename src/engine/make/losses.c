/* Print settings that the user asked for, and that the files cannot carry to the slicer. */
#include "design/colour_change.h"
#include "engine/make/job.h"
#include "recipe/complaints.h"

static bool is_asked_for(const Plate *plate, const char *name) {
    return !recipe_has_default(&plate->recipe, name);
}

static void warn_of_bare_mesh(Job *job, const Output *mesh) {
    static const char *const settings[] = {"layer-height", "infill", "skirt", "colour-change", "supports"};
    const Plate *plate = &job->plate;
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (is_asked_for(plate, settings[i]))
            warn_about_option(&job->warnings, &plate->recipe, settings[i], NULL,
                              "%s files hold no print settings, so set this in the slicer",
                              mesh->format->extension);
    }
}

static void warn_of_plain_file(Job *job) {
    const Plate *plate = &job->plate;
    const Slicer *slicer = plate->print.slicer;
    if (is_asked_for(plate, "skirt"))
        warn_about_option(&job->warnings, &plate->recipe, "skirt", NULL,
                          "a plain 3MF cannot hold this, so set it in the slicer");
    if (is_asked_for(plate, "layer-height") && slicer && !slicer->sets_layer_height)
        warn_about_option(&job->warnings, &plate->recipe, "layer-height", NULL,
                          "%s does not take this from a plain 3MF, so set it there", slicer->title);
}

static void warn_of_colour_by_hand(Job *job) {
    const Plate *plate = &job->plate;
    const Slicer *slicer = plate->print.slicer;
    if (!plate->print.colour_change || !slicer || slicer->takes_colour_change ||
        plate_second_colour_extruder(plate))
        return;
    warn_about_option(&job->warnings, &plate->recipe, "colour-change", NULL,
                      "%s does not take this from the file; it belongs before layer %d, so %s", slicer->title,
                      colour_change_layer(&plate->print, job_first_layer_height(job)),
                      slicer->colour_change_advice);
}

void job_warn_of_losses(Job *job) {
    if (job_ready_output(job)) {
        if (!project_is_written(job->plate.project))
            warn_of_plain_file(job);
        warn_of_colour_by_hand(job);
        return;
    }
    for (int i = 0; i < job->asked.count; i++) {
        if (job->asked.at[i].format->holds == HOLDS_PLATE)
            warn_of_bare_mesh(job, &job->asked.at[i]);
    }
}
