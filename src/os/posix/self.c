/* This process on a POSIX system: its signals, its streams and shared libraries. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <dlfcn.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#endif

#include "os/common/entropy.h"
#include "os/os.h"

#ifdef __GLIBC__

/* Page faults would take a fifth of a run. So freed memory stays in one heap, whose start lies in huge pages.
 * The heap must grow before they can be asked for, and what malloc() touches meanwhile stays in small pages.
 * So its end is first moved to a little way before a huge page. */
static void tune_heap(void) {
    enum {
        HUGE_PART = 48 << 20,
        HUGE_PAGE = 2 << 20,
        LEAD = 320 << 10
    };
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    char *huge = (char *)sbrk(0) + LEAD;
    huge += HUGE_PAGE - (uintptr_t)huge % HUGE_PAGE;
    if (brk(huge - LEAD) != 0)
        return;
    mallopt(M_TOP_PAD, HUGE_PART);
    void *volatile block = malloc(LEAD / 2); /* more than the heap has left, so it grows */
    free(block);
    mallopt(M_TOP_PAD, HUGE_PAGE);
    madvise(huge, HUGE_PART, MADV_HUGEPAGE);
}

#endif

void os_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    tune_heap();
#endif
}

void os_out_of_memory(void) {
    fputs("mazesmith: out of memory\n", stderr);
    _exit(STATUS_FAILED);
}

bool os_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool os_reader_has_gone(FILE *stream) {
    struct pollfd end = {.fd = fileno(stream), .events = POLLOUT};
    return poll(&end, 1, 0) == 1 && (end.revents & (POLLERR | POLLHUP));
}

bool os_has_own_window(void) {
    return false;
}

void os_close_own_window(void) {
}

uint32_t os_entropy(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return entropy_from(nanoseconds, (uint64_t)getpid());
}

void *os_load_library(const char *name, int major_version) {
    char file[64];
#ifdef __APPLE__
    snprintf(file, sizeof file, "lib%s.%d.dylib", name, major_version);
#else
    snprintf(file, sizeof file, "lib%s.so.%d", name, major_version);
#endif
    return dlopen(file, RTLD_LAZY | RTLD_LOCAL);
}

OsFunction os_library_function(void *library, const char *name) {
    /* ISO C has no cast from a pointer to data to a pointer to a function. */
    const void *address = dlsym(library, name);
    OsFunction function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}
