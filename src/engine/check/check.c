#include "engine/check/check.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "engine/check/body_mesh.h"
#include "engine/check/gcode_verdict.h"
#include "engine/check/mesh_trial.h"

typedef struct {
    const CheckRequest *request;
    Inspection *inspection;
    Intent *intents; /* for each toy */
} Check;

/* A recipe that is refused is a fault of the file, and not of the request. */
static bool read_recipes(Check *check, Error *error) {
    StoredToys *found = &check->inspection->found;
    bool done = model_file_find_toys(&check->inspection->file, found, error);
    check->intents = NEW(Intent, found->toys.count);
    for (int i = 0; done && i < found->toys.count; i++)
        done = intent_of(&found->toys.at[i], &check->intents[i], error);
    if (!done)
        error->status = STATUS_FAILED;
    return done;
}

static bool is_chosen(const Check *check, int toy) {
    return !check->request->maze || toy == check->inspection->main_toy;
}

static bool has_ball_to_roll(const Check *check, int toy) {
    return is_chosen(check, toy) && intent_trial(&check->intents[toy], MOVER_BALL);
}

static int ball_for(const Check *check, int toy) {
    return check->request->ball ? check->request->ball : check->inspection->found.toys.at[toy].recipe.ball;
}

/* NULL if there is a ball to roll. */
static const char *why_no_ball(const Check *check) {
    const Inspection *inspection = check->inspection;
    if (inspection->main_toy == NO_TOY)
        return "the file has no Mazesmith recipe";
    for (int toy = 0; toy < inspection->found.toys.count; toy++) {
        if (has_ball_to_roll(check, toy))
            return NULL;
    }
    if (!shape_has(inspection->found.toys.at[inspection->main_toy].recipe.shape, IS_GENERATED))
        return "it was packed from a mesh, so nothing says where the ball starts";
    return "no ball runs in this part";
}

static void warn_of_flaws(const Check *check) {
    Inspection *inspection = check->inspection;
    const Soundness *soundness = &inspection->soundness;
    int expected_shells = 0;
    bool expects_overhangs = false;
    for (int i = 0; i < inspection->found.bodies.count; i++) {
        const StoredBody *body = &inspection->found.bodies.at[i];
        if (body->toy == NO_TOY)
            continue;
        const Design *design = &check->intents[body->toy].design;
        const Part *part = design_part(design, body->part);
        expected_shells += part ? part->shells : 1;
        expects_overhangs |= design->recipe.supports != SUPPORTS_NONE || (part && part->has_bridges);
    }
    if (soundness->shells > MAX(expected_shells, 1))
        warn(&inspection->warnings, "the model is in %d separate shells", soundness->shells);
    if (soundness->zero_area)
        warn(&inspection->warnings, "%d triangles have zero area", soundness->zero_area);
    if (soundness->crowded_edges)
        warn(&inspection->warnings, "%d edges are shared by more than two triangles",
             soundness->crowded_edges);
    if (!expects_overhangs)
        soundness_warn_if_steep(soundness, &inspection->warnings);
}

/* Adds a result to the inspection, and warns of cells that a ball which passes cannot reach. */
static void record(Inspection *inspection, TrialResult result) {
    PUSH(inspection->trials, result);
    const int cells = result.verdict.cells_out_of_reach;
    if (cells > 0)
        warn(&inspection->warnings, "the ball cannot reach %d cell%s of %s, off the solution", cells,
             plural(cells), inspection->found.toys.at[result.toy].name);
}

static void fail_for(Inspection *inspection, const TrialResult *result) {
    const Verdict *verdict = &result->verdict;
    const char *name = inspection->found.toys.at[result->toy].name;
    Error *problem = &inspection->problem;
    inspection->passed = false;
    if (result->mover == MOVER_LID) {
        char *words = lid_verdict_words(verdict);
        error_set(problem, STATUS_FAILED, "the lid of %s %s", name, words);
        free(words);
    } else {
        const bool reaches_goal = verdict->cause == CAUSE_SKIPS_WALL || verdict->cause == CAUSE_SINKS ||
                                  verdict->cause == CAUSE_BARELY_HELD;
        char *words = ball_verdict_words(verdict);
        error_set(problem, STATUS_FAILED, "%s %s mm ball %s%s", article_before(MM(result->ball)),
                  MM(result->ball), reaches_goal ? "" : "cannot get through: it ", words);
        free(words);
        if (inspection->found.toys.count > 1)
            error_add_context(problem, "%s", name);
    }
    error_add_context(problem, "%s", inspection->name);
}

static void try_body(const Check *check, const Box *bounds, int body, const Trial *trial) {
    Inspection *inspection = check->inspection;
    const StoredToys *found = &inspection->found;
    const int toy = found->bodies.at[body].toy;
    const bool is_maze = strcmp(found->bodies.at[body].part, trial->maze_part) == 0;
    MeshTrial run = {.file = &inspection->file,
                     .bounds = bounds,
                     .intent = &check->intents[toy],
                     .trial = trial,
                     .maze_body = is_maze ? body : stored_toys_body(found, toy, trial->maze_part),
                     .ball = ball_for(check, toy),
                     .progress = check->request->progress};
    /* Each body with the maze is tried with the first lid, so that lid needs no turn of its own. */
    if (!is_maze && run.maze_body != NOT_IN_FILE && body == stored_toys_body(found, toy, trial->lid_part))
        return;
    if (trial->mover == MOVER_LID)
        run.lid_body = is_maze ? stored_toys_body(found, toy, trial->lid_part) : body;
    const TrialResult result = {.toy = toy,
                                .mover = trial->mover,
                                .verdict = mesh_trial_run(&run),
                                .ball = run.ball,
                                .is_captive =
                                    trial->mover == MOVER_BALL && ball_course_is_captive(&trial->ball),
                                .held_percent = trial->ball.held_percent,
                                .lacks_a_part = run.maze_body == NOT_IN_FILE || run.lid_body == NOT_IN_FILE};
    record(inspection, result);
    if (inspection->passed && !verdict_passes(&result.verdict))
        fail_for(inspection, &result);
}

/* Each intent is released once its copies are tried, so that only one designed mesh is held at a time. */
static bool try_meshes(const Check *check, Error *error) {
    const StoredToys *found = &check->inspection->found;
    Box *bounds = bounds_of_bodies(&check->inspection->file);
    for (int toy = 0; toy < check->inspection->found.toys.count; toy++) {
        Intent *intent = &check->intents[toy];
        for (int body = 0; body < found->bodies.count; body++) {
            if (found->bodies.at[body].toy != toy || !is_chosen(check, toy))
                continue;
            for (int i = 0; i < intent->trials.count; i++) {
                if (trial_involves(&intent->trials.at[i], found->bodies.at[body].part))
                    try_body(check, bounds, body, &intent->trials.at[i]);
            }
        }
        intent_free(intent);
    }
    free(bounds);
    return progress_begin(check->request->progress, "Finishing", error);
}

static bool try_gcode(const Check *check, Error *error) {
    Inspection *inspection = check->inspection;
    GcodeCheck *gcode = &inspection->gcode;
    if (!gcode_check(check->request->gcode, &inspection->found, gcode, error))
        return false;
    gcode_warn_of_doubts(gcode, &inspection->warnings);
    bool has_rolled = false;
    for (const PrintedToy *toy = gcode->toys.at; toy < gcode->toys.at + gcode->toys.count; toy++) {
        PUSH(inspection->trials, (TrialResult){.toy = toy->toy,
                                               .mover = toy->mover,
                                               .verdict = toy->verdict,
                                               .ball = toy->ball,
                                               .is_captive = toy->is_captive});
        has_rolled = has_rolled || toy->mover == MOVER_BALL;
    }
    if (!has_rolled && (!inspection->why_no_ball || gcode->toys.count == 0))
        inspection->why_no_ball = flaws_certain(&gcode->flaws) ? "the file would not print as it was sliced"
                                                               : "the maze was not found in the G-code";
    if (inspection->passed && gcode_outcome(gcode) == GCODE_FAILS) {
        inspection->passed = false;
        gcode_set_problem(gcode, &inspection->problem);
    }
    return true;
}

/* Finds the mazes, and refuses a request that none of them suits. */
static bool prepare(Check *check, Error *error) {
    const CheckRequest *request = check->request;
    Inspection *inspection = check->inspection;
    if (!read_recipes(check, error))
        return false;
    inspection->main_toy = inspection->found.toys.count > 0 ? 0 : NO_TOY;
    if (request->maze) {
        inspection->main_toy = stored_toys_choose(&inspection->found, request->maze, error);
        if (inspection->main_toy < 0)
            return false;
    }
    inspection->why_no_ball = why_no_ball(check);
    if (request->ball && inspection->why_no_ball)
        return refuse(error, "--ball needs a maze to roll through, and %s", inspection->why_no_ball);
    return true;
}

static bool judge(const Check *check, Error *error) {
    Inspection *inspection = check->inspection;
    inspection->soundness = soundness_of(&inspection->file.mesh);
    inspection->soundness.zero_area += inspection->file.collapsed;
    inspection->passed = soundness_is_solid(&inspection->soundness, &inspection->problem);
    if (!inspection->passed)
        error_add_context(&inspection->problem, "%s", inspection->name);
    warn_of_flaws(check);
    if (check->request->gcode)
        return try_gcode(check, error);
    if (inspection->passed)
        return try_meshes(check, error);
    if (!inspection->why_no_ball)
        inspection->why_no_ball = "the mesh is not sound";
    return true;
}

bool inspect_file(const CheckRequest *request, Inspection *inspection, Error *error) {
    *inspection = (Inspection){.name = request->file->name};
    if (!progress_begin(request->progress, "Reading the model", error) ||
        !model_file_read(request->file, request->read_package, &inspection->file, &inspection->warnings,
                         error))
        return false;
    Check check = {.request = request, .inspection = inspection};
    const bool prepared = prepare(&check, error);
    if (!prepared)
        error_add_context(error, "%s", inspection->name);
    const bool judged = prepared && judge(&check, error);
    for (int i = 0; i < inspection->found.toys.count; i++)
        intent_free(&check.intents[i]);
    free(check.intents);
    return judged;
}

void inspection_free(Inspection *inspection) {
    model_file_free(&inspection->file);
    stored_toys_free(&inspection->found);
    free(inspection->trials.at);
    gcode_check_free(&inspection->gcode);
}
