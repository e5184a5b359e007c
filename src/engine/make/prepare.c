/* The first step of a job: from a request to a plate that is laid out. */
#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "design/kind.h"
#include "design/label.h"
#include "design/remedies.h"
#include "design/seeds.h"
#include "design/steps.h"
#include "engine/make/job.h"
#include "engine/make/packed.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "recipe/names.h"
#include "slicers/project_steps.h"

/* A file with PVA must be written for the slicer that it will open in. */
static bool settle_slicer(Recipe *recipe, const Slicer *opened_in, Error *error) {
    const Slicer *named = slicer_chosen(recipe->slicer);
    if (!opened_in)
        return true;
    if (named && named != opened_in) {
        if (recipe_source(recipe, "slicer") == FROM_FLAG)
            return refuse_option(error, recipe, "slicer", LEAVE_OUT,
                                 "this conflicts with opening the file in %s", opened_in->title);
        recipe_forget(recipe, "slicer");
    }
    if (recipe->supports == SUPPORTS_PVA)
        recipe->slicer = slicer_choice(opened_in);
    return true;
}

/* With no project, nothing shows that the user has a second filament, and some slicers crash without it. */
static bool check_pva_is_asked_for(Recipe *recipe, Warnings *warnings, Error *error) {
    const Slicer *slicer = slicer_chosen(recipe->slicer);
    if (recipe->supports != SUPPORTS_PVA || !slicer || !slicer->needs_every_filament)
        return true;
    if (!recipe_is_given(recipe, "supports") && !recipe_is_given(recipe, "pva-extruder")) {
        error_about_option(error, recipe, "slicer", NULL,
                           "this print needs PVA as filament %d, and %s can crash on a filament that its "
                           "list lacks. Add it there, and then ask for it",
                           recipe->pva_extruder, slicer->title);
        error_add_remedy(error, "supports", "pva");
        return false;
    }
    warn(warnings, "have filament %d in the list of %s before you open this file, or it can crash",
         recipe->pva_extruder, slicer->title);
    /* So that the command which makes it again asks too. */
    return recipe_set(recipe, "supports", "pva", FROM_FLAG, error);
}

/* With no file named, it writes a 3MF. */
static bool writes_settings(const Job *job) {
    for (int i = 0; i < job->asked.count; i++) {
        if (job->asked.at[i].format->holds_settings)
            return true;
    }
    return job->asked.count == 0;
}

static bool finish_recipe(Job *job, const Request *request, Recipe *recipe, Error *error) {
    if (request->project && !project_read(request->project, request->opened_in, &job->project, recipe, error))
        return false;
    if (!recipe_finish(recipe, &job->warnings, error) || !settle_slicer(recipe, request->opened_in, error))
        return false;
    return request->project || !writes_settings(job) || check_pva_is_asked_for(recipe, &job->warnings, error);
}

/* Refuses a plate that is laid out if it needs what the printer lacks, and warns where that is not known. */
static bool check_printer(Job *job, Error *error) {
    const Plate *plate = &job->plate;
    if (plate->project)
        return project_accepts(&job->project, plate, &job->warnings, error);
    if (plate_has_overhangs(plate, OVERHANGS_SOLUBLE)) {
        Warning warning;
        error_set(
            &warning, STATUS_DONE,
            "this print needs PVA in extruder %d: a printer with one extruder would seal build material "
            "inside it",
            plate->print.pva_extruder);
        const Remedy *other = plate->recipe.shape->kind->without_supports;
        if (other) {
            error_append(&warning, "; the %s %s needs no supports", other->value, other->option);
            error_add_remedy(&warning, other->option, other->value);
        }
        warnings_add(&job->warnings, &warning);
    }
    return true;
}

static PrintSettings print_settings_of(const Recipe *recipe, bool has_project) {
    const bool names_bed = recipe_source(recipe, "bed") == FROM_FLAG || !recipe_has_default(recipe, "bed");
    return (PrintSettings){.layer_height = recipe->layer_height,
                           .infill = recipe->infill,
                           .skirt = recipe->skirt,
                           .pva_extruder = recipe->pva_extruder,
                           .bed = recipe->bed,
                           .bed_is_known = has_project || names_bed,
                           .slicer = slicer_chosen(recipe->slicer)};
}

static bool add_named_outputs(Job *job, const Request *request, Error *error) {
    for (int i = 0; i < request->output_count; i++) {
        const Format *format = format_for(request->outputs[i], request->recipe.shape, error);
        if (!format)
            return false;
        PUSH(job->asked, (Output){copy_string(request->outputs[i]), format});
    }
    return true;
}

static bool check_outputs(Job *job, const Request *request, Error *error) {
    if (!job->asked.count && job->plate.objects.count) {
        char *stem = plate_name(&job->plate);
        PUSH(job->asked, (Output){format_string("%s%s", stem, FORMATS[0]->extension), FORMATS[0]});
        free(stem);
    }
    for (int i = 0; i < job->asked.count; i++) {
        const Format *format = job->asked.at[i].format;
        if (format->accepts && !format->accepts(&job->plate, error))
            return false;
    }
    if ((request->project || request->opened_in) && !writes_settings(job))
        return refuse(error, "--%s needs a 3MF among the files; add -o FILE.3mf",
                      request->project ? "project" : "open");
    return true;
}

static char *stem_of(const char *path) {
    char *stem = copy_string(path_file_name(path));
    char *extension = strrchr(stem, '.');
    if (extension && extension > stem)
        *extension = '\0';
    return stem;
}

static bool lay_out_named(Design *design, const char *name, Error *error) {
    if (recipe_take_name(&design->recipe, name, error) && label_check(&design->recipe, error) &&
        design_lay_out(design, error))
        return true;
    error_blame_name(error, name);
    return false;
}

/* A toy for each seed of --count, or for each name. A packed model keeps the name of its file. */
static bool lay_out_toys(Job *job, const Request *request, const Recipe *recipe, Error *error) {
    const Slicer *slicer = slicer_chosen(recipe->slicer);
    const IntList seeds = recipe_seeds(recipe);
    for (int i = 0; i < seeds.count; i++) {
        Design design = {.recipe = *recipe, .name = request->model ? stem_of(request->model->name) : NULL};
        design.recipe.seed = seeds.at[i];
        PUSH(job->designs, design);
    }
    free(seeds.at);
    NameList names = recipe_names(recipe);
    bool done = true;
    for (int i = 0; done && i < job->designs.count; i++) {
        Design *design = &job->designs.at[i];
        done = names.count ? lay_out_named(design, names.at[i], error) : design_lay_out(design, error);
        for (Part *part = design->parts.at; part < design->parts.at + design->parts.count; part++)
            part->needs_support_body =
                part->overhangs == OVERHANGS_SOLUBLE && slicer && !slicer->support_paint;
    }
    name_list_free(&names);
    return done;
}

static bool lay_out_plate(Job *job, const Request *request, Recipe recipe, Error *error) {
    if (!finish_recipe(job, request, &recipe, error) || !lay_out_toys(job, request, &recipe, error))
        return false;
    const Plate of_all_toys = {.recipe = recipe,
                               .designs = job->designs.at,
                               .design_count = job->designs.count,
                               .print = print_settings_of(&recipe, request->project != NULL),
                               .project = request->project ? &job->project : NULL};
    job->plate = plate_share(&of_all_toys, 0, job->designs.count, NULL);
    job->project.build_extruder = plate_build_extruder(&job->plate);
    return check_printer(job, error) && check_outputs(job, request, error);
}

/* The model is read first, since it may hold print settings. */
static bool prepare_to_pack(Job *job, const Request *request, Error *error) {
    Recipe recipe = request->recipe;
    Part read = {0};
    if (!packed_read(request, &read, &recipe, &job->warnings, error) ||
        !lay_out_plate(job, request, recipe, error)) {
        mesh_free(&read.mesh);
        return false;
    }
    Part *part = job->plate.objects.at[0].part;
    part->mesh = read.mesh;
    part->soundness = read.soundness;
    if (part->overhangs == OVERHANGS_NONE)
        soundness_warn_if_steep(&part->soundness, &job->warnings);
    return true;
}

static bool prepare(Job *job, const Request *request, Error *error) {
    if (!add_named_outputs(job, request, error))
        return false;
    if (request->model)
        return prepare_to_pack(job, request, error);
    return lay_out_plate(job, request, request->recipe, error);
}

/* A RecipeTest: whether a request can be prepared with another recipe, and then has room on the user's bed.
 */
static bool prepares_with(const void *request, const Recipe *recipe, Error *error) {
    Request changed = *(const Request *)request;
    changed.recipe = *recipe;
    Job *job = NEW(Job, 1);
    bool done = prepare(job, &changed, error);
    if (done && job_must_fit_bed(job) && !job_is_long(job))
        done = job_build(job, error);
    job_free(job);
    free(job);
    return done;
}

bool job_prepare(Job *job, const Request *request, Error *error) {
    assert(request->recipe.shape->kind && !recipe_lacks_seed(&request->recipe));
    job->coloured = request->coloured;
    if (!prepare(job, request, error)) {
        remedies_try(error, &request->recipe, prepares_with, request);
        return false;
    }
    for (int i = 0; i < job->warnings.count; i++)
        remedies_try(&job->warnings.at[i], &request->recipe, prepares_with, request);
    return true;
}
