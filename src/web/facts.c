/* What the page tells of a built design, in words for someone who sees a form. */
#include "engine/reports/report.h"
#include "recipe/options.h"
#include "web/web.h"

/* A step's "field" is the option that it tells of. */
void add_steps(json_t *answer, const Job *job, bool is_ready) {
    Notes steps = {0};
    notes_add_steps(&steps, job, is_ready);
    json_t *rows = json_array();
    for (const Note *step = steps.at; step < steps.at + steps.count; step++)
        json_array_append_new(rows, json_pack("{ss so ss?}", "label", step->label, "text",
                                              json_text(step->text), "field", step->option));
    json_object_set_new(answer, "steps", rows);
    notes_free(&steps);
}

static json_t *words_json(const Description *description) {
    return json_pack("{so so so so}", "difficulty", json_text(buffer_text(&description->difficulty)),
                     "to_buy", json_text(buffer_text(&description->to_buy)), "holding",
                     json_text(buffer_text(&description->holding)), "moves",
                     json_text(buffer_text(&description->moves)));
}

/* The ratings that its mazes have, each once, from the easiest. None for a part that nobody plays. */
static json_t *levels_json(const Job *job) {
    bool is_met[DIFFICULTY_EXTREME + 1] = {false};
    for (int i = 0; i < job->designs.count; i++)
        is_met[job->designs.at[i].maze.metrics.level] = true;
    const bool is_played = job->description.difficulty.size > 0;
    json_t *levels = json_array();
    for (int level = DIFFICULTY_EASY; level <= DIFFICULTY_EXTREME; level++) {
        if (is_met[level] && is_played)
            json_array_append_new(levels, json_string(DIFFICULTY_NAMES[level]));
    }
    return levels;
}

/* The title of the part that the toy needs and the plate lacks, or NULL. */
static const char *missing_part(const Design *design) {
    if (!design->left_out.count || !design_part(design, PART_MAZE))
        return NULL;
    return option_choice_title(option_of(design->recipe.shape, "part"), design->left_out.at[0]);
}

void add_facts(json_t *answer, const Job *job) {
    char *name = plate_name(&job->plate);
    json_object_update_new(answer, json_pack("{so so so so si ss?}", "report", job_brief_report(job), "name",
                                             json_text(name), "words", words_json(&job->description),
                                             "levels", levels_json(job), "plates", job->beds.count,
                                             "missing_part", missing_part(job->designs.at)));
    free(name);
}
