#include "desktop/host.h"

#include <string.h>

#include "base/text.h"

char *place_program(const Place *place) {
    for (int i = 0; i < COUNT_OF(place->programs) && place->programs[i]; i++) {
        char *found = os_find_installed(place->programs[i]);
        if (found)
            return found;
    }
    return NULL;
}

static char *find_named_program(const char *title, const Installation *host, Error *error) {
    char *named = os_variable(host->variable);
    char *found = os_find_program(named);
    if (!found)
        error_set(error, STATUS_FAILED, "%s is '%.400s', which is not a program; set it to %s's",
                  host->variable, named, title);
    free(named);
    return found;
}

char *host_find_program(const char *title, const Installation *host, const char *remembered,
                        const Place *place, Error *error) {
    if (os_has_variable(host->variable))
        return find_named_program(title, host, error);
    char *found = remembered ? os_find_program(remembered) : NULL;
    if (!found && place)
        found = place_program(place);
    for (const Place *any = host->places; !found && any->folder; any++)
        found = place_program(any);
    if (!found)
        error_set(error, STATUS_FAILED, "cannot find %s; install it, or set %s to the path of its program",
                  title, host->variable);
    return found;
}

void host_check_view(const char *title, const char *program, const char *file, Warnings *warnings) {
    const bool is_sandboxed =
        strstr(program, "/flatpak/exports/") || text_loosely_starts_with(program, "/snap/");
    if (is_sandboxed && text_loosely_starts_with(file, "/tmp/"))
        warn(warnings, "this %s runs in a sandbox with a /tmp of its own; write the file in your home folder",
             title);
}

bool host_ended_well(const Process *process) {
    enum {
        HANDED_OVER = 255 /* PrusaSlicer's, when a running window has taken its files */
    };
    return process->status == 0 || process->status == HANDED_OVER;
}

bool host_hand_over(const char *title, const char *const *words, Error *error) {
    enum {
        PATIENCE_MS = 1500
    };
    Process process;
    if (!os_start_program(words, START_DETACHED, &process, error))
        return false;
    if (os_await_program(&process, PATIENCE_MS) && !host_ended_well(&process))
        return fail(error, "%s stopped at once; start it from a terminal to see why", title);
    return true;
}
