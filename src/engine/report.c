/* The JSON report of a job. */
#include "engine/report.h"

#include "base/number.h"
#include "base/random.h"
#include "design/colour_change.h"
#include "design/kind.h"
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
    json_t *report = json_pack("{si so so}", "format", RECIPE_FORMAT, "recipe", recipe_json(recipe),
                               "command", json_text(command));
    free(command);
    return report;
}

static json_t *triple(Vector v) {
    return json_pack("[ooo]", json_rounded(v.x), json_rounded(v.y), json_rounded(v.z));
}

static json_t *millimetres(int microns) {
    return json_rounded((double)microns / MICRONS_PER_MM);
}

static json_t *grams_json(double grams) {
    return json_rounded(round(grams * 100) / 100);
}

Measures plate_measures(const Plate *plate) {
    Measures measures = {.size_mm = plate_size_mm(plate)};
    PlateObjects objects = plate_objects(plate);
    for (int i = 0; i < objects.count; i++) {
        measures.grams += soundness_grams(&objects.at[i].part->soundness);
        measures.triangles += objects.at[i].part->mesh.triangles.count;
    }
    free(objects.at);
    return measures;
}

void report_add_measures(json_t *report, Measures measures) {
    json_object_set_new(report, "size_mm", triple(measures.size_mm));
    json_object_set_new(report, "mass_g", grams_json(measures.grams));
    json_object_set_new(report, "triangles", json_integer(measures.triangles));
}

void report_add_warnings(json_t *report, const Warnings *warnings) {
    json_t *list = json_array();
    for (int i = 0; i < warnings->count; i++)
        json_array_append_new(list, json_string(warnings->text[i]));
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
        json_array_append_new(cells, json_pack("[ooo]", millimetres(origin.x + at.x),
                                               millimetres(origin.y + at.y), millimetres(origin.z + at.z)));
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
        json_array_append_new(list, json_pack("[oo]", millimetres(origin.x + screws->at[i].x),
                                              millimetres(origin.y + screws->at[i].y)));
    return list;
}

static json_t *notes_json(const Notes *notes) {
    json_t *list = json_array();
    for (int i = 0; i < notes->count; i++)
        json_array_append_new(
            list, json_pack("{ss so}", "label", notes->at[i].label, "text", json_text(notes->at[i].text)));
    return list;
}

static json_t *lid_poses_json(const Design *design) {
    LidCourse course;
    design_kind(design)->lid_course(design, &course);
    json_t *poses = json_array();
    for (int i = 0; i < course.way.count; i++)
        json_array_append_new(poses, json_pack("[oo]", json_rounded(course.way.at[i].degrees),
                                               millimetres(course.way.at[i].z)));
    lid_course_free(&course);
    return poses;
}

static void add_design(json_t *report, const Design *design, int toys) {
    Description description = design_describe_many(design, toys);
    add_maze(report, design);
    if (design_kind(design)->lid_course)
        json_object_set_new(report, "lid_poses", lid_poses_json(design));
    json_object_set_new(report, "screws", screws_json(&description.screws, origin_of(design)));
    json_object_set_new(report, "metrics", metrics_json(design));
    if (description.difficulty.size)
        json_object_set_new(report, "how_hard", json_string(description.difficulty.data));
    if (description.notes.count)
        json_object_set_new(report, "notes", notes_json(&description.notes));
    if (shape_has(design->recipe.shape, IS_TOY))
        json_object_set_new(report, "to_buy", json_string(buffer_text(&description.to_buy)));
    if (design->recipe.solution && description.moves.size)
        json_object_set_new(report, "moves", json_string(description.moves.data));
    description_free(&description);
}

static void add_parts(json_t *list, const Design *design, int plate_index) {
    for (int i = 0; i < design->parts.count; i++) {
        const Part *part = &design->parts.at[i];
        json_array_append_new(list, json_pack("{so so so s[oo] si si}", "name", json_text(part->name),
                                              "size_mm", triple(part->size_mm), "mass_g",
                                              grams_json(soundness_grams(&part->soundness)), "at",
                                              millimetres(part->at.x), millimetres(part->at.y), "degrees",
                                              part->turn * 360 / DIRECTIONS, "plate", plate_index + 1));
    }
}

/* The parts of the designs whose seeds lie from `lowest` to `highest`, plate by plate. */
static json_t *parts_json(const Job *job, int lowest, int highest) {
    json_t *list = json_array();
    int plate_index = 0;
    for (int i = 0; i < job->plate.designs.count; i++) {
        const Design *design = &job->plate.designs.at[i];
        if (i == job->shares.at[plate_index].end)
            plate_index++;
        if (design->recipe.seed >= lowest && design->recipe.seed <= highest)
            add_parts(list, design, plate_index);
    }
    return list;
}

/* The outputs that hold any of the designs from `first` up to `end`. */
static json_t *files_json(const Job *job, int first, int end) {
    json_t *files = json_array();
    for (int i = 0; i < job->outputs.count; i++) {
        const Output *output = &job->outputs.at[i];
        if (output->first < end && output->end > first)
            json_array_append_new(files, json_text(output->name));
    }
    return files;
}

static json_t *maze_report(const Job *job, int index) {
    const Design *design = &job->plate.designs.at[index];
    const Plate alone = plate_share(&job->plate, index, index + 1);
    json_t *report = report_begin(&design->recipe, job->plate.project);
    json_object_set_new(report, "files", files_json(job, index, index + 1));
    report_add_measures(report, plate_measures(&alone));
    json_object_set_new(report, "parts", parts_json(job, design->recipe.seed, design->recipe.seed));
    add_design(report, design, 1);
    return report;
}

static json_t *mazes_json(const Job *job) {
    json_t *mazes = json_array();
    for (int i = 0; i < job->plate.designs.count; i++) {
        if (!design_is_accessory(&job->plate.designs.at[i]))
            json_array_append_new(mazes, maze_report(job, i));
    }
    return mazes;
}

static json_t *settings_json(const Settings *settings) {
    json_t *values = json_object();
    for (int i = 0; i < settings->count; i++)
        json_object_set_new(values, settings->at[i].key, json_string(settings->at[i].value.text));
    return values;
}

json_t *job_report(const Job *job) {
    const Recipe *recipe = &job->plate.recipe;
    const Design *first = plate_first_design(&job->plate);
    json_t *report = report_begin(recipe, job->plate.project);
    json_object_set_new(report, "files", files_json(job, 0, job->plate.designs.count));
    if (job->text.size)
        json_object_set_new(report, "text", json_string(job->text.data));
    if (first->parts.count) {
        report_add_measures(report, plate_measures(&job->plate));
        json_object_set_new(report, "parts", parts_json(job, 0, MAX_SEED));
    }
    add_design(report, first, MAX(recipe->count, 1));
    if (job->plate.print.colour_change)
        json_object_set_new(report, "colour_change",
                            json_pack("{so si}", "height_mm", millimetres(job->plate.print.colour_change),
                                      "layer",
                                      colour_change_layer(&job->plate.print, job_first_layer_height(job))));
    if (recipe->count > 1 || recipe_source(recipe, "count") == FROM_FLAG)
        json_object_set_new(report, "mazes", mazes_json(job));
    if (project_is_written(job->plate.project))
        json_object_set_new(report, "project_sets", settings_json(&job->project.changes));
    report_add_warnings(report, &job->warnings);
    return report;
}
