/* The JSON report of a job. */
#include "engine/reports/report.h"

#include "design/colour_change.h"
#include "design/describe.h"
#include "design/kind.h"
#include "engine/forms/form.h"
#include "geometry/ground.h"
#include "recipe/command.h"
#include "recipe/stored.h"

char *report_command(const Recipe *recipe, const Project *project) {
    Buffer command = {0};
    recipe_command(recipe, &command);
    if (project)
        command_add_flag(&command, "project", project->name);
    return command.data;
}

json_t *report_begin(const Recipe *recipe, const Project *project) {
    char *command = report_command(recipe, project);
    json_t *report = json_pack("{si so so}", "format", REPORT_FORMAT, "recipe", recipe_json(recipe),
                               "command", json_text(command));
    free(command);
    return report;
}

json_t *json_vector(Vector v) {
    return json_pack("[ooo]", json_rounded(v.x), json_rounded(v.y), json_rounded(v.z));
}

json_t *json_moved_point(Point3 point, Point3 by) {
    return json_pack("[ooo]", json_mm(point.x + by.x), json_mm(point.y + by.y), json_mm(point.z + by.z));
}

static json_t *hundredths(double value) {
    return json_rounded(round(value * 100) / 100);
}

static Measures part_measures(const Part *part) {
    return (Measures){part->size_mm, soundness_grams(&part->soundness), part->mesh.triangles.count};
}

static Measures plate_measures(const Plate *plate) {
    Measures measures = {.size_mm = plate_size_mm(plate)};
    for (int i = 0; i < plate->objects.count; i++) {
        const Part *part = plate->objects.at[i].part;
        measures.grams += soundness_grams(&part->soundness);
        measures.triangles += part->mesh.triangles.count;
    }
    return measures;
}

void report_add_measures(json_t *report, Measures measures) {
    json_object_set_new(report, "size_mm", json_vector(measures.size_mm));
    json_object_set_new(report, "mass_g", hundredths(measures.grams));
    json_object_set_new(report, "triangles", json_integer(measures.triangles));
}

void report_add_warnings(json_t *report, const Warnings *warnings) {
    json_t *list = json_array();
    for (int i = 0; i < warnings->count; i++)
        json_array_append_new(list, json_string(error_line(&warnings->at[i]).text));
    json_object_set_new(report, "warnings", list);
}

static json_t *metrics_json(const Design *design) {
    if (!design_has_maze(design))
        return json_object();
    const Metrics metrics = design->maze.metrics;
    json_t *values =
        json_pack("{si si si si}", "solution_cells", metrics.solution_cells, "decisions", metrics.decisions,
                  "dead_ends", metrics.dead_ends, "flypasts", metrics.flypasts);
    const double steps = metrics.shake_steps;
    if (steps >= 0)
        json_object_set_new(values, "shake_steps",
                            steps == floor(steps) ? json_integer((json_int_t)steps) : json_real(steps));
    const double tilts = metrics.random_tilts;
    json_object_set_new(values, "random_tilts",
                        tilts < 0 ? json_null() : json_real(round(tilts * 1000) / 1000));
    json_object_set_new(values, "real_choices", json_integer(metrics.real_choices));
    json_object_set_new(values, "level", json_string(DIFFICULTY_NAMES[metrics.level]));
    return values;
}

/* Places in a report are in the coordinates of the first part's mesh. */
static Point3 origin_of(const Design *design) {
    return design->parts.count ? design->parts.at[0].origin : (Point3){0, 0, 0};
}

/* Cells that a labyrinth has filled in are left out, so the others are numbered anew. */
static void add_maze(json_t *report, const Design *design) {
    const Grid *grid = &design->grid;
    const Maze *maze = &design->maze;
    const Point3 origin = origin_of(design);
    json_t *cells = json_array();
    json_t *links = json_array();
    json_t *solution = json_array();
    int *number = NEW(int, grid->cells.count);
    for (int cell = 0; cell < grid->cells.count; cell++) {
        number[cell] = (int)json_array_size(cells);
        if (!maze->used[cell])
            continue;
        const Point3 at = design_kind(design)->cell_centre(design, cell);
        json_array_append_new(cells, json_moved_point(at, origin));
    }
    for (int i = 0; i < grid->edges.count; i++) {
        const Edge edge = grid->edges.at[i];
        if (maze->open[i])
            json_array_append_new(links, json_pack("[ii]", number[edge.a], number[edge.b]));
    }
    for (int i = 0; i < maze->solution.count; i++)
        json_array_append_new(solution, json_integer(number[maze->solution.at[i]]));
    free(number);
    json_object_update_new(report,
                           json_pack("{so so so}", "cells", cells, "links", links, "solution", solution));
}

static json_t *screws_json(const Polyline *screws, Point3 origin) {
    json_t *list = json_array();
    for (int i = 0; i < screws->count; i++)
        json_array_append_new(list, json_pack("[oo]", json_mm(origin.x + screws->at[i].x),
                                              json_mm(origin.y + screws->at[i].y)));
    return list;
}

/* After any that it has. */
static void add_notes(json_t *report, const Notes *notes) {
    if (!json_object_get(report, "notes"))
        json_object_set_new(report, "notes", json_array());
    for (int i = 0; i < notes->count; i++)
        json_array_append_new(
            json_object_get(report, "notes"),
            json_pack("{ss so}", "label", notes->at[i].label, "text", json_text(notes->at[i].text)));
}

static void add_estimate(json_t *report, const Job *job) {
    const Estimate estimate = job_estimate(job);
    json_object_set_new(report, "print_hours", hundredths(estimate.hours));
    json_object_set_new(report, "filament_g", hundredths(estimate.grams));
    Notes notes = {0};
    notes_add_estimate(&notes, &estimate);
    add_notes(report, &notes);
    notes_free(&notes);
}

static void add_lid_poses(json_t *report, const Design *design) {
    Trials trials = {0};
    if (design_kind(design)->trials)
        design_kind(design)->trials(design, &trials);
    for (int i = 0; i < trials.count; i++) {
        const LidCourse *course = &trials.at[i].lid;
        if (trials.at[i].mover != MOVER_LID)
            continue;
        json_t *poses = json_array();
        for (int step = 0; step < course->way.count; step++)
            json_array_append_new(poses, json_pack("[oo]", json_rounded(course->way.at[step].degrees),
                                                   json_mm(course->way.at[step].z)));
        json_object_set_new(report, "lid_poses", poses);
    }
    trials_free(&trials);
}

static void add_design(json_t *report, const Design *design, const Description *description) {
    add_maze(report, design);
    add_lid_poses(report, design);
    json_object_set_new(report, "screws", screws_json(&description->screws, origin_of(design)));
    json_object_set_new(report, "metrics", metrics_json(design));
    if (description->difficulty.size)
        json_object_set_new(report, "how_hard", json_string(description->difficulty.data));
    if (description->notes.count)
        add_notes(report, &description->notes);
    if (shape_has(design->recipe.shape, IS_TOY))
        json_object_set_new(report, "to_buy", json_string(buffer_text(&description->to_buy)));
    if (design->recipe.solution && description->moves.size)
        json_object_set_new(report, "moves", json_string(description->moves.data));
}

static json_t *part_json(const Part *part, int bed) {
    return json_pack("{so ss so so s[oo] si si}", "name", json_text(part->name), "part", part->role,
                     "size_mm", json_vector(part->size_mm), "mass_g",
                     hundredths(soundness_grams(&part->soundness)), "at", json_mm(part->at.x),
                     json_mm(part->at.y), "degrees", part->turn * 360 / DIRECTIONS, "plate", bed + 1);
}

/* Whether a plate has any part of a toy. All of them have one of NULL. */
static bool has_toy(const Plate *plate, const Design *toy) {
    return !toy || (toy >= plate->designs && toy < plate->designs + plate->design_count);
}

/* Bed by bed, the parts of one toy, or of all for NULL. */
static json_t *parts_json(const Job *job, const Design *toy) {
    json_t *list = json_array();
    for (int bed = 0; bed < job->beds.count; bed++) {
        const Plate *plate = &job->beds.at[bed];
        for (int i = 0; i < plate->objects.count && has_toy(plate, toy); i++) {
            if (!toy || plate->objects.at[i].design == toy)
                json_array_append_new(list, part_json(plate->objects.at[i].part, bed));
        }
    }
    return list;
}

static bool holds_toy(const Job *job, const Output *output, const Design *toy) {
    if (!toy || output->format->holds == HOLDS_ALL)
        return true;
    if (output->format->holds == HOLDS_TOY)
        return toy == &job->designs.at[output->index];
    return has_toy(&job->beds.at[output->index], toy);
}

/* The same for the files. */
static json_t *files_json(const Job *job, const Design *toy) {
    json_t *files = json_array();
    for (int i = 0; i < job->outputs.count; i++) {
        if (holds_toy(job, &job->outputs.at[i], toy))
            json_array_append_new(files, json_text(job->outputs.at[i].name));
    }
    return files;
}

static json_t *mazes_json(const Job *job) {
    json_t *mazes = json_array();
    for (const Design *toy = job->designs.at; toy < job->designs.at + job->designs.count; toy++) {
        json_t *report = report_begin(&toy->recipe, job->plate.project);
        json_object_set_new(report, "files", files_json(job, toy));
        json_object_set_new(report, "label", json_text(toy->recipe.label));
        report_add_measures(report, part_measures(&toy->parts.at[0]));
        json_object_set_new(report, "parts", parts_json(job, toy));
        Description description = design_describe(toy);
        add_design(report, toy, &description);
        description_free(&description);
        json_array_append_new(mazes, report);
    }
    return mazes;
}

/* The options of the fit test that suits a toy, as texts by name. NULL if it has none. */
static json_t *fit_test_json(const Recipe *toy) {
    Recipe test = recipe_defaults(shape_named("fit-test"));
    if (!toy->shape->kind->fit_test || !toy->shape->kind->fit_test(toy, &test))
        return NULL;
    json_t *values = json_object();
    FOR_OPTIONS_OF (test.shape, option) {
        if (option->role == ROLE_GEOMETRY && option_matters(option, &test))
            json_object_set_new(values, option->name, json_text(recipe_text(&test, option).text));
    }
    return values;
}

static json_t *settings_json(const Settings *settings) {
    json_t *values = json_object();
    for (int i = 0; i < settings->count; i++)
        json_object_set_new(values, settings->at[i].key, json_string(settings->at[i].value.text));
    return values;
}

static json_t *report_of(const Job *job, bool lists_mazes) {
    const Recipe *recipe = &job->plate.recipe;
    const Design *first = job->designs.at;
    json_t *report = report_begin(recipe, job->plate.project);
    json_object_set_new(report, "files", files_json(job, NULL));
    if (job->text.size)
        json_object_set_new(report, "text", json_string(job->text.data));
    if (first->parts.count) {
        report_add_measures(report, plate_measures(&job->plate));
        json_object_set_new(report, "parts", parts_json(job, NULL));
        add_estimate(report, job);
    }
    add_design(report, first, &job->description);
    json_object_update_new(report, json_pack("{so*}", "fit_test", fit_test_json(recipe)));
    if (job->plate.print.colour_change)
        json_object_set_new(report, "colour_change",
                            json_pack("{so si}", "height_mm", json_mm(job->plate.print.colour_change),
                                      "layer",
                                      colour_change_layer(&job->plate.print, job_first_layer_height(job))));
    if (lists_mazes)
        json_object_set_new(report, "mazes", mazes_json(job));
    if (project_is_written(job->plate.project))
        json_object_set_new(report, "project_sets", settings_json(&job->project.changes));
    report_add_warnings(report, &job->warnings);
    json_object_set_new(report, "warnings_for_forms", form_warnings(recipe->shape, &job->warnings));
    return report;
}

json_t *job_report(const Job *job) {
    const Recipe *recipe = &job->plate.recipe;
    return report_of(job, recipe->count > 1 || recipe_source(recipe, "count") == FROM_FLAG);
}

json_t *job_brief_report(const Job *job) {
    return report_of(job, false);
}
