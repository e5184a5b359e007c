/* `mazesmith check`. */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "container/zip_read.h"
#include "engine/check/check_report.h"
#include "engine/check/gcode_report.h"
#include "engine/check/gcode_verdict.h"
#include "engine/check/plate_list.h"
#include "formats/threemf/read.h"
#include "gcode/sliced_file.h"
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

static bool check_model(const CheckRequest *request, bool as_json, Error *error) {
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

static bool check_plate_list(const InputFile *list, GcodeRequest *request, bool as_json, Error *error) {
    request->counts_copies = true;
    StoredToys toys;
    GcodeCheck check = {0};
    const bool judged =
        plate_list_read(list, &toys, request->tools, error) && gcode_check(request, &toys, &check, error);
    console_end_progress(request->progress);
    const bool passed = judged && gcode_outcome(&check) != GCODE_FAILS;
    if (judged && as_json) {
        console_json(gcode_whole_report(&check));
    } else if (judged) {
        Notes summary = {0};
        gcode_check_summarise(&check, &summary);
        console_summary(summary);
    }
    if (judged && !passed)
        gcode_set_problem(&check, error);
    gcode_check_free(&check);
    stored_toys_free(&toys);
    return passed;
}

/* ---- Which file is which ---- */

/* A slicer's project may hold both a model and its slice, and is then taken for the model. */
static bool holds_only_a_slice(const Buffer *bytes) {
    if (!is_sliced_file(bytes))
        return false;
    StoredToys found = {0};
    Error unused;
    const bool has_model = threemf_find_toys(bytes, &found, &unused) && found.bodies.count > 0;
    stored_toys_free(&found);
    return !has_model;
}

/* A pipe has no size, and is not looked into, since it can be read only once. */
static bool names_only_a_slice(const char *path) {
    enum {
        START_SIZE = 1 << 16
    };
    Buffer bytes = {0};
    Error unused;
    bool is_read = os_file_size(path) > 0 && os_read_start(path, START_SIZE, &bytes, &unused);
    if (is_read && has_zip_signature(&bytes)) {
        buffer_free(&bytes);
        is_read = os_read_file(path, &bytes, &unused);
    }
    const bool is_slice = is_read && holds_only_a_slice(&bytes);
    buffer_free(&bytes);
    return is_slice;
}

typedef struct {
    const char *model, *gcode;
} Paths;

/* The two are told apart by their contents, so they may come in either order, and without --gcode. */
static bool choose_paths(const Arguments *arguments, Paths *paths, Error *error) {
    const Words *operands = &arguments->operands;
    paths->gcode = arguments_value(arguments, "gcode");
    if (!paths->gcode && operands->count == 2 &&
        (names_only_a_slice(operands->at[0]) || names_only_a_slice(operands->at[1])))
        paths->gcode = operands->at[1];
    else if (!arguments_expect_operands(
                 arguments, 1, paths->gcode ? "the 3MF that was sliced too" : "a FILE: a 3MF or an STL",
                 error))
        return false;
    paths->model = operands->at[0];
    if (!names_only_a_slice(paths->model))
        return true;
    if (!paths->gcode || names_only_a_slice(paths->gcode))
        return refuse(
            error,
            "%.300s is a sliced file, which does not say what its maze should be; give the 3MF that "
            "was sliced too, as in `mazesmith check maze.3mf --gcode FILE`",
            paths->model);
    *paths = (Paths){.model = paths->gcode, .gcode = paths->model};
    return true;
}

/* ---- The command ---- */

static bool refuse_flags_without_gcode(const Arguments *arguments, const Shape *shape, Error *error) {
    static const char *const names[] = {"pva-extruder", "filament", "plate"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (arguments_number(arguments, shape, names[i]))
            return refuse(error, "--%s applies to check only with --gcode", names[i]);
    }
    return true;
}

static GcodeRequest gcode_request(const Arguments *arguments, const Shape *shape) {
    GcodeRequest request = {.plate = arguments_number(arguments, shape, "plate"),
                            .maze = arguments_value(arguments, "maze"),
                            .ball = arguments_number(arguments, shape, "ball")};
    const int pva_extruder = arguments_number(arguments, shape, "pva-extruder");
    if (pva_extruder)
        request.tools[pva_extruder - 1] = (StatedTool){.has_solubility = true, .is_soluble = true};
    for (int i = 0; i < MAX_TOOLS; i++)
        request.tools[i].diameter = (double)arguments_number(arguments, shape, "filament") / MICRONS_PER_MM;
    return request;
}

static bool check_file(const InputFile *file, const char *gcode_path, const Arguments *arguments,
                       const Shape *shape, Error *error) {
    const bool as_json = arguments_ask_for_json(arguments);
    Shown shown = {.console = console_progress(gcode_path || file->bytes.size > LARGE_FILE_BYTES)};
    const InputStream stream = {gcode_path, gcode_path ? os_file_size(gcode_path) : 0, os_pour_file};
    GcodeRequest gcode = gcode_request(arguments, shape);
    gcode.gcode = &stream;
    gcode.progress = (Progress){show_if_changed, &shown};
    if (gcode_path && is_plate_list(file))
        return check_plate_list(file, &gcode, as_json, error);
    const CheckRequest request = {.file = file,
                                  .read_package = lib3mf_parse,
                                  .ball = gcode.ball,
                                  .maze = gcode.maze,
                                  .gcode = gcode_path ? &gcode : NULL,
                                  .progress = gcode.progress};
    return check_model(&request, as_json, error);
}

bool run_check(const Command *command, const Arguments *arguments, Error *error) {
    if (arguments->outputs.count)
        return refuse(error, "-o does not apply to check, which writes no file");
    const Shape *shape = shape_named(command->name);
    Recipe unused; /* all its options are about the run */
    Paths paths;
    if (!input_recipe(arguments, shape, NULL, &unused, error) || !choose_paths(arguments, &paths, error) ||
        (!paths.gcode && !refuse_flags_without_gcode(arguments, shape, error)))
        return false;
    InputFile file;
    const bool passed =
        input_read(paths.model, &file, error) && check_file(&file, paths.gcode, arguments, shape, error);
    buffer_free(&file.bytes);
    return passed;
}
