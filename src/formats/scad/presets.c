#include "formats/scad/presets.h"

#include "base/text.h"
#include "base/text_file.h"
#include "formats/scad/openscad_run.h"
#include "formats/scad/rows.h"

bool presets_read(const InputFile *file, Presets *presets, Error *error) {
    Buffer text = {0};
    presets->document =
        text_decode_copy(&file->bytes, &text, error) ? json_parse(buffer_text(&text), error) : NULL;
    presets->sets = json_member(presets->document, "parameterSets");
    buffer_free(&text);
    return presets->document != NULL;
}

void presets_free(Presets *presets) {
    json_decref(presets->document);
}

void presets_list(const Presets *presets, Buffer *out) {
    enum {
        MOST_BYTES = MESSAGE_SIZE / 3
    };
    const size_t start = out->size;
    const char *name = NULL;
    json_t *set = NULL;
    json_object_foreach(presets->sets, name, set) {
        if (out->size - start > MOST_BYTES) {
            buffer_add_text(out, " and more");
            return;
        }
        buffer_printf(out, "%s'%.80s'", out->size > start ? ", " : "", name);
    }
}

static const char *find_name(json_t *sets, const char *wanted) {
    if (!wanted)
        return json_object_size(sets) == 1 ? json_object_iter_key(json_object_iter(sets)) : NULL;
    if (json_object_get(sets, wanted))
        return json_object_iter_key(json_object_iter_at(sets, wanted));
    const char *found = NULL;
    const char *name = NULL;
    json_t *set = NULL;
    json_object_foreach(sets, name, set) {
        if (text_loosely_equals(name, wanted))
            found = name;
    }
    return found;
}

const char *presets_pick(const Presets *presets, const char *wanted, Error *error) {
    if (!json_object_size(presets->sets)) {
        error_set(error, STATUS_FAILED, "holds no Customizer presets");
        return NULL;
    }
    const char *name = find_name(presets->sets, wanted);
    if (name && json_is_object(json_object_get(presets->sets, name)))
        return name;
    if (name) {
        error_set(error, STATUS_FAILED, "the preset is damaged");
        return NULL;
    }
    Buffer names = {0};
    presets_list(presets, &names);
    error_set(error, STATUS_REFUSED, "%s; name one with --preset: %s",
              wanted ? "it has no such preset" : "it has several presets", buffer_text(&names));
    buffer_free(&names);
    return NULL;
}

static bool is_text_variable(const char *key) {
    FOR_TOYS_OF (NULL, toy) {
        const Option *row = scad_row(toy, key);
        if (row && row->type == TYPE_TEXT)
            return true;
    }
    return false;
}

json_t *presets_values(const Presets *presets, const char *name) {
    json_t *values = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(presets->sets, name), key, value) {
        Buffer text = {0};
        if (json_is_string(value))
            buffer_add_text(&text, json_string_value(value));
        else if (!json_is_null(value))
            json_write(json_incref(value), &text);
        if (!json_is_null(value) || is_text_variable(key))
            json_object_set_new(values, key, json_text(buffer_text(&text)));
        buffer_free(&text);
    }
    return values;
}

char *presets_file_of(json_t *values) {
    if (!values)
        return NULL;
    Buffer text = {0};
    json_write(
        json_pack("{ss s{sO}}", "fileFormatVersion", "1", "parameterSets", OPENSCAD_PRESET_NAME, values),
        &text);
    return text.data;
}
