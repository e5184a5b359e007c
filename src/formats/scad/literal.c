#include "formats/scad/literal.h"

#include <string.h>
#include <utf8proc.h>

/* In a string, a backslash and one of these letters stand for the character in the same place below. */
static const char ESCAPE_LETTERS[] = "\\\"nrt";
static const char ESCAPED[] = "\\\"\n\r\t";

/* ---- Strings ---- */

/* Adds the character of an escape by number, such as u00e9 after its backslash. Returns the bytes taken. */
static size_t add_numbered_character(const char *text, Buffer *out) {
    enum {
        LARGEST_ASCII = 0x7f
    };
    static const char letters[] = "xuU";
    static const int digits_after[] = {2, 4, 6};
    const char *letter = strchr(letters, *text);
    if (!letter)
        return 0;
    const int digits = digits_after[letter - letters];
    char number[8] = "";
    strncat(number, text + 1, (size_t)digits);
    if (strspn(number, "0123456789abcdefABCDEF") != (size_t)digits)
        return 0;
    int code = (int)strtol(number, NULL, 16);
    if (*text == 'x' && code > LARGEST_ASCII)
        return 0;
    if (!code || !utf8proc_codepoint_valid(code))
        code = ' ';
    buffer_commit(out, (size_t)utf8proc_encode_char(code, (utf8proc_uint8_t *)buffer_reserve(out, 4)));
    return 1 + (size_t)digits;
}

/* OpenSCAD drops a line end, and a backslash that starts no escape. */
static json_t *read_string(const Token *token) {
    Buffer text = {0};
    const char *closing_quote = token->text + token->length - 1;
    for (const char *at = token->text + 1; at < closing_quote; at++) {
        if (*at == '\\') {
            const char *letter = strchr(ESCAPE_LETTERS, at[1]);
            if (letter)
                buffer_add(&text, &ESCAPED[letter - ESCAPE_LETTERS], 1);
            at += letter ? 1 : add_numbered_character(at + 1, &text);
        } else if (*at != '\n') {
            buffer_add(&text, at, 1);
        }
    }
    json_t *string = json_text(buffer_text(&text));
    buffer_free(&text);
    return string;
}

/* Quotes and backslashes go by number too: the Customizer's own scan of the text takes \\" for a quote that
 * leaves the string open. */
void literal_add_string(const char *text, Buffer *out) {
    enum {
        LARGEST_SHORT = 0xffff
    };
    buffer_add_text(out, "\"");
    for (const char *end = text + strlen(text); text < end;) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, &code);
        if (size < 1)
            buffer_add_text(out, "?");
        else if (code >= ' ' && code <= '~' && code != '"' && code != '\\')
            buffer_add(out, text, 1);
        else
            buffer_printf(out, code > LARGEST_SHORT ? "\\U%06x" : "\\u%04x", (unsigned)code);
        text += MAX(size, 1);
    }
    buffer_add_text(out, "\"");
}

/* ---- Numbers and lists ---- */

/* jansson reads it in any locale, once it has JSON's stricter form: 007. and .5 become 7.0 and 0.50. */
static json_t *read_number(const Token *token) {
    char *text = token_text(token);
    const char *whole = text + strspn(text, "0");
    const int whole_digits = (int)strcspn(whole, ".eE");
    const char *fraction = whole + whole_digits + (whole[whole_digits] == '.');
    const int fraction_digits = (int)strcspn(fraction, "eE");
    char *strict = format_string("%s%.*s.%.*s0%s", whole_digits ? "" : "0", whole_digits, whole,
                                 fraction_digits, fraction, fraction + fraction_digits);
    json_t *number = json_loads(strict, JSON_DECODE_ANY, NULL);
    free(strict);
    free(text);
    return number;
}

static json_t *read_list(Phrase items) {
    json_t *list = json_array();
    for (Phrase item; phrase_next_item(&items, &item);) {
        if (json_array_append_new(list, literal_read(item)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

json_t *literal_read(Phrase phrase) {
    const Token *first = phrase.first;
    if (phrase.end - first == 2 && token_is(first, "-") && first[1].type == TOKEN_NUMBER) {
        json_t *number = read_number(first + 1);
        json_real_set(number, -json_real_value(number));
        return number;
    }
    if (first == phrase.end || token_skip(first) != phrase.end)
        return NULL;
    if (token_is(first, "["))
        return read_list(token_inside(first));
    if (token_is(first, "true") || token_is(first, "false"))
        return json_boolean(token_is(first, "true"));
    if (first->type == TOKEN_COMMA_NUMBER)
        return json_stringn(first->text, (size_t)first->length);
    if (first->type == TOKEN_NUMBER)
        return read_number(first);
    return first->type == TOKEN_STRING ? read_string(first) : NULL;
}

json_t *literal_parse(const char *text) {
    Tokens tokens = {0};
    Error unreadable;
    json_t *value = NULL;
    if (scad_tokenize(text, &tokens, &unreadable))
        value = literal_read((Phrase){tokens.at, tokens.at + tokens.count - 1});
    free(tokens.at);
    return value;
}
