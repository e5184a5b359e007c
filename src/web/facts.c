/* What the page tells of a built design, in words for someone who sees a form. */
#include "design/describe.h"
#include "design/kind.h"
#include "engine/reports/report.h"
#include "recipe/options.h"
#include "web/web.h"

static json_t *summary_json(const Job *job) {
    Notes summary = job_printing_notes(job);
    json_t *rows = json_array();
    for (int i = 0; i < summary.count; i++)
        json_array_append_new(
            rows, json_pack("{ss so}", "label", summary.at[i].label, "text", json_text(summary.at[i].text)));
    notes_free(&summary);
    return rows;
}

static json_t *words_json(const Job *job) {
    const Design *design = job->designs.at;
    Description description = design_describe_many(design, MAX(job->plate.recipe.count, 1));
    json_t *words = json_pack("{so so so so}", "difficulty", json_text(buffer_text(&description.difficulty)),
                              "to_buy", json_text(buffer_text(&description.to_buy)), "holding",
                              json_text(buffer_text(&description.holding)), "moves",
                              json_text(buffer_text(&description.moves)));
    description_free(&description);
    return words;
}

/* The title of the part that the toy needs and the plate lacks, or NULL. */
static const char *missing_part(const Design *design) {
    if (!design->left_out.count || !design_part(design, PART_MAZE))
        return NULL;
    return option_choice_title(option_of(design->recipe.shape, "part"), design->left_out.at[0]);
}

void facts_add(json_t *answer, const Job *job) {
    json_t *report = job_report(job);
    json_object_del(report, "mazes"); /* large, and the page shows the first alone */
    char *name = plate_name(&job->plate);
    json_object_update_new(answer,
                           json_pack("{so so so so si}", "report", report, "name", json_text(name), "words",
                                     words_json(job), "notes", summary_json(job), "plates", job->beds.count));
    json_object_set_new(answer, "missing_part", json_pack("s?", missing_part(job->designs.at)));
    free(name);
}
