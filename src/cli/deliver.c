#include "cli/deliver.h"

#include <string.h>

#include "cli/backup.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/leftovers.h"
#include "desktop/plugin.h"
#include "engine/reports/report.h"
#include "lib3mf/adapter.h"
#include "os/os.h"

static void say_what_was_written(const Job *job, int written, Error *error) {
    Buffer names = {0};
    for (int i = 0; i < written; i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", job->outputs.at[i].name);
    error_append(error, "; written before that: %s", written ? names.data : "no file");
    buffer_free(&names);
}

static bool write_output(Job *job, const Output *output, const Arguments *arguments, Error *error) {
    Buffer file = {0};
    const bool done = job_write(job, output, &file, error) &&
                      write_keeping_inputs(job, output->name, &file, arguments, error);
    buffer_free(&file);
    return done;
}

static bool write_outputs(Job *job, const Arguments *arguments, Error *error) {
    for (int i = 0; i < job->outputs.count; i++) {
        if (write_output(job, &job->outputs.at[i], arguments, error))
            continue;
        if (job->outputs.count > 1)
            say_what_was_written(job, i, error);
        return false;
    }
    return true;
}

static bool open_in_slicer(Job *job, const Slicer *slicer, Error *error) {
    char *path = os_absolute_path(job_ready_output(job)->name);
    const bool done = desktop_open(slicer, &job->beds.at[0], path, &job->warnings, error);
    if (job->beds.count > 1)
        warn(&job->warnings, "only the first of the %d plates is opened", job->beds.count);
    if (!done)
        say_what_was_written(job, job->outputs.count, error);
    free(path);
    return done;
}

static bool run_job(Job *job, const Request *request, const Arguments *arguments, Error *error) {
    if (!job_prepare(job, request, error))
        return false;
    job->plate.progress = console_progress(job_is_long(job));
    const bool written = job_build(job, error) && write_outputs(job, arguments, error);
    console_end_progress(job->plate.progress);
    if (!written)
        return false;
    job_warn_of_losses(job);
    warn_of_leftovers(job);
    if (request->opened_in && !open_in_slicer(job, request->opened_in, error))
        return false;

    console_warnings(&job->warnings);
    if (arguments_ask_for_json(arguments))
        console_json(job_report(job));
    else
        console_summary(job_summary(job));
    return true;
}

/* The engine knows only the list that the file held. */
static void blame_file_of_labels(const char *path, Error *error) {
    if (error->option && strcmp(error->option, "names") == 0)
        error_set_option(error, "labels", path);
    for (Remedy *remedy = error->remedies; remedy < error->remedies + error->remedy_count; remedy++) {
        if (strcmp(remedy->option, "names") == 0)
            remedy->option = "labels";
    }
}

bool deliver(const Recipe *recipe, const InputFile *model, const Recipe *made_from, const Warnings *earlier,
             const Arguments *arguments, Error *error) {
    const char *project_path = arguments_value(arguments, "project");
    InputFile project = {0};
    const Request request = {.recipe = *recipe,
                             .outputs = arguments->outputs.at,
                             .output_count = arguments->outputs.count,
                             .project = project_path ? &project : NULL,
                             .opened_in = slicer_chosen(arguments_number(arguments, recipe->shape, "open")),
                             .model = model,
                             .made_from = made_from,
                             .read_package = lib3mf_parse};
    Job job = {0};
    if (earlier)
        job.warnings = *earlier;
    bool done = !project_path || input_read_settings(project_path, &project, error);
    if (done)
        done = run_job(&job, &request, arguments, error);
    if (!done && arguments_value(arguments, "labels"))
        blame_file_of_labels(arguments_value(arguments, "labels"), error);
    job_free(&job);
    buffer_free(&project.bytes);
    return done;
}
