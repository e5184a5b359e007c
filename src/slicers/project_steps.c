#include "slicers/project_steps.h"

#include "base/number.h"
#include "design/kind.h"
#include "recipe/complaints.h"
#include "recipe/options.h"
#include "slicers/bed.h"
#include "slicers/hazards.h"
#include "slicers/surroundings.h"

/* ---- Reading ---- */

static const Slicer *slicer_of_file(const ProjectFile *file, Error *error) {
    for (int i = 0; i < SLICER_COUNT; i++) {
        if (SLICERS[i]->project->recognises(file))
            return SLICERS[i];
    }
    Buffer ways = {0};
    for (int i = 0; i < SLICER_COUNT; i++)
        buffer_printf(&ways, "%s%s's %s", i ? "; " : "", SLICERS[i]->title, SLICERS[i]->project->how_to_save);
    error_set(error, STATUS_FAILED, "holds no printer's settings. Give a file from one of these: %s",
              ways.data);
    buffer_free(&ways);
    return NULL;
}

static bool read_settings(ProjectFile *file, Project *project, Error *error) {
    project->slicer = slicer_of_file(file, error);
    if (!project->slicer || !project->slicer->project->read(file, project, error))
        return false;
    const Option *bed = option_of_any_shape("bed");
    const Extent size = project_bed_size(project);
    if (MIN(size.x, size.y) < bed->min || MAX(size.x, size.y) > bed->max)
        return fail(error, "its bed measures %s x %s mm, and no printer's does", MM(size.x), MM(size.y));
    return true;
}

static bool read_file(const Buffer *bytes, Project *project, Error *error) {
    ProjectFile file = {0};
    if (has_zip_signature(bytes)) {
        file.archive = zip_reader_open(bytes, error);
        if (!file.archive)
            return false;
    } else {
        buffer_add(&file.bytes, buffer_text(bytes), bytes->size);
    }
    const bool done = read_settings(&file, project, error);
    zip_reader_close(file.archive);
    buffer_free(&file.bytes);
    return done;
}

bool holds_project(const InputFile *file) {
    Project project = {.name = copy_string(file->name)};
    Error why_not;
    const bool is_read = has_zip_signature(&file->bytes) && read_file(&file->bytes, &project, &why_not);
    project_free(&project);
    return is_read;
}

/* Makes it a project for the slicer that a flag has named, if any has. */
static bool give_to(Project *project, const char *flag, const Slicer *named, Error *error) {
    if (!named)
        return true;
    if (named->project->read != project->slicer->project->read) {
        error_set(error, STATUS_REFUSED, "this conflicts with %.400s, which is for %s", project->name,
                  project->slicer->title);
        error_set_option(error, flag, named->name);
        return false;
    }
    project->slicer = named;
    return true;
}

/* Unless the usual one holds PVA, it is the first that does. */
static void choose_pva_extruder(const Project *project, Recipe *recipe) {
    if (project->soluble[recipe->pva_extruder - 1])
        return;
    for (int i = 0; i < MAX_EXTRUDERS; i++) {
        if (project->soluble[i]) {
            recipe->pva_extruder = i + 1;
            return;
        }
    }
}

bool project_read(const InputFile *file, const Slicer *opened_in, Project *project, Recipe *recipe,
                  Error *error) {
    project->name = copy_string(file->name);
    if (!read_file(&file->bytes, project, error)) {
        error_add_context(error, "%s", file->name);
        return false;
    }
    buffer_add(&project->saved, file->bytes.data, file->bytes.size);
    const Slicer *named = recipe_source(recipe, "slicer") == FROM_FLAG ? slicer_chosen(recipe->slicer) : NULL;
    if (!give_to(project, "open", opened_in, error) || !give_to(project, "slicer", named, error))
        return false;
    const Extent bed = project_bed_size(project);
    const bool names_bed = recipe_source(recipe, "bed") == FROM_FLAG;
    if (names_bed && (recipe->bed.x != bed.x || recipe->bed.y != bed.y))
        return refuse_option(error, recipe, "bed", LEAVE_OUT,
                             "this conflicts with %.400s, whose bed is %sx%s", project->name, MM(bed.x),
                             MM(bed.y));
    recipe->bed = (Extent){bed.x, bed.y, names_bed ? recipe->bed.z : 0};
    recipe->slicer = slicer_choice(project->slicer);
    if (option_find(recipe->shape, "pva-extruder") && recipe_source(recipe, "pva-extruder") != FROM_FLAG)
        choose_pva_extruder(project, recipe);
    return true;
}

/* ---- What the printer can do ---- */

static bool accepts_pva(const Project *project, const Recipe *recipe, Warnings *warnings, Error *error) {
    const char *noun = project->slicer->project->extruder_noun;
    if (project->extruders < 2) {
        error_about_option(error, recipe, "supports", NULL,
                           "PVA needs two %ss, and the printer of %.400s has one", noun, project->name);
        const Remedy *other = recipe->shape->kind->without_supports;
        if (other)
            error_add_remedy(error, other->option, other->value);
        return false;
    }
    if (recipe->pva_extruder > project->extruders)
        return refuse_option(error, recipe, "pva-extruder", number_text(project->extruders, 0).text,
                             "the printer of %.400s has at most %d", project->name, project->extruders);
    if (!project->soluble[recipe->pva_extruder - 1])
        warn(warnings,
             "%.400s has no soluble filament in extruder %d; choose PVA for it before slicing, or other "
             "material is sealed inside",
             project->name, recipe->pva_extruder);
    return true;
}

bool project_accepts(const Project *project, const Plate *plate, Warnings *warnings, Error *error) {
    const Recipe *recipe = &plate->recipe;
    const int nozzle = project->nozzle;
    if (project->slicer->project->refuses_layers_above_nozzle && nozzle && recipe->layer_height > nozzle)
        return refuse_option(error, recipe, "layer-height", MM(nozzle),
                             "this is more than the %s mm nozzle of %.400s prints", MM(nozzle),
                             project->name);
    if (option_find(recipe->shape, "wall") && recipe->wall < nozzle)
        warn_about_option(warnings, recipe, "wall", MM(nozzle),
                          "this is thinner than the %s mm nozzle of %.400s prints", MM(nozzle),
                          project->name);
    return !plate_has_overhangs(plate, OVERHANGS_SOLUBLE) || accepts_pva(project, recipe, warnings, error);
}

/* Takes back what was changed for an earlier plate. Reading the file again spares each slicer a deep copy of
 * its settings. */
static void restore_settings(Project *project) {
    Project fresh = {.name = copy_string(project->name)};
    Error impossible; /* the same bytes have been read before */
    if (read_file(&project->saved, &fresh, &impossible)) {
        void *changed = project->settings;
        project->settings = fresh.settings;
        fresh.settings = changed;
    }
    project_free(&fresh);
}

void project_take(Project *project, const Plate *plate, Warnings *warnings) {
    if (project->changes.count)
        restore_settings(project);
    hazards_avert(project, plate, warnings);
    if (project_is_written(project))
        project->slicer->project->adapt(project, plate, warnings);
    surroundings_fit(project, plate, warnings);
}
