/* The summary of a job, for people. */
#include "base/number.h"
#include "base/text.h"
#include "engine/reports/report.h"

void summary_add_measures(Notes *summary, Measures measures) {
    const Vector size = measures.size_mm;
    notes_add(summary, "Size", "%s x %s x %s mm, %.1f g in solid PLA", ROUNDED(size.x, 2), ROUNDED(size.y, 2),
              ROUNDED(size.z, 2), fabs(measures.grams));
}

void summary_add_command(Notes *summary, const char *label, const Recipe *recipe, const Project *project) {
    char *command = report_command(recipe, project);
    notes_add(summary, label, "%s", command);
    free(command);
}

/* A long run of numbered files takes one row. */
static void add_files(Notes *summary, const Outputs *outputs) {
    enum {
        MOST_ROWS = 6
    };
    const Output *at = outputs->at;
    int first = 0;
    while (first < outputs->count) {
        int end = first + 1;
        while (end < outputs->count && at[end].format == at[first].format &&
               at[end].index > at[end - 1].index)
            end++;
        if (end - first > MOST_ROWS) {
            notes_add(summary, "Wrote", "%s to %s", at[first].name, at[end - 1].name);
        } else {
            for (int i = first; i < end; i++)
                notes_add(summary, "Wrote", "%s", at[i].name);
        }
        first = end;
    }
}

static void add_sizes(Notes *summary, const Job *job) {
    const Plate *plate = &job->plate;
    const Vector size = plate->objects.at[0].part->size_mm;
    notes_add(summary, "Size", "%s x %s x %s mm", ROUNDED(size.x, 2), ROUNDED(size.y, 2), ROUNDED(size.z, 2));
    if (plate->objects.count == 1)
        return;
    Buffer text = {0};
    if (plate->recipe.count > 1)
        buffer_printf(&text, "seeds from %d to %d, ", plate->designs->recipe.seed,
                      plate->designs[plate->design_count - 1].recipe.seed);
    notes_add(summary, "In all", "%s%d parts on %d plate%s", buffer_text(&text), plate->objects.count,
              job->beds.count, plural(job->beds.count));
    buffer_free(&text);
}

/* Of several mazes, only what they have in common is told. */
static void add_puzzle(Notes *summary, const Job *job) {
    const Description *description = &job->description;
    if (description->difficulty.size)
        notes_add(summary, "How hard", "%s", description->difficulty.data);
    if (job->plate.recipe.solution && job->designs.count == 1) {
        notes_add(summary, "Solution", "%s", buffer_text(&description->holding));
        notes_add(summary, "", "%s", buffer_text(&description->moves));
    }
}

/* By the slicer's own keys, which forms do not show. */
static void add_project_changes(Notes *summary, const Project *project) {
    Buffer keys = {0};
    for (int i = 0; i < project->changes.count; i++)
        buffer_printf(&keys, "%s%s", i ? ", " : "", project->changes.at[i].key);
    notes_add(summary, "Changed", "%s", buffer_text(&keys));
    buffer_free(&keys);
}

/* For a maze that comes without the rest of its toy. */
static void add_missing_parts(Notes *summary, const Plate *plate) {
    const Design *toy = plate->designs;
    for (int i = 0; i < toy->left_out.count && design_part(toy, PART_MAZE); i++) {
        const Recipe rest = recipe_for_part(&plate->recipe, toy->left_out.at[i]);
        summary_add_command(summary, "The rest", &rest, plate->project);
    }
}

Notes job_summary(const Job *job) {
    const Plate *plate = &job->plate;
    Notes summary = {0};
    add_files(&summary, &job->outputs);
    add_sizes(&summary, job);
    add_puzzle(&summary, job);
    const Estimate estimate = job_estimate(job);
    notes_add_estimate(&summary, &estimate);
    notes_add_steps(&summary, job, job_ready_output(job) != NULL);
    if (job_ready_output(job) && project_is_written(plate->project))
        add_project_changes(&summary, plate->project);
    add_missing_parts(&summary, plate);
    if (shape_has(plate->recipe.shape, IS_GENERATED))
        summary_add_command(&summary, "Again", &plate->recipe, plate->project);
    return summary;
}
