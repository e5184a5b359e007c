/* The list is a JSON object. Each name has an array of fingerprints: that of the last write, and that of the
 * one before. The list is saved before the file is, so whenever a run is cut short, the file fits one. */
#include "desktop/ledger.h"

#include <string.h>
#include <zlib.h>

#include "base/json.h"
#include "desktop/record.h"
#include "os/desktop.h"
#include "os/os.h"

struct Ledger {
    char *folder, *path;
    json_t *files;
    Lock *lock;
    Warnings *warnings;
};

typedef struct {
    char text[32];
} Fingerprint;

static Fingerprint fingerprint_of(const void *data, size_t size) {
    Fingerprint print;
    snprintf(print.text, sizeof print.text, "%zu:%08lx", size, crc32(0, data, (uInt)size));
    return print;
}

Ledger *ledger_open(const char *folder, const char *path, Warnings *warnings) {
    Ledger *ledger = NEW(Ledger, 1);
    ledger->folder = copy_string(folder);
    ledger->path = copy_string(path);
    ledger->warnings = warnings;
    ledger->lock = os_lock_folder(folder);
    ledger->files = record_load(path);
    return ledger;
}

void ledger_close(Ledger *ledger) {
    os_unlock(ledger->lock);
    json_decref(ledger->files);
    free(ledger->path);
    free(ledger->folder);
    free(ledger);
}

bool ledger_is_empty(const Ledger *ledger) {
    return json_object_size(ledger->files) == 0;
}

bool ledger_save(const Ledger *ledger, Error *error) {
    Buffer text = {0};
    json_write(json_incref(ledger->files), &text);
    buffer_add_text(&text, "\n");
    const bool done = write_with_folder(ledger->path, text.data, text.size, error);
    buffer_free(&text);
    return done;
}

/* We make no links, so a link is never ours, whatever it leads to. */
static bool read_unless_link(const char *path, Buffer *contents) {
    Error unreadable;
    return !os_is_link(path) && os_read_file(path, contents, &unreadable);
}

/* Its text is empty for a link, and for a file that cannot be read. */
static Fingerprint fingerprint_of_file(const char *path) {
    Buffer contents = {0};
    Fingerprint print = {""};
    if (read_unless_link(path, &contents))
        print = fingerprint_of(contents.data, contents.size);
    buffer_free(&contents);
    return print;
}

static void note(Ledger *ledger, const char *name, const Fingerprint *print) {
    json_t *prints = json_pack("[s]", print->text);
    json_t *last = json_array_get(json_object_get(ledger->files, name), 0);
    if (last)
        json_array_append(prints, last);
    json_object_set_new(ledger->files, name, prints);
}

void ledger_adopt(Ledger *ledger, const char *name, bool (*is_ours)(const Buffer *contents)) {
    if (json_object_get(ledger->files, name))
        return;
    char *path = path_join(ledger->folder, name);
    Buffer contents = {0};
    if (read_unless_link(path, &contents) && is_ours(&contents)) {
        const Fingerprint print = fingerprint_of(contents.data, contents.size);
        note(ledger, name, &print);
    }
    buffer_free(&contents);
    free(path);
}

static bool is_as_written(const Ledger *ledger, const char *name, const char *path) {
    const Fingerprint print = fingerprint_of_file(path);
    const json_t *prints = json_object_get(ledger->files, name);
    for (size_t i = 0; *print.text && i < json_array_size(prints); i++) {
        const char *listed = json_string_value(json_array_get(prints, i));
        if (listed && !strcmp(listed, print.text))
            return true;
    }
    return false;
}

bool ledger_is_users(const Ledger *ledger, const char *name) {
    char *path = path_join(ledger->folder, name);
    const bool is_users = os_exists(path) && !is_as_written(ledger, name, path);
    free(path);
    return is_users;
}

bool ledger_replace(Ledger *ledger, const char *name, const void *data, size_t size, Error *error) {
    const Fingerprint print = fingerprint_of(data, size);
    json_t *before = json_incref(json_object_get(ledger->files, name));
    char *path = path_join(ledger->folder, name);
    note(ledger, name, &print);
    const bool done = ledger_save(ledger, error) && write_with_folder(path, data, size, error);
    if (!done && before) { /* or else two failures in a row would push the file's own fingerprint out */
        Error ignored;
        json_object_set(ledger->files, name, before);
        ledger_save(ledger, &ignored);
    }
    json_decref(before);
    free(path);
    return done;
}

static bool move_aside(const char *path, Warnings *warnings, Error *error) {
    char *backup = format_string("%s.bak", path);
    for (int number = 2; os_exists(backup); number++) {
        free(backup);
        backup = format_string("%s.bak%d", path, number);
    }
    const bool done = os_rename(path, backup, error);
    if (done)
        warn(warnings, "a file that was not as Mazesmith wrote it is kept as %s", backup);
    free(backup);
    return done;
}

bool ledger_write(Ledger *ledger, const char *name, const void *data, size_t size, Error *error) {
    if (!ledger_is_users(ledger, name))
        return ledger_replace(ledger, name, data, size, error);
    char *path = path_join(ledger->folder, name);
    bool done = true;
    /* A file of the user's that is the same as ours serves, and stays theirs. */
    if (strcmp(fingerprint_of_file(path).text, fingerprint_of(data, size).text) != 0)
        done = move_aside(path, ledger->warnings, error) && ledger_replace(ledger, name, data, size, error);
    free(path);
    return done;
}

static bool remove_unless_users(const Ledger *ledger, const char *name, Error *error) {
    char *path = path_join(ledger->folder, name);
    bool done = true;
    if (ledger_is_users(ledger, name))
        warn(ledger->warnings, "%s is kept, because it has changed since Mazesmith wrote it", path);
    else
        done = os_remove(path, error);
    free(path);
    return done;
}

bool ledger_remove(Ledger *ledger, const char *name, Error *error) {
    if (!json_object_get(ledger->files, name))
        return true;
    if (!remove_unless_users(ledger, name, error))
        return false;
    json_object_del(ledger->files, name);
    return ledger_save(ledger, error);
}

bool ledger_remove_all(Ledger *ledger, Error *error) {
    for (void *at = json_object_iter(ledger->files); at; at = json_object_iter_next(ledger->files, at))
        if (!remove_unless_users(ledger, json_object_iter_key(at), error))
            return false;
    json_object_clear(ledger->files);
    return os_remove(ledger->path, error);
}

bool ledger_write_record(Ledger *ledger, const char *name, const char *const *pairs, Error *error) {
    Buffer text = {0};
    const bool done =
        record_encode(pairs, &text, error) && ledger_write(ledger, name, text.data, text.size, error);
    buffer_free(&text);
    return done;
}
