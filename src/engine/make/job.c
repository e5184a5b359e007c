#include "engine/make/job.h"

#include <string.h>

#include "base/number.h"
#include "design/colour_change.h"
#include "design/describe.h"
#include "design/kind.h"
#include "design/label.h"
#include "design/reach.h"
#include "design/steps.h"
#include "recipe/complaints.h"
#include "recipe/names.h"
#include "slicers/project_steps.h"

bool job_is_long(const Job *job) {
    const Design *first = job->designs.at;
    const int64_t cells = (int64_t)first->grid.cells.count * job->designs.count;
    return cells > design_kind(first)->many_cells || design_carves_slowly(first);
}

/* The user's own mesh was judged, less strictly, when it was read. */
static bool check_part(Part *part, Error *error) {
    if (!part->shells)
        return true;
    part->soundness = soundness_of(&part->mesh);
    if (!soundness_is_perfect(&part->soundness, error))
        return false;
    if (part->soundness.shells != part->shells)
        return fail(error, "the mesh falls into %d shells", part->soundness.shells);
    if (!part->support.triangles.count)
        return true;
    const Soundness of_support = soundness_of(&part->support);
    return soundness_is_perfect(&of_support, error);
}

static bool build_design(Job *job, Design *design, Error *error) {
    const Progress progress = job->plate.progress;
    if (!progress_begin(progress, "carving", error) || !design_carve(design, progress, error))
        return false;
    warn_if_unmeasured(&design->maze, &job->warnings);
    if (design_kind(design)->write_text)
        return design_kind(design)->write_text(design, job->coloured, &job->text, error);

    if (!progress_begin(progress, "meshing", error) || !design_fit_engraving(design, &job->warnings, error))
        return false;
    design_build(design);
    if (design->recipe.colour_change)
        design_forget_tints(design);
    if (!progress_begin(progress, "checking", error))
        return false;
    for (int i = 0; i < design->parts.count; i++) {
        if (!check_part(&design->parts.at[i], error)) {
            error_add_context(error, "a fault in Mazesmith; nothing was written (seed %d)",
                              design->recipe.seed);
            return false;
        }
    }
    return true;
}

/* A grid of few cells has few mazes, so two seeds may give the same one. */
static void warn_if_alike(Job *job) {
    const Design *designs = job->designs.at;
    for (int i = 1; i < job->designs.count; i++) {
        for (int j = 0; j < i; j++) {
            if (designs[j].maze.fingerprint == designs[i].maze.fingerprint) {
                warn(&job->warnings,
                     "mazes %d and %d are the same, since so few cells allow few mazes; make them larger",
                     designs[j].recipe.seed, designs[i].recipe.seed);
                return;
            }
        }
    }
}

bool job_must_fit_bed(const Job *job) {
    const Source source = recipe_source(&job->plate.recipe, "bed");
    bool writes_plate = false;
    for (int i = 0; i < job->asked.count; i++)
        writes_plate |= job->asked.at[i].format->holds == HOLDS_PLATE;
    return writes_plate && (job->plate.project || source == FROM_FLAG || source == FROM_PROFILE);
}

static bool check_height(const Plate *plate, Error *error) {
    const int height = plate_height(plate);
    const Project *project = plate->project;
    if (project && project->height && height > project->height)
        return refuse(
            error,
            "at %s mm this is taller than the %s mm that the printer of %.400s reaches; make the toy smaller",
            MM(height), MM(project->height), project->name);
    if (plate->print.bed.z && height > plate->print.bed.z)
        return refuse(error,
                      "at %s mm this is taller than the %s mm that the printer reaches; make the toy smaller",
                      MM(height), MM(plate->print.bed.z));
    return true;
}

static void warn_if_moved_by_hand(const Plate *plate, Warnings *warnings) {
    const Point2 move = plate->layout.move_by_hand;
    if (move.x || move.y)
        warn(warnings,
             "%s puts this in the middle of the plate, where it has no room; move it by %s mm along X "
             "and %s mm along Y",
             plate->print.slicer->title, MM(move.x), MM(move.y));
}

/* A model of the user's is placed as one object, whatever its pieces. */
static void advise_packing_apart(const Plate *plate, Error *error) {
    const Part *part = plate->objects.at[0].part;
    const bool is_users_model = part->shells == 0;
    if (is_users_model && part->soundness.shells > 1)
        error_append(error, ", or pack its pieces one at a time");
}

static bool put_on_plates(Job *job, Error *error) {
    if (!arrange_on_plates(&job->plate, &job->beds, error) || !check_height(&job->plate, error)) {
        if (!job->plate.project)
            error_blame(error, &job->plate.recipe, "bed");
        advise_packing_apart(&job->plate, error);
        if (job_must_fit_bed(job))
            return false;
        error_append(error, ", or name your own bed");
        warnings_add(&job->warnings, error);
    }
    for (int i = 0; i < job->beds.count; i++) {
        job->beds.at[i].number = job->beds.count > 1 ? i + 1 : 0;
        if (job->plate.project)
            project_take(&job->project, &job->beds.at[i], &job->warnings);
        warn_if_moved_by_hand(&job->beds.at[i], &job->warnings);
    }
    return true;
}

static void add_numbered(Outputs *outputs, const Output *asked, int number, int index) {
    const int stem = (int)(strlen(asked->name) - strlen(asked->format->extension));
    char *name = format_string("%.*s-%d%s", stem, asked->name, number, asked->name + stem);
    PUSH(*outputs, (Output){name, asked->format, index});
}

static void add_files(Job *job, const Output *asked) {
    if (asked->format->holds == HOLDS_PLATE && job->beds.count > 1) {
        for (int i = 0; i < job->beds.count; i++)
            add_numbered(&job->outputs, asked, i + 1, i);
    } else if (asked->format->holds == HOLDS_TOY && job->designs.count > 1) {
        for (int i = 0; i < job->designs.count; i++)
            add_numbered(&job->outputs, asked, job->designs.at[i].recipe.seed, i);
    } else {
        PUSH(job->outputs, (Output){copy_string(asked->name), asked->format});
    }
}

static void outputs_free(Outputs *outputs) {
    for (int i = 0; i < outputs->count; i++)
        free(outputs->at[i].name);
    free(outputs->at);
}

static void warn_if_any_is_too_easy(Job *job) {
    const Design *easiest = job->designs.at;
    for (int i = 1; i < job->designs.count; i++) {
        if (job->designs.at[i].maze.metrics.level < easiest->maze.metrics.level)
            easiest = &job->designs.at[i];
    }
    if (design_is_played(easiest))
        warn_if_too_easy(easiest, &job->warnings);
}

bool job_build(Job *job, Error *error) {
    for (int i = 0; i < job->designs.count; i++) {
        if (build_design(job, &job->designs.at[i], error))
            continue;
        if (*job->plate.recipe.names)
            error_blame_name(error, job->designs.at[i].recipe.label);
        return false;
    }
    warn_if_alike(job);
    warn_if_any_is_too_easy(job);
    if (job->plate.objects.count && !put_on_plates(job, error))
        return false;
    for (int i = 0; i < job->asked.count; i++)
        add_files(job, &job->asked.at[i]);
    job->description = design_describe_many(job->designs.at, job->designs.count);
    return true;
}

bool job_write(Job *job, const Output *output, Buffer *out, Error *error) {
    const Format *format = output->format;
    if (!progress_begin(job->plate.progress, "writing", error))
        return false;
    if (format->holds == HOLDS_ALL)
        return format->write(&job->plate, out, error);
    if (format->holds == HOLDS_TOY) {
        Plate toy = plate_share(&job->plate, output->index, 1, NULL);
        const bool done = format->write(&toy, out, error);
        plate_free(&toy);
        return done;
    }
    /* The project's settings suit one bed at a time. */
    const Plate *bed = &job->beds.at[output->index];
    if (bed->project && format->holds_settings && job->beds.count > 1)
        project_take(&job->project, bed, &job->warnings);
    return format->write(bed, out, error);
}

int job_first_layer_height(const Job *job) {
    enum {
        USUAL = 200
    };
    return job->project.first_layer_height > 0 ? job->project.first_layer_height : USUAL;
}

const Output *job_ready_output(const Job *job) {
    for (int i = 0; i < job->outputs.count; i++) {
        if (job->outputs.at[i].format->holds_settings)
            return &job->outputs.at[i];
    }
    return NULL;
}

void job_free(Job *job) {
    outputs_free(&job->asked);
    outputs_free(&job->outputs);
    plates_free(&job->beds);
    buffer_free(&job->text);
    description_free(&job->description);
    plate_free(&job->plate);
    for (int i = 0; i < job->designs.count; i++)
        design_free(&job->designs.at[i]);
    free(job->designs.at);
    project_free(&job->project);
}
