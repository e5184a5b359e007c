/* `mazesmith text`. */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "engine/reports/report.h"
#include "os/desktop.h"
#include "os/os.h"

static bool print_maze(Job *job, const Request *request, bool as_json, Error *error) {
    if (!job_prepare(job, request, error))
        return false;
    job->plate.progress = console_progress(job_is_long(job));
    const bool built = job_build(job, error);
    console_end_progress(job->plate.progress);
    if (!built)
        return false;
    if (as_json) {
        console_warnings(&job->warnings);
        console_json(job_report(job));
    } else {
        console_print(&job->text);
    }
    return true;
}

bool run_text(const Command *command, const Arguments *arguments, Error *error) {
    if (arguments->outputs.count)
        return refuse(error, "-o does not apply to text, which goes to standard output; use > to save it, or "
                             "`mazesmith rect -o maze.pdf` for paper");
    const Shape *shape = shape_named(command->name);
    Request request = {0};
    if (!input_recipe(arguments, shape, NULL, &request.recipe, error) ||
        !arguments_expect_operands(arguments, 0, "", error))
        return false;
    const bool as_json = arguments_ask_for_json(arguments);
    request.coloured = !as_json && os_is_terminal(stdout) && !os_has_variable("NO_COLOR");
    Job job = {0};
    const bool done = print_maze(&job, &request, as_json, error);
    job_free(&job);
    return done;
}
