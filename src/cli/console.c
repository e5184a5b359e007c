#include "cli/console.h"

#include <stdarg.h>
#include <string.h>

#include "base/json.h"
#include "base/printable.h"
#include "os/os.h"

enum {
    PROGRESS_WIDTH = 24
};

/* The cursor goes back to the start of the line, so whatever is printed next takes its place. */
static bool show_progress(void *context, const char *stage, int percent) {
    (void)context;
    char line[PROGRESS_WIDTH + 1] = "";
    if (*stage)
        snprintf(line, sizeof line, percent < 0 ? "%s..." : "%s %d%%", stage, percent);
    fprintf(stderr, "%-*s\r", PROGRESS_WIDTH, line);
    fflush(stderr);
    return true;
}

Progress console_progress(bool long_enough) {
    return (Progress){.show = long_enough && os_is_terminal(stderr) ? show_progress : NULL};
}

void console_end_progress(Progress progress) {
    progress_show(progress, "", -1);
}

void console_warnings(const Warnings *warnings) {
    for (int i = 0; i < warnings->count; i++)
        fprintf(stderr, "mazesmith: warning: %s\n", error_line(&warnings->at[i]).text);
    fflush(stderr);
}

void console_error(const Error *error) {
    fprintf(stderr, "mazesmith: %s\n", error_line(error).text);
    fflush(stderr);
}

void console_row(const char *label, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Buffer text = {0};
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    text_make_printable(text.data);
    printf("%-9s %s\n", label, text.data);
    buffer_free(&text);
}

void console_summary(Notes summary) {
    for (int i = 0; i < summary.count; i++) {
        const Note *note = &summary.at[i];
        if (note->option)
            console_row(note->label, "%s (--%s)", note->text, note->option);
        else
            console_row(note->label, "%s", note->text);
    }
    notes_free(&summary);
}

void console_print(Buffer *text) {
    fwrite(buffer_text(text), 1, text->size, stdout);
    buffer_free(text);
}

void console_json(json_t *report) {
    Buffer text = {0};
    json_write(report, &text);
    buffer_add_text(&text, "\n");
    console_print(&text);
}
