#include "cli/backup.h"

#include "cli/source_files.h"
#include "os/desktop.h"
#include "os/os.h"

static bool is_same(const char *input, const char *output) {
    return input && os_is_same_path(input, output);
}

static bool is_input(const char *path, const Arguments *arguments) {
    /* A pipe or a terminal has no size, and nothing to lose. */
    if (os_file_size(path) <= 0)
        return false;
    static const char *const naming_a_file[] = {"project", "profile", "from", "labels"};
    for (int i = 0; i < COUNT_OF(naming_a_file); i++) {
        if (is_same(arguments_value(arguments, naming_a_file[i]), path))
            return true;
    }
    if (arguments->operands.count == 0)
        return false;
    char *partner = source_files_partner(arguments->operands.at[0]);
    const bool is_source = is_same(arguments->operands.at[0], path) || is_same(partner, path);
    free(partner);
    return is_source;
}

/* No output can take the name later, since no format has that extension. The caller frees it. */
static char *free_backup_name(const char *path) {
    char *name = format_string("%s.bak", path);
    for (int number = 2; os_exists(name); number++) {
        free(name);
        name = format_string("%s.bak%d", path, number);
    }
    return name;
}

/* A copy, so that the input keeps its name until the output is whole. */
static bool copy_file(const char *from, const char *to, Error *error) {
    Buffer old = {0};
    const bool done =
        os_read_start(from, SIZE_MAX, &old, error) && os_write_file(to, old.data, old.size, error);
    buffer_free(&old);
    return done;
}

static bool replace_with_backup(const char *path, const char *backup, const Buffer *contents, Error *error) {
    if (!copy_file(path, backup, error)) {
        error_add_context(error, "%s is an input too, and is left as it is for want of a backup", path);
        return false;
    }
    if (os_write_file(path, contents->data, contents->size, error))
        return true;
    Error unused;
    os_remove(backup, &unused);
    return false;
}

bool write_keeping_inputs(Job *job, const char *path, const Buffer *contents, const Arguments *arguments,
                          Error *error) {
    if (!is_input(path, arguments))
        return os_write_file(path, contents->data, contents->size, error);
    char *backup = free_backup_name(path);
    const bool done = replace_with_backup(path, backup, contents, error);
    if (done)
        warn(&job->warnings, "%s was an input too; the old file is kept as %s", path, backup);
    free(backup);
    return done;
}
