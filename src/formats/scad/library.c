#include "formats/scad/library.h"

#include <assert.h>
#include <string.h>

#include "base/embedded.h"
#include "base/text.h"
#include "formats/scad/script.h"

#define INCLUDE "include <"

static void add_source(const char *file, const char *name, Buffer *out) {
    if (!strcmp(name, "options.scad")) {
        library_generate(file, out);
        return;
    }
    char *path = format_string("scad/%s", name);
    buffer_add_text(out, embedded_text(path));
    free(path);
}

/* Each file that an `include` names takes its place, unless it is among those `added`. */
static void add_with_includes(const char *file, const char *name, json_t *added, Buffer *out) {
    if (json_object_get(added, name))
        return;
    json_object_set_new(added, name, json_true());
    Buffer source = {0};
    add_source(file, name, &source);
    buffer_add_text(out, "\n");
    char *cursor = source.data;
    for (char *line = text_next_line(&cursor); line; line = text_next_line(&cursor)) {
        if (!text_starts_with(line, INCLUDE)) {
            buffer_printf(out, "%s\n", line);
            continue;
        }
        line[strcspn(line, ">")] = '\0';
        add_with_includes(file, line + strlen(INCLUDE), added, out);
    }
    buffer_free(&source);
}

void library_add(const char *file, Buffer *out) {
    Buffer text = {0};
    json_t *added = json_object();
    add_with_includes(file, "mazesmith.scad", added, &text);
    Script script;
    Error unused;
    const bool is_read = script_read(buffer_text(&text), false, &script, &unused);
    assert(is_read && !script.first_for_openscad && !script.redefined);
    buffer_printf(out, SCAD_CHECKSUM_VARIABLE " = %lu;\n%s", (unsigned long)script.checksum,
                  buffer_text(&text));
    script_free(&script);
    json_decref(added);
    buffer_free(&text);
}
