/* Finding and starting programs on Windows. */
#include <limits.h>
#include <string.h>

#include "base/shell.h"
#include "base/text.h"
#include "os/desktop.h"
#include "os/windows/wide.h"

enum {
    LONGEST_TEXT = 32768 /* of a path, a variable or a command line */
};

char *os_variable(const char *name) {
    wchar_t *wide_name = widen(name);
    const wchar_t *value = _wgetenv(wide_name);
    free(wide_name);
    return value && *value ? narrow(value) : NULL;
}

char *os_own_path(void) {
    wchar_t *wide = NEW(wchar_t, LONGEST_TEXT);
    char *path = GetModuleFileNameW(NULL, wide, LONGEST_TEXT) ? narrow_path(wide) : NULL;
    free(wide);
    return path;
}

/* A batch file does not count: cmd would run it, and read a file's name in its arguments as commands.
 * Quotes round the path, as `set` and the Explorer's "Copy as path" leave them, are dropped. */
static char *program_at(const char *given) {
    const char *path = given + strspn(given, "\"");
    char *bare = format_string("%.*s", (int)strcspn(path, "\""), path);
    const bool has_extension = text_loosely_ends_with(bare, ".exe") || text_loosely_ends_with(bare, ".com");
    char *file = format_string("%s%s", bare, has_extension ? "" : ".exe");
    char *found = os_exists(file) && !os_is_folder(file) ? os_absolute_path(file) : NULL;
    free(file);
    free(bare);
    return found;
}

static char *find_on_path(const char *name) {
    char *folders = os_variable("PATH");
    if (!folders)
        return NULL;
    char *found = NULL;
    char *rest = NULL;
    for (char *folder = strtok_s(folders, ";\"", &rest); folder && !found;
         folder = strtok_s(NULL, ";\"", &rest)) {
        char *path = path_join(folder, name);
        found = program_at(path);
        free(path);
    }
    free(folders);
    return found;
}

/* Installers note their programs under App Paths, whichever folder the user chose. */
static char *find_in_registry(HKEY root, const char *name) {
    char *key = format_string("Software\\Microsoft\\Windows\\CurrentVersion\\App Paths\\%s%s", name,
                              text_loosely_ends_with(name, ".exe") ? "" : ".exe");
    wchar_t *wide_key = widen(key);
    wchar_t *value = NEW(wchar_t, LONGEST_TEXT);
    /* A 32-bit installer writes to a view of its own. */
    const DWORD views[] = {RRF_SUBKEY_WOW6464KEY, RRF_SUBKEY_WOW6432KEY};
    char *found = NULL;
    for (int i = 0; i < COUNT_OF(views) && !found; i++) {
        DWORD size = LONGEST_TEXT * sizeof *value;
        if (RegGetValueW(root, wide_key, NULL, RRF_RT_REG_SZ | views[i], NULL, value, &size) != ERROR_SUCCESS)
            continue;
        char *path = narrow(value);
        found = program_at(path);
        free(path);
    }
    free(value);
    free(wide_key);
    free(key);
    return found;
}

char *os_find_program(const char *name) {
    if (path_file_name(name) != name)
        return program_at(name);
    char *found = find_on_path(name);
    if (!found)
        found = find_in_registry(HKEY_CURRENT_USER, name);
    if (!found)
        found = find_in_registry(HKEY_LOCAL_MACHINE, name);
    return found;
}

static bool start(const char *const *words, STARTUPINFOW *startup, DWORD flags, Process *process,
                  Error *error) {
    Buffer line = {0};
    for (int i = 0; words[i]; i++)
        shell_add_windows_argument(&line, words[i]);
    wchar_t *program = widen(words[0]);
    wchar_t *command = widen(text_skip_spaces(line.data));
    buffer_free(&line);

    startup->cb = sizeof *startup;
    startup->dwFlags = STARTF_USESTDHANDLES;
    const bool inherits = startup->hStdOutput != NULL;
    PROCESS_INFORMATION started;
    const bool done =
        CreateProcessW(program, command, NULL, NULL, inherits, flags, NULL, NULL, startup, &started);
    const DWORD cause = GetLastError();
    free(command);
    free(program);
    if (!done)
        return fail_because(cause, "start", words[0], error);
    CloseHandle(started.hThread);
    *process = (Process){.id = (intptr_t)started.hProcess};
    return true;
}

bool os_start_program(const char *const *words, StartMode mode, Process *process, Error *error) {
    if (mode == START_DETACHED)
        return start(words, &(STARTUPINFOW){0}, DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP, process, error);
    STARTUPINFOW streams = {.hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    return start(words, &streams, 0, process, error);
}

bool os_run_program(const char *const *words, Buffer *output, int *status, Error *error) {
    HANDLE ours = NULL;
    HANDLE theirs = NULL;
    if (!CreatePipe(&ours, &theirs, NULL, 0))
        return fail_because(GetLastError(), "start", words[0], error);
    SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    Process process = {0};
    const bool started =
        start(words, &(STARTUPINFOW){.hStdOutput = theirs, .hStdError = theirs}, 0, &process, error);
    CloseHandle(theirs);
    char block[4096];
    DWORD got = 0;
    while (ReadFile(ours, block, sizeof block, &got, NULL))
        buffer_add(output, block, got);
    CloseHandle(ours);
    if (started)
        os_await_program(&process, INT_MAX);
    *status = process.status;
    return started;
}

bool os_await_program(Process *process, int milliseconds) {
    HANDLE handle = (HANDLE)process->id; // NOLINT(performance-no-int-to-ptr)
    if (process->ended)
        return true;
    if (WaitForSingleObject(handle, (DWORD)milliseconds) == WAIT_TIMEOUT)
        return false;
    DWORD status = 0;
    GetExitCodeProcess(handle, &status);
    CloseHandle(handle);
    process->ended = true;
    process->status = status == (DWORD)-1 ? 255 : (int)status; /* what exit(-1) gives elsewhere */
    return true;
}

bool os_has_grandchildren(void) {
    return false;
}

long long os_milliseconds(void) {
    return (long long)GetTickCount64();
}

void os_sleep(int milliseconds) {
    Sleep((DWORD)milliseconds);
}
