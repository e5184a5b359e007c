#include "formats/scad/script.h"

#include <string.h>
#include <zlib.h>

#include "base/text.h"
#include "formats/scad/rows.h"

/* What follows `start`, or NULL if the text starts otherwise. */
static const char *after(const char *start, const char *text) {
    return text_starts_with(text, start) ? text + strlen(start) : NULL;
}

json_t *script_literal(const char *text, size_t length) {
    if (text_is_digit(*text) && strspn(text, "0123456789,") == length && memchr(text, ',', length))
        return json_stringn(text, length);
    json_t *value = json_loadb(text, length, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    if (!json_is_object(value) && !json_is_null(value))
        return value;
    json_decref(value);
    return NULL;
}

/* ---- The call of maze() ---- */

/* The value of `key = key`, of the choice between a pick and the variable, or of a literal. Else NULL. */
static json_t *argument_value(const char *key, const char *value, json_t *variables) {
    char *pick_key = format_string(SCAD_PICK_PREFIX "%s", key);
    char *choice = format_string("%s>0?%s:%s", pick_key, pick_key, key);
    json_t *own = json_object_get(variables, key);
    json_t *pick = json_object_get(variables, pick_key);
    json_t *found = NULL;
    if (!strcmp(value, key))
        found = json_incref(own);
    else if (!strcmp(value, choice) && own && json_is_real(pick))
        found = json_incref(json_real_value(pick) > 0 ? pick : own);
    else
        found = script_literal(value, strlen(value));
    free(choice);
    free(pick_key);
    return found;
}

json_t *script_arguments(const Script *script) {
    const char *rest = script->call ? after("puzzle=maze(", script->call->text) : NULL;
    json_t *arguments = rest ? json_object() : NULL;
    while (arguments && strcmp(rest, ");") != 0) {
        const size_t length = strcspn(rest, ",)");
        const size_t key_length = word_length(rest);
        char *argument = format_string("%.*s", (int)length, rest);
        argument[key_length] = '\0';
        json_t *value = rest[key_length] == '='
                            ? argument_value(argument, argument + key_length + 1, script->variables)
                            : NULL;
        if (json_object_set_new(arguments, argument, value) != 0) {
            json_decref(arguments);
            arguments = NULL;
        }
        free(argument);
        rest += length + (rest[length] == ',');
    }
    return arguments;
}

/* ---- Statements. Each of these is false for one that is not plain. ---- */

/* A variable that is assigned again has its last value at the place of its first assignment. So the call
 * needs only that its variables exist by now. */
static bool take_call(Script *script, const Statement *statement) {
    if (script->call)
        return false;
    script->call = statement;
    json_t *arguments = script_arguments(script);
    script->call = arguments ? statement : NULL;
    json_decref(arguments);
    return script->call != NULL;
}

static bool take_assignment(Script *script, const char *text) {
    const size_t length = word_length(text);
    if (!length || text[length] != '=' || text[strlen(text) - 1] != ';')
        return false;
    char *key = format_string("%.*s", (int)length, text);
    const char *value = text + length + 1;
    const bool is_plain =
        json_object_set_new(script->variables, key, script_literal(value, strlen(value) - 1)) == 0;
    free(key);
    return is_plain;
}

/* The name that a function or a module is given, or NULL. */
static const char *defined_name(const char *text) {
    return after("function ", text) ? after("function ", text) : after("module ", text);
}

/* The public names stay from release to release, and all others start with ms_. */
static bool is_library_name(const char *name) {
    char *word = format_string(" %.*s ", (int)word_length(name), name);
    const bool is_public =
        strstr(" maze maze_part maze_show maze_cutter maze_channels maze_outline maze_size "
               "maze_depth maze_screws maze_links maze_solution maze_shopping maze_command ",
               word);
    free(word);
    return is_public || after("ms_", name);
}

/* The checksum is taken in small letters, so that it holds for a file that was saved in capitals. */
static void take_library(Script *script, const Statement *statement) {
    char *head = format_string("%.*s", (int)strcspn(statement->text, "("), statement->text);
    char *text = text_make_lower(copy_string(statement->text));
    const char *earlier = json_string_value(json_object_get(script->library, head));
    if (earlier && strcmp(earlier, text) != 0)
        script->redefined = statement;
    json_object_set_new(script->library, head, json_text(text));
    script->checksum += (uint32_t)crc32(0, (const Bytef *)text, (uInt)strlen(text));
    free(text);
    free(head);
}

static bool take_statement(Script *script, const Statement *statement) {
    static const char *const inert[] = {";", "module end_of_options(){}", "$vpt=ms_view_centre(puzzle);",
                                        "$vpd=ms_view_distance(puzzle);"};
    const char *text = statement->text;
    for (int i = 0; i < COUNT_OF(inert); i++) {
        if (!strcmp(text, inert[i]))
            return true;
    }
    if (defined_name(text) && is_library_name(defined_name(text))) {
        take_library(script, statement);
        return true;
    }
    if (!script->shows_maze && !strcmp(text, "maze_show(puzzle,solution);")) {
        script->shows_maze = true;
        return true;
    }
    script->includes |= strstr(text, "include<") != NULL;
    return after("puzzle=", text) ? take_call(script, statement) : take_assignment(script, text);
}

/* ---- Names that hide OpenSCAD's own ---- */

/* The names of all that the library calls, as the keys of an object. */
static json_t *called_names(const Script *script) {
    json_t *names = json_object();
    const char *head = NULL;
    json_t *definition = NULL;
    json_object_foreach(script->library, head, definition) {
        for (const char *at = json_string_value(definition); *at; at += MAX(word_length(at), 1)) {
            char *name = at[word_length(at)] == '(' ? format_string("%.*s", (int)word_length(at), at) : NULL;
            json_object_set_new(names, name, json_true());
            free(name);
        }
    }
    return names;
}

/* A name that is called gets a new meaning from a definition, or from a function that is assigned to it. */
static void find_hiding(Script *script) {
    json_t *called = called_names(script);
    for (int i = 0; i < script->statements.count; i++) {
        const char *text = script->statements.at[i].text;
        const char *start = after("=function(", text + word_length(text)) ? text : defined_name(text);
        char *name =
            start && !is_library_name(start) ? format_string("%.*s", (int)word_length(start), start) : NULL;
        if (after("PI=", text) || json_object_get(called, name))
            script->hiding = &script->statements.at[i];
        free(name);
    }
    json_decref(called);
}

bool script_read(const char *text, bool to_lower, Script *script, Error *error) {
    *script = (Script){.variables = json_object(), .library = json_object()};
    if (!statements_split(text, to_lower, &script->statements, error))
        return false;
    for (int i = 0; i < script->statements.count; i++) {
        if (!take_statement(script, &script->statements.at[i]) && !script->first_for_openscad)
            script->first_for_openscad = &script->statements.at[i];
    }
    find_hiding(script);
    return true;
}

void script_free(Script *script) {
    statements_free(&script->statements);
    json_decref(script->variables);
    json_decref(script->library);
}

bool script_makes(const Script *script, const char *shape) {
    const char *list = json_string_value(json_object_get(script->library, "function ms_shapes"));
    char *quoted = format_string("\"%s\"", shape);
    const bool is_listed = !list || strstr(list, quoted);
    free(quoted);
    return is_listed;
}
