/* `mazesmith round`, `rect`, `hex`, `cube` and `fit-test`. */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/job.h"

/* A count of cells that is known before the grid is, and is close enough to tell long work from short. */
static bool is_large(const Recipe *recipe) {
    const double pitch = recipe->ball + recipe->clearance + recipe->wall;
    if (recipe->shape == SHAPE_CUBE)
        return (double)recipe->cells.x * recipe->cells.y * recipe->cells.z > 3000;
    const double area = (double)recipe->size.x * recipe->size.y + 0.4 * recipe->diameter * recipe->diameter;
    return (double)recipe->cells.x * recipe->cells.y + area / (pitch * pitch) > 15000;
}

static bool build(Job *job, Error *error) {
    Puzzle *puzzle = &job->puzzle;
    job->progress = console_progress(is_large(&puzzle->recipe));
    progress_show(job->progress, "carving", -1);
    if (!puzzle_carve(puzzle, error))
        return false;
    warn_if_unmeasured(&puzzle->maze, &job->warnings);
    progress_show(job->progress, "meshing", -1);
    puzzle_mesh(puzzle);
    progress_show(job->progress, "checking", -1);
    job->soundness = soundness_of(&puzzle->body);
    bool sound = soundness_is_perfect(&job->soundness, puzzle->recipe.shape == SHAPE_FIT_TEST, error);
    if (sound && puzzle->pva.triangles.count) {
        const Soundness pva = soundness_of(&puzzle->pva);
        sound = soundness_is_perfect(&pva, true, error);
    }
    if (!sound)
        error_add_context(error, "a fault in Mazesmith; nothing was written (seed %d)", puzzle->recipe.seed);
    return sound;
}

bool make_recipe(const Recipe *recipe, const Arguments *arguments, Error *error) {
    Job job = {.puzzle = {.recipe = *recipe}};
    job.name = puzzle_name(&job.puzzle);
    const bool done = job_begin(&job, arguments, error) && build(&job, error) && job_deliver(&job, error);
    job_free(&job);
    return done;
}

bool run_make(const Command *command, const Arguments *arguments, Error *error) {
    Shape shape = SHAPE_ROUND;
    Recipe recipe;
    shape_from_name(command->name, &shape);
    if (arguments_value(arguments, "preset"))
        return refuse(error, "--preset does not apply to %s; it is for `mazesmith remake FILE.json`",
                      command->name);
    return arguments_recipe(arguments, shape, NULL, &recipe, error) &&
           arguments_expect_operands(arguments, 0, "", error) && make_recipe(&recipe, arguments, error);
}
