#include "desktop/record.h"

#include "base/json.h"
#include "base/text_file.h"
#include "os/desktop.h"
#include "os/os.h"

json_t *record_load(const char *path) {
    Buffer text = {0};
    Error unreadable;
    json_t *record = NULL;
    if (os_read_file(path, &text, &unreadable) && text_decode(&text, &unreadable))
        record = json_loads(buffer_text(&text), 0, NULL);
    buffer_free(&text);
    if (json_is_object(record))
        return record;
    json_decref(record);
    return json_object();
}

char *record_read(const char *folder, const char *name, const char *key) {
    char *path = path_join(folder, name);
    json_t *record = record_load(path);
    const char *value = json_string_value(json_object_get(record, key));
    char *copy = value ? copy_string(value) : NULL;
    json_decref(record);
    free(path);
    return copy;
}

bool record_encode(const char *const *pairs, Buffer *out, Error *error) {
    json_t *record = json_object();
    for (; pairs[0] && pairs[1]; pairs += 2) {
        if (json_object_set_new(record, pairs[0], json_string(pairs[1])) != 0) {
            json_decref(record);
            return fail(error, "cannot record the path %s, which is not UTF-8; rename it", pairs[1]);
        }
    }
    json_write(record, out);
    buffer_add_text(out, "\n");
    return true;
}

bool write_with_folder(const char *path, const void *data, size_t size, Error *error) {
    char *folder = path_folder(path);
    const bool done = os_make_folder(folder, error) && os_write_file(path, data, size, error);
    free(folder);
    return done;
}
