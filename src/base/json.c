#include "base/json.h"

#include <math.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/printable.h"
#include "base/text.h"

json_t *json_rounded(double value) {
    const long long thousandths = llround(value * 1000);
    if (thousandths % 1000 == 0)
        return json_integer(thousandths / 1000);
    return json_real((double)thousandths / 1000);
}

json_t *json_mm(int microns) {
    return json_rounded((double)microns / MICRONS_PER_MM);
}

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    if (string)
        return string;
    char *clean = copy_string(text);
    text_make_printable(clean);
    string = json_string(clean);
    free(clean);
    return string;
}

static int receive(const char *bytes, size_t size, void *out) {
    buffer_add(out, bytes, size);
    return 0;
}

void json_write(json_t *value, Buffer *out) {
    json_dump_callback(value, receive, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_decref(value);
}

json_t *json_parse(const char *text, Error *error) {
    json_error_t problem;
    json_t *document = json_loads(text, JSON_REJECT_DUPLICATES, &problem);
    if (!document)
        error_set(error, STATUS_FAILED, "its JSON is damaged or cut short at line %d (%s)", problem.line,
                  problem.text);
    return document;
}

json_t *json_member(json_t *object, const char *name) {
    const char *key = NULL;
    json_t *value = NULL;
    json_t *found = NULL;
    json_object_foreach(object, key, value) {
        if (text_loosely_equals(key, name))
            found = value;
    }
    return found;
}
