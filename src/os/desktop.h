/* The calls that working with other programs needs from the operating system: paths, folders and processes.
 * Every error names the path. The caller frees every string returned, unless it is const. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/memory.h"

/* ---- Paths ---- */

#ifdef _WIN32
#define OS_SLASH '\\'
#else
#define OS_SLASH '/'
#endif

/* `inner` has forward slashes, and the result has the system's own. */
char *path_join(const char *folder, const char *inner);

/* All of a path before its last slash. */
char *path_folder(const char *path);

/* Puts a folder in place of a leading variable, as in "$XDG_DATA_HOME/cura". NULL if the system has no such
 * folder, so one table can list the places of all systems. */
char *os_expand_path(const char *pattern);

/* Without links, if the path exists. */
char *os_absolute_path(const char *path);

/* Whether two paths lead to one file or folder. */
bool os_is_same_path(const char *a, const char *b);

/* ---- Folders ---- */

typedef LIST(char *) Names;

/* A link counts even if it leads nowhere. */
bool os_exists(const char *path);
bool os_is_folder(const char *path);
bool os_is_link(const char *path);

/* The names in a folder, sorted; none if it cannot be read. Release them with names_free(). */
Names os_list_folder(const char *path);
void names_sort(Names *names);
void names_free(Names *names);

/* Makes a folder, and those above it. */
bool os_make_folder(const char *path, Error *error);

/* Makes an empty folder of our own among the system's temporary files. The caller removes it. */
char *os_make_temporary_folder(Error *error);

/* Removes one file. What is not there is no error. */
bool os_remove(const char *path, Error *error);

void os_remove_if_empty(const char *folder);

bool os_rename(const char *path, const char *new_path, Error *error);

/* Lets a file be run as a program, on systems that ask for that. */
bool os_make_runnable(const char *path, Error *error);

/* Waits until no other process holds the folder's lock, and takes it. It leaves no file, and a process that
 * dies lets go. Where the folder is missing or cannot be locked, the lock holds nothing. */
typedef struct Lock Lock;
Lock *os_lock_folder(const char *folder);
void os_unlock(Lock *lock);

/* ---- Programs ---- */

/* The value of an environment variable, or NULL if it is unset or empty. */
char *os_variable(const char *name);
bool os_has_variable(const char *name);

/* The absolute path of this program, or NULL. */
char *os_own_path(void);

/* The absolute path of a program, given its path or its bare name. NULL if there is none. */
char *os_find_program(const char *name);

/* The same for a pattern that may start with a variable. One of its folders may end in `*`, which stands for
 * the newest version that has the program. */
char *os_find_installed(const char *pattern);

typedef enum {
    START_SHARING,  /* it has our terminal and our streams */
    START_DETACHED, /* it has neither, so it outlives us and keeps no pipe open */
} StartMode;

typedef struct {
    intptr_t id;
    bool ended;
    int status; /* once it has ended: its exit status, or 128 plus the signal's number */
} Process;

/* Starts words[0], an absolute path, with no shell. `words` ends with NULL. */
bool os_start_program(const char *const *words, StartMode mode, Process *process, Error *error);

/* Whether it has ended, after waiting that long at most. */
bool os_await_program(Process *process, int milliseconds);

/* Runs words[0] likewise, with no input, and waits for it to end. What it writes to its standard output and
 * its standard error is added to `output`. False only if it could not start. `status` is as in a Process. */
bool os_run_program(const char *const *words, Buffer *output, int *status, Error *error);

/* Once the one program that we share with has ended: whether a program that it started is still running.
 * Only Linux can tell, and only there do slicers come with start scripts that end at once. */
bool os_has_grandchildren(void);

/* A clock that never goes back. */
long long os_milliseconds(void);
void os_sleep(int milliseconds);
