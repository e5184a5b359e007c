/* `mazesmith check`. */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "engine/check/check_report.h"
#include "lib3mf/adapter.h"
#include "os/os.h"

/* A model file of this size may take a second to check. */
enum {
    LARGE_FILE_BYTES = 500000
};

/* The searches tell of their progress far more often than its percentage changes. */
typedef struct {
    Progress console;
    const char *stage;
    int percent;
} Shown;

static bool show_if_changed(void *context, const char *stage, int percent) {
    Shown *shown = context;
    if (stage == shown->stage && percent == shown->percent)
        return true;
    shown->stage = stage;
    shown->percent = percent;
    return progress_show(shown->console, stage, percent);
}

static bool check(const CheckRequest *request, bool as_json, Error *error) {
    Inspection inspection;
    const bool judged = inspect_file(request, &inspection, error);
    console_end_progress(request->progress);
    if (judged) {
        console_warnings(&inspection.warnings);
        if (as_json)
            console_json(inspection_report(&inspection));
        else
            console_summary(inspection_summary(&inspection));
        *error = inspection.problem;
    }
    inspection_free(&inspection);
    return judged && inspection.passed;
}

bool run_check(const Command *command, const Arguments *arguments, Error *error) {
    if (arguments->outputs.count)
        return refuse(error, "-o does not apply to check, which writes no file");
    const Shape *shape = shape_named(command->name);
    Recipe unused; /* all its options are about the run */
    if (!input_recipe(arguments, shape, NULL, &unused, error) ||
        !arguments_expect_operands(arguments, 1, "a FILE: a 3MF or an STL", error))
        return false;
    const char *gcode_path = arguments_value(arguments, "gcode");
    const InputStream gcode = {gcode_path, gcode_path ? os_file_size(gcode_path) : 0, os_pour_file};
    const int pva_extruder = arguments_number(arguments, shape, "pva-extruder");
    if (pva_extruder && !gcode_path)
        return refuse(error, "--pva-extruder applies to check only with --gcode");
    InputFile file;
    const bool is_read = input_read(arguments->operands.at[0], &file, error);
    Shown shown = {.console = console_progress(gcode_path || file.bytes.size > LARGE_FILE_BYTES)};
    const CheckRequest request = {.file = &file,
                                  .read_package = lib3mf_parse,
                                  .ball = arguments_number(arguments, shape, "ball"),
                                  .maze = arguments_value(arguments, "maze"),
                                  .gcode = gcode_path ? &gcode : NULL,
                                  .pva_extruder = pva_extruder,
                                  .progress = {show_if_changed, &shown}};
    const bool passed = is_read && check(&request, arguments_number(arguments, shape, "json"), error);
    buffer_free(&file.bytes);
    return passed;
}
