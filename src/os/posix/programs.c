/* Finding and starting programs on a POSIX system. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/buffer.h"
#include "os/desktop.h"

char *os_variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? copy_string(value) : NULL;
}

char *os_own_path(void) {
#ifdef __APPLE__
    char path[4096];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL);
#endif
}

/* A program that is a link stays one: Snap tells its programs apart by the name of the link. */
static char *program_in(const char *folder, const char *name) {
    char *absolute_folder = os_absolute_path(folder);
    char *path = *name == '/' ? copy_string(name) : path_join(absolute_folder, name);
    free(absolute_folder);
    if (access(path, X_OK) == 0 && !os_is_folder(path))
        return path;
    free(path);
    return NULL;
}

char *os_find_program(const char *name) {
    if (strchr(name, '/'))
        return program_in(".", name);
    char *folders = os_variable("PATH");
    if (!folders)
        return NULL;
    char *found = NULL;
    char *rest = NULL;
    for (char *folder = strtok_r(folders, ":", &rest); folder && !found; folder = strtok_r(NULL, ":", &rest))
        found = program_in(folder, name);
    free(folders);
    return found;
}

enum {
    OUR_STREAMS = -1,
    NO_STREAMS = -2
};

/* `output` is a pipe's end for both of the streams that the program writes to, or one of the two above. */
static void arrange_streams(int output) {
    if (output == OUR_STREAMS)
        return;
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (output == NO_STREAMS) {
        setsid();
        output = nothing;
    }
    if (nothing < 0)
        return;
    dup2(nothing, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
}

/* Runs in the child. The pipe `report` closes when the program starts, or else carries errno. */
static _Noreturn void become_program(const char *const *words, int output, int report) {
    enum {
        COULD_NOT_START = 127
    };
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    arrange_streams(output);
    execv(words[0], (char *const *)words);
    const int cause = errno;
    const ssize_t told = write(report, &cause, sizeof cause);
    (void)told; /* if not, the parent still sees the exit status */
    _exit(COULD_NOT_START);
}

/* From now on, a program whose parent ends becomes our child. */
static void adopt_grandchildren(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* No program that is started inherits its ends. */
static bool open_pipe(int ends[2], const char *program, Error *error) {
    if (pipe(ends) != 0)
        return fail(error, "cannot start %s: %s", program, strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

static bool start(const char *const *words, int output, Process *process, Error *error) {
    int report[2];
    if (!open_pipe(report, words[0], error))
        return false;
    const pid_t child = fork();
    if (child == 0)
        become_program(words, output, report[1]);
    int cause = child < 0 ? errno : 0;
    close(report[1]);
    if (child > 0 && read(report[0], &cause, sizeof cause) > 0)
        waitpid(child, NULL, 0);
    close(report[0]);
    if (cause)
        return fail(error, "cannot start %s: %s", words[0], strerror(cause));
    *process = (Process){.id = child};
    return true;
}

bool os_start_program(const char *const *words, StartMode mode, Process *process, Error *error) {
    if (mode == START_DETACHED)
        return start(words, NO_STREAMS, process, error);
    adopt_grandchildren();
    return start(words, OUR_STREAMS, process, error);
}

bool os_run_program(const char *const *words, Buffer *output, int *status, Error *error) {
    int ends[2];
    if (!open_pipe(ends, words[0], error))
        return false;
    Process process = {0};
    const bool started = start(words, ends[1], &process, error);
    close(ends[1]);
    char block[4096];
    for (ssize_t got = read(ends[0], block, sizeof block); got > 0; got = read(ends[0], block, sizeof block))
        buffer_add(output, block, (size_t)got);
    close(ends[0]);
    if (started)
        os_await_program(&process, INT_MAX);
    *status = process.status;
    return started;
}

bool os_await_program(Process *process, int milliseconds) {
    enum {
        LOOK_EVERY_MS = 20,
        ENDED_BY_SIGNAL = 128
    };
    const long long deadline = os_milliseconds() + milliseconds;
    while (!process->ended) {
        int status = 0;
        if (waitpid((pid_t)process->id, &status, WNOHANG) != 0) {
            process->ended = true;
            process->status = WIFSIGNALED(status) ? ENDED_BY_SIGNAL + WTERMSIG(status) : WEXITSTATUS(status);
        } else if (os_milliseconds() < deadline) {
            os_sleep(LOOK_EVERY_MS);
        } else {
            return false;
        }
    }
    return true;
}

bool os_has_grandchildren(void) {
    for (;;) {
        const pid_t ended = waitpid(-1, NULL, WNOHANG);
        if (ended <= 0)
            return ended == 0; /* 0 says that there are children, and none has ended */
    }
}

long long os_milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

void os_sleep(int milliseconds) {
    poll(NULL, 0, milliseconds);
}
