#include "engine/job.h"

#include <assert.h>
#include <string.h>

#include "base/number.h"
#include "design/colour_change.h"
#include "design/kind.h"
#include "engine/toys.h"

bool job_is_long(const Job *job) {
    const Design *first = plate_first_design(&job->plate);
    const int64_t cells = (int64_t)first->grid.cells.count * job->plate.designs.count;
    return cells > design_kind(first)->many_cells || design_carves_slowly(first);
}

/* The user's own mesh was judged, less strictly, when it was read. */
static bool check_part(Part *part, Error *error) {
    if (!part->shells)
        return true;
    part->soundness = soundness_of(&part->mesh);
    if (!soundness_is_perfect(&part->soundness, true, error))
        return false;
    if (part->soundness.shells != part->shells)
        return fail(error, "the mesh falls into %d shells", part->soundness.shells);
    if (!part->support.triangles.count)
        return true;
    const Soundness of_support = soundness_of(&part->support);
    return soundness_is_perfect(&of_support, true, error);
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

Plate job_plate(const Job *job, int index) {
    assert(index >= 0 && index < job->shares.count);
    const Share *shares = job->shares.at;
    Plate plate = plate_share(&job->plate, index ? shares[index - 1].end : 0, shares[index].end);
    plate.layout = shares[index].layout;
    return plate;
}

/* A bed that is only stored in a file may be the usual one, and that of another printer than this user's. */
static bool must_fit_bed(const Job *job) {
    const Source source = recipe_source(&job->plate.recipe, "bed");
    bool writes_plate = false;
    for (int i = 0; i < job->asked.count; i++)
        writes_plate |= job->asked.at[i].format->holds == HOLDS_PLATE;
    return writes_plate && (job->plate.project || source == FROM_FLAG || source == FROM_PROFILE);
}

static bool check_height(const Plate *plate, Error *error) {
    const int reach = plate->print.bed.z;
    if (reach && plate_height(plate) > reach)
        return refuse(
            error, "at %s mm this is taller than the %s mm that the printer%s%.400s reaches; make it smaller",
            MM(plate_height(plate)), MM(reach), plate->project ? " of " : "",
            plate->project ? plate->project->name : "");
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

static bool put_on_plates(Job *job, Error *error) {
    if (!arrange_on_plates(&job->plate, &job->shares, error) || !check_height(&job->plate, error)) {
        if (must_fit_bed(job))
            return false;
        warn(&job->warnings, "%s, or give --bed if yours is larger", error->message);
    }
    for (int i = 0; i < job->shares.count; i++) {
        const Plate plate = job_plate(job, i);
        if (plate.project)
            project_take(&job->project, &plate, &job->warnings);
        warn_if_moved_by_hand(&plate, &job->warnings);
    }
    return true;
}

static void add_numbered(Outputs *outputs, const Output *asked, int number, int first, int end, int share) {
    const int stem = (int)(strlen(asked->name) - strlen(asked->format->extension));
    char *name = format_string("%.*s-%d%s", stem, asked->name, number, asked->name + stem);
    PUSH(*outputs, (Output){name, asked->format, first, end, share});
}

static void add_files(const Job *job, const Output *asked, Outputs *outputs) {
    const Plate *all = &job->plate;
    const Shares *shares = &job->shares;
    if (asked->format->holds == HOLDS_PLATE && shares->count > 1) {
        for (int i = 0; i < shares->count; i++)
            add_numbered(outputs, asked, i + 1, i ? shares->at[i - 1].end : 0, shares->at[i].end, i);
    } else if (asked->format->holds == HOLDS_TOY && all->recipe.count > 1) {
        for (int i = 0; i < all->designs.count; i++) {
            if (!design_is_accessory(&all->designs.at[i]))
                add_numbered(outputs, asked, all->designs.at[i].recipe.seed, i, i + 1, 0);
        }
    } else {
        PUSH(*outputs, (Output){copy_string(asked->name), asked->format, 0, all->designs.count});
    }
}

static void outputs_free(Outputs *outputs) {
    for (int i = 0; i < outputs->count; i++)
        free(outputs->at[i].name);
    free(outputs->at);
}

bool job_build(Job *job, Error *error) {
    Plate *plate = &job->plate;
    for (int i = 0; i < plate->designs.count; i++) {
        if (!build_design(job, &plate->designs.at[i], error))
            return false;
    }
    toys_warn_if_alike(plate, &job->warnings);
    if (plate_first_design(plate)->parts.count && !put_on_plates(job, error))
        return false;
    for (int i = 0; i < job->asked.count; i++)
        add_files(job, &job->asked.at[i], &job->outputs);
    return true;
}

bool job_write(Job *job, const Output *output, Buffer *out, Error *error) {
    if (!progress_begin(job->plate.progress, "writing", error))
        return false;
    const bool is_one_plate = output->format->holds == HOLDS_PLATE;
    const Plate plate =
        is_one_plate ? job_plate(job, output->share) : plate_share(&job->plate, output->first, output->end);
    /* The project's settings suit one plate at a time. */
    if (plate.project && output->format->holds_settings && job->shares.count > 1)
        project_take(&job->project, &plate, &job->warnings);
    return output->format->write(&plate, out, error);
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
    free(job->shares.at);
    buffer_free(&job->text);
    plate_free(&job->plate);
    project_free(&job->project);
}
