#include "formats/scad/library.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

#include "base/embedded.h"
#include "base/text.h"
#include "formats/scad/rows.h"

#define INCLUDE "include <"

/* Those of releases 0.1.0, whose files name none, and 0.2.0. */
static const unsigned long RELEASED_CHECKSUMS[] = {0x6a2b7098, 0xc45e843b};

/* ---- Its text ---- */

const char *embedded_text(const char *path) {
    const EmbeddedFile *source = EMBEDDED_FILES;
    while (source->path && strcmp(source->path, path) != 0)
        source++;
    assert(source->path);
    return source->data;
}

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
        if (strncmp(line, INCLUDE, strlen(INCLUDE)) != 0) {
            buffer_printf(out, "%s\n", line);
            continue;
        }
        line[strcspn(line, ">")] = '\0';
        add_with_includes(file, line + strlen(INCLUDE), added, out);
    }
    buffer_free(&source);
}

typedef struct {
    Buffer text;
    Script script;
} Library;

static Library library_load(const char *file) {
    Library library = {0};
    json_t *added = json_object();
    add_with_includes(file, "mazesmith.scad", added, &library.text);
    json_decref(added);
    Error unused;
    const bool is_read = script_read(buffer_text(&library.text), &library.script, &unused);
    assert(is_read && !library.script.first_for_openscad.first);
    (void)is_read;
    return library;
}

static void library_free(Library *library) {
    script_free(&library->script);
    buffer_free(&library->text);
}

/* ---- Its checksum ---- */

static const Token *name_of(Phrase definition) {
    return definition.first + 1;
}

/* The public names stay from release to release, and all others start with ms_. */
static bool is_library_name(const Token *name) {
    static const char *const public_names[] = {
        "maze",          "maze_part",     "maze_show",   "maze_cutter", "maze_channels",
        "maze_outline",  "maze_size",     "maze_depth",  "maze_screws", "maze_links",
        "maze_solution", "maze_shopping", "maze_command"};
    for (int i = 0; i < COUNT_OF(public_names); i++) {
        if (token_is(name, public_names[i]))
            return true;
    }
    return !strncmp(name->text, "ms_", strlen("ms_"));
}

/* In small letters, like a file that was saved in capitals once it is read. */
static uint32_t checksum_of(Phrase definition) {
    char *words = text_make_lower(phrase_words(definition));
    const uLong checksum = crc32(0, (const Bytef *)words, (uInt)strlen(words));
    free(words);
    return (uint32_t)checksum;
}

/* Comments, spacing and the order of the definitions do not count. It is 0 if the script has no library. */
static unsigned long library_checksum(const Script *script) {
    uint32_t sum = 0;
    for (int i = 0; i < script->definitions.count; i++) {
        if (is_library_name(name_of(script->definitions.at[i])))
            sum += checksum_of(script->definitions.at[i]);
    }
    return sum;
}

void library_add(const char *file, Buffer *out) {
    Library library = library_load(file);
    buffer_printf(out, SCAD_CHECKSUM_MARK " %08lx\n", library_checksum(&library.script));
    buffer_add_text(out, buffer_text(&library.text));
    library_free(&library);
}

/* For a file that has lost its comments. */
static bool is_known(unsigned long checksum) {
    bool found = false;
    for (int i = 0; i < COUNT_OF(RELEASED_CHECKSUMS); i++)
        found |= checksum == RELEASED_CHECKSUMS[i];
    for (const Shape *toy = scad_next_toy(NULL, NULL); toy && !found; toy = scad_next_toy(NULL, toy)) {
        Library library = library_load(toy->scad);
        found = checksum == library_checksum(&library.script);
        library_free(&library);
    }
    return found;
}

/* ---- A user's changes ---- */

/* The names of all that the library calls, as the keys of an object. */
static json_t *called_names(void) {
    Library library = library_load(NULL);
    json_t *names = json_object();
    for (const Token *token = library.script.tokens.at; token->type != TOKEN_END; token++) {
        if (token->type != TOKEN_NAME || !token_is(token + 1, "("))
            continue;
        char *name = token_text(token);
        json_object_set_new(names, name, json_true());
        free(name);
    }
    library_free(&library);
    return names;
}

/* A name gets a new meaning from a definition, or from a function that is assigned to it. */
static const Token *hiding_name(const Script *script) {
    json_t *called = called_names();
    const Token *hiding = NULL;
    for (const Token *token = script->tokens.at; token->type != TOKEN_END; token = token_skip(token)) {
        if (token->type != TOKEN_NAME || is_library_name(token))
            continue;
        const bool is_assigned = token_is(token + 1, "=");
        const bool is_defined =
            token > script->tokens.at && (token_is(token - 1, "function") || token_is(token - 1, "module"));
        char *name = token_text(token);
        const bool is_callable = is_defined || (is_assigned && token_is(token + 2, "function"));
        if ((is_assigned && token_is(token, "PI")) || (is_callable && json_object_get(called, name)))
            hiding = token;
        free(name);
    }
    json_decref(called);
    return hiding;
}

LibraryState library_inspect(const Script *script, unsigned long checksum) {
    const unsigned long found = library_checksum(script);
    LibraryState state = {.is_there = found != 0,
                          .is_changed = found && found != checksum && !is_known(found),
                          .hiding = hiding_name(script)};
    for (int i = script->definitions.count - 1; i >= 0; i--) {
        const Phrase definition = script->definitions.at[i];
        if (!is_library_name(name_of(definition)) && !phrase_is(definition, "module end_of_options ( ) { } "))
            state.own_definition = definition;
    }
    return state;
}

const Token *library_redefined(const Script *script) {
    json_t *checksums = json_object();
    const Token *redefined = NULL;
    for (int i = 0; i < script->definitions.count; i++) {
        const Phrase definition = script->definitions.at[i];
        char *key = phrase_words((Phrase){definition.first, name_of(definition) + 1});
        const json_t *earlier = json_object_get(checksums, key);
        if (earlier && is_library_name(name_of(definition)) &&
            json_integer_value(earlier) != checksum_of(definition))
            redefined = name_of(definition);
        json_object_set_new(checksums, key, json_integer(checksum_of(definition)));
        free(key);
    }
    json_decref(checksums);
    return redefined;
}
