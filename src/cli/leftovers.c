#include "cli/leftovers.h"

#include <string.h>

#include "base/text.h"
#include "os/desktop.h"

/* Whether `name` is the name that was asked for, with or without a number before its extension. */
static bool is_of_series(const char *name, const char *asked, const char *extension) {
    const size_t stem = strlen(asked) - strlen(extension);
    if (strncmp(name, asked, stem) != 0)
        return false;
    const char *rest = name + stem;
    if (rest[0] == '-' && text_is_digit(rest[1]))
        rest += 1 + strspn(rest + 1, "0123456789");
    return strcmp(rest, asked + stem) == 0;
}

static bool is_written(const Job *job, const char *name) {
    for (int i = 0; i < job->outputs.count; i++) {
        if (strcmp(path_file_name(job->outputs.at[i].name), name) == 0)
            return true;
    }
    return false;
}

static void warn_beside(Job *job, const Output *asked) {
    enum {
        MOST_NAMED = 12
    };
    char *path = os_absolute_path(asked->name);
    char *folder = path_folder(path);
    Names names = os_list_folder(folder);
    Buffer list = {0};
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        const char *name = names.at[i];
        if (!is_of_series(name, path_file_name(asked->name), asked->format->extension) ||
            is_written(job, name))
            continue;
        if (count < MOST_NAMED)
            buffer_printf(&list, "%s%s", count ? ", " : "", name);
        count++;
    }
    if (count > MOST_NAMED)
        buffer_printf(&list, " and %d more", count - MOST_NAMED);
    if (count)
        warn(&job->warnings, "not of this run, and left as %s: %s", count == 1 ? "it is" : "they are",
             list.data);
    buffer_free(&list);
    names_free(&names);
    free(folder);
    free(path);
}

void warn_of_leftovers(Job *job) {
    for (int i = 0; i < job->asked.count; i++)
        warn_beside(job, &job->asked.at[i]);
}
