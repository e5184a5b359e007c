#include "formats/scad/tokens.h"

#include <string.h>

#include "base/text.h"

enum {
    MAX_TOKENS = 4000000,
    MAX_NESTING = 200
};

#define NO_BREAK_SPACE "\xc2\xa0"
#define LATIN1_NO_BREAK_SPACE "\xa0"

static const char DIGITS[] = "0123456789";
static const char NAME_LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
static const char OPENING[] = "([{";
static const char CLOSING[] = ")]}";

/* ---- Splitting the text ---- */

/* The bytes of space or of one comment at `text`. A block comment that never closes has none. */
static size_t blank_length(const char *text) {
    if (text[0] == '/' && text[1] == '/')
        return strcspn(text, "\n");
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : 0;
    }
    if (!strncmp(text, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)))
        return strlen(NO_BREAK_SPACE);
    return strspn(text, " \t\r\n" LATIN1_NO_BREAK_SPACE);
}

static size_t number_length(const char *text) {
    size_t length = strspn(text, DIGITS);
    if (text[length] == '.' && (length || text_is_digit(text[1])))
        length += 1 + strspn(text + length + 1, DIGITS);
    if (!length || (text[length] != 'e' && text[length] != 'E'))
        return length;
    const bool has_sign = text[length + 1] == '+' || text[length + 1] == '-';
    const size_t exponent = length + 1 + has_sign;
    const size_t exponent_digits = strspn(text + exponent, DIGITS);
    return exponent_digits ? exponent + exponent_digits : length;
}

static size_t comma_number_length(const char *text) {
    const size_t whole = strspn(text, DIGITS);
    if (!whole || text[whole] != ',' || !text_is_digit(text[whole + 1]))
        return 0;
    return whole + 1 + strspn(text + whole + 1, DIGITS);
}

static size_t name_length(const char *text) {
    const size_t dollar = *text == '$';
    return dollar + strspn(text + dollar, NAME_LETTERS);
}

/* 0 if it never closes. */
static size_t string_length(const char *text) {
    for (size_t at = 1; text[at]; at++) {
        if (text[at] == '"')
            return at + 1;
        if (text[at] == '\\' && text[at + 1])
            at++;
    }
    return 0;
}

/* Of `keyword <file>`, or 0 if that is not what stands there. */
static size_t import_length(const char *text, const char *keyword) {
    if (strncmp(text, keyword, strlen(keyword)) != 0)
        return 0;
    const char *file = text_skip_spaces(text + strlen(keyword));
    if (*file != '<')
        return 0;
    const char *end = file + 1 + strcspn(file + 1, "<>\n");
    return *end == '>' ? (size_t)(end + 1 - text) : 0;
}

static size_t sign_length(const char *text) {
    static const char *const pairs[] = {"<=", ">=", "==", "!=", "&&", "||"};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (!strncmp(text, pairs[i], 2))
            return 2;
    }
    const bool is_open_comment = text[0] == '/' && text[1] == '*';
    return !is_open_comment && strchr("()[]{};,.=+-*/%^<>!?:#&|~", *text) ? 1 : 0;
}

static Token token_of(TokenType type, const char *text, size_t length) {
    return (Token){.type = type, .text = text, .length = (int)length};
}

/* Its length is 0 if no token starts there. The longest reading wins, so 6mm is a name, as in OpenSCAD. */
static Token token_at(const char *text, bool in_brackets) {
    if (*text == '"')
        return token_of(TOKEN_STRING, text, string_length(text));
    if (import_length(text, "use"))
        return token_of(TOKEN_USE, text, import_length(text, "use"));
    if (import_length(text, "include"))
        return token_of(TOKEN_INCLUDE, text, import_length(text, "include"));
    if (!in_brackets && comma_number_length(text))
        return token_of(TOKEN_COMMA_NUMBER, text, comma_number_length(text));
    if (name_length(text) > number_length(text))
        return token_of(TOKEN_NAME, text, name_length(text));
    if (number_length(text))
        return token_of(TOKEN_NUMBER, text, number_length(text));
    return token_of(TOKEN_SIGN, text, sign_length(text));
}

static bool fail_at(const Token *token, Error *error) {
    if (*token->text == '"' || *token->text == '/')
        return fail(error, "line %d: a string or a comment is never closed; is the file cut short?",
                    token->line);
    return fail(error, "line %d has a character that OpenSCAD does not allow, such as a curly quote",
                token->line);
}

/* The brackets that are still open, as indexes of their tokens. */
typedef struct {
    int count;
    int at[MAX_NESTING];
} OpenBrackets;

static bool fail_unmatched(const Token *bracket, Error *error) {
    return fail(error, "line %d: the bracket %c has no partner; is the file cut short?", bracket->line,
                *bracket->text);
}

static bool match_last_token(Tokens *tokens, OpenBrackets *open, Error *error) {
    const int last = tokens->count - 1;
    const Token *token = &tokens->at[last];
    if (strchr(OPENING, *token->text)) {
        if (open->count == MAX_NESTING)
            return fail(error, "line %d: brackets nest deeper than the limit of %d", token->line,
                        MAX_NESTING);
        open->at[open->count++] = last;
        return true;
    }
    const char *closing = strchr(CLOSING, *token->text);
    if (!closing)
        return true;
    if (!open->count)
        return fail_unmatched(token, error);
    const int first = open->at[--open->count];
    if (*tokens->at[first].text != OPENING[closing - CLOSING])
        return fail_unmatched(&tokens->at[first], error);
    tokens->at[first].to_partner = last - first;
    return true;
}

static int count_line_ends(const char *text, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

bool scad_tokenize(const char *text, Tokens *tokens, Error *error) {
    OpenBrackets open = {0};
    int line = 1;
    while (*text) {
        size_t length = blank_length(text);
        if (!length) {
            Token token = token_at(text, open.count > 0);
            token.line = line;
            if (!token.length)
                return fail_at(&token, error);
            if (tokens->count == MAX_TOKENS)
                return fail(error, "has more than the limit of %d words and signs", MAX_TOKENS);
            PUSH(*tokens, token);
            if (!match_last_token(tokens, &open, error))
                return false;
            length = (size_t)token.length;
        }
        line += count_line_ends(text, length);
        text += length;
    }
    if (open.count)
        return fail_unmatched(&tokens->at[open.at[open.count - 1]], error);
    PUSH(*tokens, (Token){.type = TOKEN_END, .text = text, .line = line});
    return true;
}

/* ---- Reading the tokens ---- */

bool token_is(const Token *token, const char *text) {
    return strlen(text) == (size_t)token->length && !memcmp(token->text, text, (size_t)token->length);
}

char *token_text(const Token *token) {
    return format_string("%.*s", token->length, token->text);
}

const Token *token_skip(const Token *token) {
    return token + token->to_partner + 1;
}

Phrase token_inside(const Token *bracket) {
    return (Phrase){bracket + 1, bracket + bracket->to_partner};
}

bool phrase_next_item(Phrase *list, Phrase *item) {
    while (list->first < list->end && token_is(list->first, ","))
        list->first++;
    item->first = list->first;
    while (list->first < list->end && !token_is(list->first, ","))
        list->first = token_skip(list->first);
    item->end = list->first;
    return item->first < item->end;
}

char *phrase_quote(Phrase phrase) {
    enum {
        LONGEST = 60
    };
    if (phrase.first == phrase.end)
        return copy_string("");
    const Token *last = phrase.end - 1;
    const int whole = (int)(last->text + last->length - phrase.first->text);
    int shown = 0;
    while (shown < MIN(whole, LONGEST) && phrase.first->text[shown] != '\n')
        shown++;
    char *quote = format_string("%.*s%s", shown, phrase.first->text, shown < whole ? "..." : "");
    text_make_printable(quote);
    return quote;
}

char *phrase_words(Phrase phrase) {
    Buffer words = {0};
    buffer_add_text(&words, "");
    for (const Token *token = phrase.first; token < phrase.end; token++) {
        buffer_add(&words, token->text, (size_t)token->length);
        buffer_add_text(&words, " ");
    }
    return words.data;
}

bool phrase_is(Phrase phrase, const char *words) {
    char *own = phrase_words(phrase);
    const bool is_same = !strcmp(own, words);
    free(own);
    return is_same;
}
