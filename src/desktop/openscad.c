#include "desktop/openscad.h"

#include <string.h>

#include "base/printable.h"
#include "base/text.h"
#include "desktop/host.h"
#include "os/os.h"

/* We keep nothing in its data folders. A release comes before the nightly build that may stand beside it. */
static const Place PLACES[] = {
    {"", {"openscad", "/snap/bin/openscad"}},
    {"",
     {"$XDG_DATA_HOME/flatpak/exports/bin/org.openscad.OpenSCAD",
      "/var/lib/flatpak/exports/bin/org.openscad.OpenSCAD"}},
    {"",
     {"/Applications/OpenSCAD*/Contents/MacOS/OpenSCAD",
      "$HOME/Applications/OpenSCAD*/Contents/MacOS/OpenSCAD"}},
    {"",
     {"$ProgramFiles/OpenSCAD/openscad.exe", "$ProgramFiles/OpenSCAD*/openscad.exe",
      "$ProgramFiles(x86)/OpenSCAD*/openscad.exe", "$LOCALAPPDATA/Programs/OpenSCAD*/openscad.exe"}},
    {"", {"openscad-nightly", "/snap/bin/openscad-nightly"}},
    {0},
};

static const Installation OPENSCAD = {.variable = "MAZESMITH_OPENSCAD", .places = PLACES};

/* What OpenSCAD printed. The lines point into its output. */
typedef struct {
    const char *first_error, *last_line;
    LIST(const char *) warnings;
} Log;

static Log read_log(char *output) {
    Log log = {.last_line = "it gave no reason"};
    for (char *line = text_next_line(&output); line; line = text_next_line(&output)) {
        line = text_trim(line);
        text_make_printable(line);
        if (!log.first_error && text_loosely_starts_with(line, "ERROR:"))
            log.first_error = text_skip_spaces(line + strlen("ERROR:"));
        if (text_loosely_starts_with(line, "WARNING:") && !strstr(line, "$vp")) /* a mesh has no view */
            PUSH(log.warnings, text_skip_spaces(line + strlen("WARNING:")));
        if (*line)
            log.last_line = line;
    }
    return log;
}

/* OpenSCAD ends with status 0 after some errors, having left out what caused them. A warning may also mean
 * that something is missing, such as a file to import. */
static bool judge(int status, char *output, Warnings *warnings, Error *error) {
    enum {
        MOST_PASSED_ON = 5
    };
    const Log log = read_log(output);
    const bool done = status == 0 && !log.first_error;
    if (log.first_error)
        error_set(error, STATUS_FAILED, "OpenSCAD could not render it: %.700s", log.first_error);
    else if (!done)
        error_set(error, STATUS_FAILED, "OpenSCAD could not render it: %.350s%s%.350s", log.last_line,
                  log.warnings.count ? " Before that: " : "", log.warnings.count ? log.warnings.at[0] : "");
    for (int i = 0; i < MIN(log.warnings.count, MOST_PASSED_ON); i++)
        warn(warnings, "OpenSCAD says: %s", log.warnings.at[i]);
    if (log.warnings.count > MOST_PASSED_ON)
        warn(warnings, "OpenSCAD gave %d more; open the file there to see them",
             log.warnings.count - MOST_PASSED_ON);
    free(log.warnings.at);
    return done;
}

/* Not among the system's temporary files, which an OpenSCAD in a sandbox does not share with us. */
static char *temporary_file_beside(const char *output, const char *extension) {
    char *given = path_folder(output);
    char *folder = os_absolute_path(given);
    char *name = format_string("mazesmith-render-%08x.%s", (unsigned)os_entropy(), extension);
    char *path = path_join(folder, name);
    free(name);
    free(folder);
    free(given);
    return path;
}

/* The absolute path keeps a leading dash from being read as a flag. */
static bool start(const char *program, const OpenscadRun *run, const char *result, const char *presets,
                  Warnings *warnings, Error *error) {
    char *design = os_absolute_path(run->design);
    const char *preset_flag = run->presets ? "-p" : NULL;
    const char *words[] = {program, "--export-format",    run->format, "-o",        result,
                           "-D",    run->additions,       design,      preset_flag, presets,
                           "-P",    OPENSCAD_PRESET_NAME, NULL};
    Buffer output = {0};
    int status = 0;
    const bool done =
        os_run_program(words, &output, &status, error) && judge(status, output.data, warnings, error);
    buffer_free(&output);
    free(design);
    return done;
}

static void explain_byte_order_mark(const char *design, Error *error) {
    Buffer first = {0};
    Error unreadable;
    if (os_read_start(design, 1, &first, &unreadable) && strspn(buffer_text(&first), "\xef\xfe\xff"))
        error_append(error,
                     "; OpenSCAD 2021 reads only UTF-8 without a byte-order mark, so save the file as that");
    buffer_free(&first);
}

bool openscad_run(const OpenscadRun *run, Buffer *exported, Warnings *warnings, Error *error) {
    char *program = host_find_program("OpenSCAD", &OPENSCAD, NULL, NULL, error);
    if (!program)
        return false;
    char *result = temporary_file_beside(run->output, strcmp(run->format, "binstl") ? run->format : "stl");
    char *presets = temporary_file_beside(run->output, "json");
    /* A folder that cannot be written should show before a render, and not after it. */
    bool done = os_write_file(result, "", 0, error) && os_remove(result, error) &&
                (!run->presets || os_write_file(presets, run->presets, strlen(run->presets), error));
    if (done && !start(program, run, result, presets, warnings, error)) {
        explain_byte_order_mark(run->design, error);
        done = false;
    }
    done = done && os_read_file(result, exported, error);
    Error ignored;
    os_remove(result, &ignored);
    os_remove(presets, &ignored);
    free(presets);
    free(result);
    free(program);
    return done;
}
