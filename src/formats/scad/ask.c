/* OpenSCAD exports the file's tree of operations (CSG), with probe.scad in place of the modules that show a
 * maze. The tree has a node to a line, indented by tabs. */
#include "formats/scad/ask.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "base/embedded.h"
#include "base/text.h"
#include "formats/scad/presets.h"
#include "formats/scad/script.h"

#define MAZE_NODE "text(text = \"mazesmith"
#define TRANSFORM_NODE "multmatrix("

static json_t *arguments_in(const char *node) {
    const char *list = node + strlen(MAZE_NODE);
    json_t *codes = script_literal(list, strcspn(list, "\""));
    Buffer text = {0};
    for (size_t i = 0; i < json_array_size(codes); i++) {
        const double code = CLAMP(json_real_value(json_array_get(codes, i)), 1, 0x10ffff);
        utf8proc_uint8_t *room = (utf8proc_uint8_t *)buffer_reserve(&text, 4);
        buffer_commit(&text, (size_t)utf8proc_encode_char((utf8proc_int32_t)code, room));
    }
    json_t *arguments = json_loads(buffer_text(&text), JSON_DECODE_INT_AS_REAL, NULL);
    buffer_free(&text);
    json_decref(codes);
    return arguments;
}

static bool only_moves(const char *node) {
    const char *rows = node + strlen(TRANSFORM_NODE);
    json_t *matrix = script_literal(rows, strcspn(rows, ")"));
    bool is_identity = true;
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++) {
            const double entry = json_real_value(json_array_get(json_array_get(matrix, row), column));
            is_identity &= entry == (row == column ? 1 : 0);
        }
    }
    json_decref(matrix);
    return is_identity;
}

/* For a node other than a maze, unless it leaves its children's shape alone. */
static void note_addition(const char *node, Answer *answer) {
    static const char *const harmless[] = {"}", "group(", "union(", "color(", "render("};
    for (int i = 0; i < COUNT_OF(harmless); i++) {
        if (text_starts_with(node, harmless[i]))
            return;
    }
    if (!text_starts_with(node, TRANSFORM_NODE))
        snprintf(answer->addition, sizeof answer->addition, "%.*s", (int)strcspn(node, "("), node);
    else if (!only_moves(node))
        snprintf(answer->addition, sizeof answer->addition, "turning, scaling or mirroring");
}

static void read_tree(char *tree, Answer *answer) {
    const size_t none = SIZE_MAX;
    /* No render shows a node that is marked with %, nor its children. */
    size_t background_depth = none;
    for (const char *line = text_next_line(&tree); line; line = text_next_line(&tree)) {
        const char *node = line + strspn(line, "\t #%");
        size_t depth = 0;
        for (const char *at = line; at < node; at++)
            depth += *at == '\t';
        if (!*node || depth > background_depth)
            continue;
        background_depth = memchr(line, '%', (size_t)(node - line)) ? depth : none;
        if (background_depth != none)
            continue;
        if (text_starts_with(node, MAZE_NODE))
            json_array_append_new(answer->mazes, arguments_in(node));
        else if (!*answer->addition)
            note_addition(node, answer);
    }
}

static bool run(const ScadFile *file, const char *format, const char *additions, Buffer *exported,
                Warnings *warnings, Error *error) {
    char *presets = presets_file_of(file->preset);
    const OpenscadRun order = {file->path, presets, additions, format, file->output};
    const bool done = file->run_openscad(&order, exported, warnings, error);
    free(presets);
    return done;
}

static bool ask_with(const ScadFile *file, const char *first_probe, Answer *answer, Warnings *warnings,
                     Error *error) {
    *answer = (Answer){.mazes = json_array()};
    char *probes = format_string("%s%s", first_probe, embedded_text("src/formats/scad/probe.scad"));
    Buffer tree = {0};
    const bool done = run(file, "csg", probes, &tree, warnings, error);
    if (done && tree.size)
        read_tree(tree.data, answer);
    buffer_free(&tree);
    free(probes);
    return done;
}

/* A maze with no arguments is from the library of release 0.1.0, which needs a second probe. */
static bool ask_any_release(const ScadFile *file, Answer *answer, Warnings *warnings, Error *error) {
    if (!ask_with(file, "", answer, warnings, error))
        return false;
    const json_t *first = json_array_get(answer->mazes, 0);
    if (!first || json_object_size(first))
        return true;
    answer_free(answer);
    return ask_with(file, embedded_text("src/formats/scad/probe_first_release.scad"), answer, warnings,
                    error);
}

static ScadFile without_preset(const ScadFile *file) {
    ScadFile own = *file;
    own.preset = NULL;
    return own;
}

/* To apply a preset, OpenSCAD tries each assignment alone, and warns that it knows none of the variables
 * there. So the warnings are those of a run without the preset. */
bool ask_what_is_shown(const ScadFile *file, Answer *answer, Warnings *warnings, Error *error) {
    if (!file->preset)
        return ask_any_release(file, answer, warnings, error);
    const ScadFile own = without_preset(file);
    ask_with(&own, "", answer, warnings, error);
    answer_free(answer);
    Warnings misleading = {0};
    return ask_any_release(file, answer, &misleading, error);
}

void answer_free(Answer *answer) {
    json_decref(answer->mazes);
}

/* The label is emptied because the file's own maze_show() runs too, and that of release 0.2.0 makes OpenSCAD
 * abort on a label like No%1. */
bool ask_for_program(const ScadFile *file, Buffer *text, Error *error) {
    Warnings told_before = {0};
    const ScadFile own = without_preset(file);
    return run(&own, "ast", "label = \"\"", text, &told_before, error);
}
