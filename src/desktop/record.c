#include "desktop/record.h"

#include "base/json.h"
#include "base/text.h"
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

void record_encode(json_t *record, Buffer *out) {
    json_write(record, out);
    buffer_add_text(out, "\n");
}

bool write_with_folder(const char *path, const void *data, size_t size, Error *error) {
    char *folder = path_folder(path);
    const bool done = os_make_folder(folder, error) && os_write_file(path, data, size, error);
    free(folder);
    return done;
}
