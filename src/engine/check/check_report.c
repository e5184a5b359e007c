#include "engine/check/check_report.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "engine/check/gcode_report.h"
#include "engine/reports/report.h"

/* A slicer's settings for the first object. */
static json_t *settings_of(const ModelFile *file, const Slicer *slicer) {
    json_t *settings = json_object();
    char *prefix = format_string("%s:", slicer->name);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(file->settings, name, value) {
        if (text_loosely_starts_with(name, prefix) && !text_loosely_equals(name + strlen(prefix), "name"))
            json_object_set_new(settings, name + strlen(prefix), json_text(json_string_value(value)));
    }
    free(prefix);
    return settings;
}

static void add_settings(Notes *summary, const ModelFile *file) {
    const int rows_before = summary->count;
    for (int i = 0; i < SLICER_COUNT; i++) {
        json_t *settings = settings_of(file, SLICERS[i]);
        Buffer text = {0};
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach(settings, key, value) {
            buffer_printf(&text, "%s%s = %s", text.size ? ", " : "", key, json_string_value(value));
        }
        if (text.size)
            notes_add(summary, SLICERS[i]->short_title, "%s", text.data);
        buffer_free(&text);
        json_decref(settings);
    }
    if (summary->count == rows_before)
        notes_add(summary, "Settings", "none");
}

static Measures measures_of(const Inspection *inspection) {
    const Mesh *mesh = &inspection->file.mesh;
    return (Measures){mesh_size_mm(mesh), soundness_grams(&inspection->soundness), mesh->triangles.count};
}

static const char *surface_in_words(const Soundness *soundness) {
    if (soundness->open_edges)
        return "open";
    return soundness->inside_out ? "inside out" : "closed and facing outward";
}

static void add_lid_rows(Notes *summary, const TrialResult *trial, const char *name) {
    char *words = lid_verdict_words(&trial->verdict);
    notes_add(summary, "Lid", "the lid of %s %s", name, words);
    free(words);
    if (trial->lacks_a_part)
        notes_add(summary, "", "its other part is not in the file, and was made from the recipe");
}

/* `name` is NULL if the file has no other maze. */
static void add_ball_rows(Notes *summary, const TrialResult *trial, const char *name) {
    const bool passes = verdict_passes(&trial->verdict);
    char *words = ball_verdict_words(&trial->verdict);
    const char *article = article_before(MM(trial->ball));
    if (name)
        notes_add(summary, "Ball", "%s %s mm ball %s%s %s", article, MM(trial->ball), words,
                  passes ? "" : ", in", name);
    else
        notes_add(summary, "Ball", "%s %s mm ball %s", article, MM(trial->ball), words);
    free(words);
    if (passes && trial->is_captive)
        notes_add(summary, "", "it stays in with no lid");
    if (passes && trial->held_percent && !trial->verdict.cells_out_of_reach)
        notes_add(summary, "", "it reaches every cell, and no opening but the entry passes %d%% of it",
                  trial->held_percent);
}

/* The G-code's own rows tell of the balls that were rolled through it. */
static void add_trial_rows(Notes *summary, const Inspection *inspection) {
    if (inspection->why_no_ball && inspection->trials.count == 0)
        notes_add(summary, "Ball", "not rolled: %s", inspection->why_no_ball);
    for (int i = 0; i < inspection->trials.count && !inspection->gcode.name; i++) {
        const TrialResult *trial = &inspection->trials.at[i];
        const char *name = inspection->found.toys.at[trial->toy].name;
        if (trial->mover == MOVER_LID)
            add_lid_rows(summary, trial, name);
        else
            add_ball_rows(summary, trial, inspection->found.toys.count > 1 ? name : NULL);
    }
}

static json_t *ball_json(int ball, bool gets_through) {
    return json_pack("{so sb}", "ball", json_mm(ball), "gets_through", gets_through);
}

/* The verdicts at the top are for all the balls together, and for all the lids. */
static void report_add_trials(json_t *report, const Inspection *inspection) {
    json_t *mazes = json_array();
    int first_ball = 0, lids = 0;
    bool all_get_through = true, all_open = true;
    for (int i = 0; i < inspection->trials.count; i++) {
        const TrialResult *trial = &inspection->trials.at[i];
        const bool passes = verdict_passes(&trial->verdict);
        if (trial->mover == MOVER_LID) {
            lids++;
            all_open = all_open && passes;
            continue;
        }
        const StoredToy *maze = &inspection->found.toys.at[trial->toy];
        json_t *entry = report_begin(&maze->recipe, NULL);
        json_object_set_new(entry, "name", json_string(maze->name));
        json_object_update_new(entry, ball_json(trial->ball, passes));
        json_array_append_new(mazes, entry);
        all_get_through = all_get_through && passes;
        if (!first_ball)
            first_ball = trial->ball;
    }
    if (inspection->why_no_ball)
        json_object_set_new(report, "not_rolled", json_string(inspection->why_no_ball));
    else
        json_object_update_new(report, ball_json(first_ball, all_get_through));
    if (json_array_size(mazes) > 1)
        json_object_set(report, "mazes", mazes);
    json_decref(mazes);
    if (lids > 0)
        json_object_set_new(report, "opens_only_by_maze", json_boolean(all_open));
}

/* False if the file has none. */
static bool main_recipe(const Inspection *inspection, Recipe *recipe) {
    if (inspection->main_toy == NO_TOY)
        return false;
    *recipe = inspection->found.toys.at[inspection->main_toy].recipe;
    return true;
}

Notes inspection_summary(const Inspection *inspection) {
    const Soundness *soundness = &inspection->soundness;
    const Measures measures = measures_of(inspection);
    Notes summary = {0};
    notes_add(&summary, "File", "%s%s", inspection->name,
              inspection->file.has_pva_body ? ", apart from its PVA body" : "");
    summary_add_measures(&summary, measures);
    notes_add(&summary, "Mesh", "%d triangles in %d shell%s; %s", measures.triangles, soundness->shells,
              plural(soundness->shells), surface_in_words(soundness));
    notes_add(&summary, "Overhang", "%.1f%% of the surface is steeper than 45 degrees",
              100 * soundness->steep_share);
    add_settings(&summary, &inspection->file);
    Recipe recipe;
    if (main_recipe(inspection, &recipe)) {
        /* An outline's picture is named, in place of thousands of characters. The JSON report has those. */
        memcpy(recipe.picture_path, recipe.from, sizeof recipe.picture_path);
        summary_add_command(&summary, "Recipe", &recipe, NULL);
    }
    if (inspection->gcode.name)
        gcode_check_summarise(&inspection->gcode, &summary);
    add_trial_rows(&summary, inspection);
    return summary;
}

json_t *inspection_report(const Inspection *inspection) {
    const Soundness *soundness = &inspection->soundness;
    Recipe recipe;
    const bool has_recipe = main_recipe(inspection, &recipe);
    json_t *report = has_recipe ? report_begin(&recipe, NULL) : json_pack("{si}", "format", REPORT_FORMAT);
    report_add_measures(report, measures_of(inspection));
    json_t *settings = json_object();
    for (int i = 0; i < SLICER_COUNT; i++)
        json_object_set_new(settings, SLICERS[i]->name, settings_of(&inspection->file, SLICERS[i]));
    json_object_update_new(report,
                           json_pack("{so sb sb sb si si so so}", "file", json_text(inspection->name),
                                     "passed", inspection->passed, "closed", !soundness->open_edges,
                                     "inside_out", soundness->inside_out, "shells", soundness->shells,
                                     "zero_area_triangles", soundness->zero_area, "steep_percent",
                                     json_rounded(100 * soundness->steep_share), "settings", settings));
    report_add_trials(report, inspection);
    if (inspection->gcode.name)
        json_object_set_new(report, "gcode", gcode_check_report(&inspection->gcode));
    report_add_warnings(report, &inspection->warnings);
    return report;
}
