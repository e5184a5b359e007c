#include "formats/scad/script.h"

#include <string.h>

#include "base/text.h"
#include "formats/scad/literal.h"
#include "formats/scad/rows.h"

/* ---- The call of maze() ---- */

/* The value of `key = key`, of a literal, or of the choice between a pick and the variable. Else NULL. */
static json_t *argument_value(const char *key, Phrase value, json_t *variables) {
    char *pick_key = format_string(SCAD_PICK_PREFIX "%s", key);
    char *plain = format_string("%s ", key);
    char *picked = format_string("%s > 0 ? %s : %s ", pick_key, pick_key, key);
    json_t *own = json_object_get(variables, key);
    json_t *pick = json_object_get(variables, pick_key);
    json_t *found = literal_read(value);
    if (phrase_is(value, plain))
        found = json_incref(own);
    else if (phrase_is(value, picked) && own && json_is_real(pick))
        found = json_incref(json_real_value(pick) > 0 ? pick : own);
    free(picked);
    free(plain);
    free(pick_key);
    return found;
}

static bool add_argument(Phrase argument, json_t *variables, json_t *arguments) {
    if (argument.first->type != TOKEN_NAME || !token_is(argument.first + 1, "="))
        return false;
    char *key = token_text(argument.first);
    json_t *value = argument_value(key, (Phrase){argument.first + 2, argument.end}, variables);
    json_object_set_new(arguments, key, value);
    free(key);
    return value != NULL;
}

json_t *script_arguments(const Script *script) {
    if (!script->call.first)
        return NULL;
    json_t *arguments = json_object();
    Phrase rest = script->call;
    for (Phrase argument; phrase_next_item(&rest, &argument);) {
        if (!add_argument(argument, script->variables, arguments)) {
            json_decref(arguments);
            return NULL;
        }
    }
    return arguments;
}

/* ---- Statements. Each of these is false for one that is not plain. ---- */

/* A variable that is assigned again has its last value at the place of its first assignment. So the call
 * needs only that its variables exist by now. */
static bool take_call(Script *script, Phrase value) {
    const Token *bracket = value.first + 1;
    if (script->call.first || !token_is(value.first, "maze") || !token_is(bracket, "(") ||
        token_skip(bracket) != value.end)
        return false;
    script->call = token_inside(bracket);
    json_t *arguments = script_arguments(script);
    const bool is_plain = arguments != NULL;
    if (!is_plain)
        script->call = (Phrase){0};
    json_decref(arguments);
    return is_plain;
}

static bool take_assignment(Script *script, const Token *name, Phrase value) {
    if (token_is(name, "puzzle"))
        return take_call(script, value);
    if (phrase_is(value, "ms_view_centre ( puzzle ) ") || phrase_is(value, "ms_view_distance ( puzzle ) "))
        return token_is(name, "$vpt") || token_is(name, "$vpd");
    char *key = token_text(name);
    json_t *literal = literal_read(value);
    const bool is_plain = literal != NULL;
    json_object_set_new(script->variables, key, is_plain ? literal : json_null());
    free(key);
    return is_plain;
}

static bool take_statement(Script *script, Phrase statement) {
    const Token *first = statement.first;
    const Token *last = statement.end - 1;
    script->includes |= first->type == TOKEN_INCLUDE;
    if (first == last)
        return token_is(first, ";");
    if ((token_is(first, "function") || token_is(first, "module")) && first[1].type == TOKEN_NAME) {
        PUSH(script->definitions, statement);
        return true;
    }
    if (first->type == TOKEN_NAME && token_is(first + 1, "=") && token_is(last, ";"))
        return take_assignment(script, first, (Phrase){first + 2, last});
    if (script->shows_maze || !phrase_is(statement, "maze_show ( puzzle , solution ) ; "))
        return false;
    script->shows_maze = true;
    return true;
}

/* It ends with a semicolon or a block, unless an `else` follows. */
static Phrase statement_at(const Token *first) {
    if (first->type == TOKEN_USE || first->type == TOKEN_INCLUDE)
        return (Phrase){first, first + 1};
    const Token *token = first;
    while (token->type != TOKEN_END) {
        const bool may_end = token_is(token, ";") || token_is(token, "{");
        token = token_skip(token);
        if (may_end && !token_is(token, "else"))
            break;
    }
    return (Phrase){first, token};
}

bool script_read(const char *text, Script *script, Error *error) {
    *script = (Script){.variables = json_object()};
    if (!scad_tokenize(text, &script->tokens, error))
        return false;
    for (const Token *token = script->tokens.at; token->type != TOKEN_END;) {
        const Phrase statement = statement_at(token);
        if (!take_statement(script, statement) && !script->first_for_openscad.first)
            script->first_for_openscad = statement;
        token = statement.end;
    }
    return true;
}

void script_free(Script *script) {
    free(script->tokens.at);
    free(script->definitions.at);
    json_decref(script->variables);
}

bool script_makes(const Script *script, const char *shape) {
    for (int i = 0; i < script->definitions.count; i++) {
        const Phrase definition = script->definitions.at[i];
        if (!token_is(definition.first + 1, "ms_shapes"))
            continue;
        char *words = text_make_lower(phrase_words(definition));
        char *quoted = format_string("\"%s\"", shape);
        const bool is_listed = strstr(words, quoted) != NULL;
        free(quoted);
        free(words);
        return is_listed;
    }
    return true;
}
