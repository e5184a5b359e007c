/* The calls of this folder's headers that are the same on every system, since they rest on the others. */
#include <string.h>

#include "base/text.h"
#include "os/desktop.h"
#include "os/menu.h"
#include "os/os.h"

bool os_read_file(const char *path, Buffer *contents, Error *error) {
    if (os_file_size(path) <= MAX_INPUT_BYTES) {
        /* A pipe has no size, so only one byte too many shows that it is too long. */
        const size_t before = contents->size;
        if (!os_read_start(path, (size_t)MAX_INPUT_BYTES + 1, contents, error))
            return false;
        if (contents->size - before <= MAX_INPUT_BYTES)
            return true;
    }
    return fail(error, "%s: larger than the limit of %d MB for an input file", path, MAX_INPUT_MB);
}

char *path_join(const char *folder, const char *inner) {
    char *path = format_string("%s/%s", folder, inner);
    for (char *at = path + strlen(folder); *at; at++)
        if (*at == '/')
            *at = OS_SLASH;
    return path;
}

char *path_folder(const char *path) {
    const int name_start = (int)(path_file_name(path) - path);
    if (name_start == 0)
        return copy_string(".");
    /* The root keeps its slash, and so does a drive. */
    const bool is_root = name_start == 1 || (OS_SLASH == '\\' && name_start <= 3 && path[1] == ':');
    return format_string("%.*s", is_root ? name_start : name_start - 1, path);
}

bool os_is_same_path(const char *a, const char *b) {
    char *first = os_absolute_path(a);
    char *second = os_absolute_path(b);
    const bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void names_sort(Names *names) {
    if (names->count)
        qsort(names->at, (size_t)names->count, sizeof *names->at, compare_names);
}

void names_free(Names *names) {
    for (int i = 0; i < names->count; i++)
        free(names->at[i]);
    free(names->at);
    *names = (Names){0};
}

void menu_files_free(MenuFiles *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->at[i].name);
        buffer_free(&files->at[i].contents);
    }
    free(files->at);
    *files = (MenuFiles){0};
}

bool os_has_variable(const char *name) {
    char *value = os_variable(name);
    const bool is_set = value != NULL;
    free(value);
    return is_set;
}

/* Compares the numbers in two names in turn, so that "Cura 5.10" is newer than "Cura 5.9". */
static bool is_newer(const char *name, const char *other) {
    static const char DIGITS[] = "0123456789";
    for (;;) {
        char *name_rest = NULL;
        char *other_rest = NULL;
        const long number = strtol(name + strcspn(name, DIGITS), &name_rest, 10);
        const long other_number = strtol(other + strcspn(other, DIGITS), &other_rest, 10);
        if (number != other_number || !*name_rest)
            return number > other_number;
        name = name_rest;
        other = other_rest;
    }
}

/* Looks for `inner` in each folder whose path begins with `start`. */
static char *find_newest(const char *start, const char *inner) {
    char *parent = path_folder(start);
    Names names = os_list_folder(parent);
    const char *newest = NULL;
    char *found = NULL;
    for (int i = 0; i < names.count; i++) {
        const char *name = names.at[i];
        if (!text_loosely_starts_with(name, path_file_name(start)) || (newest && !is_newer(name, newest)))
            continue;
        char *path = format_string("%s%c%s%s", parent, OS_SLASH, name, inner);
        char *program = os_find_program(path);
        free(path);
        if (program) {
            free(found);
            found = program;
            newest = name;
        }
    }
    names_free(&names);
    free(parent);
    return found;
}

char *os_find_installed(const char *pattern) {
    char *path = os_expand_path(pattern);
    if (!path)
        return NULL;
    char *found = NULL;
    if (strchr(pattern, '*')) {
        char *star = strrchr(path, '*');
        *star = '\0';
        found = find_newest(path, star + 1);
    } else {
        found = os_find_program(path);
    }
    free(path);
    return found;
}
