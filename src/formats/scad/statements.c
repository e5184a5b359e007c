#include "formats/scad/statements.h"

#include <string.h>

#include "base/text.h"

enum {
    MAX_STATEMENTS = 1000000
};

#define NO_BREAK_SPACE "\xc2\xa0"

size_t word_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.");
}

/* Of the spaces or the one comment that the text starts with. A comment that never closes has none. */
static size_t blank_length(const char *text) {
    if (text_starts_with(text, "//"))
        return strcspn(text, "\n");
    const char *end = text_starts_with(text, "/*") ? strstr(text + 2, "*/") : NULL;
    if (end)
        return (size_t)(end + 2 - text);
    return text_starts_with(text, NO_BREAK_SPACE) ? strlen(NO_BREAK_SPACE) : strspn(text, " \t\r\n");
}

/* Of a word, a string, a sign, or the <file> of a `use` or an `include`. 0 for what is never closed. */
static size_t piece_length(const char *text, bool names_file) {
    if (text_starts_with(text, "/*"))
        return 0;
    if (*text != '"' && !names_file)
        return MAX(word_length(text), 1);
    for (size_t at = 1; text[at]; at++) {
        if (text[at] == (names_file ? '>' : '"'))
            return at + 1;
        if (!names_file && text[at] == '\\' && text[at + 1])
            at++;
    }
    return 0;
}

typedef struct {
    Statements *statements;
    bool to_lower;
    Buffer open; /* the statement so far */
    int first_line;
    int depth;    /* of brackets */
    bool may_end; /* the statement is whole, unless an `else` follows */
} Splitter;

static void end_statement(Splitter *splitter) {
    if (splitter->open.size)
        PUSH(*splitter->statements, (Statement){copy_string(splitter->open.data), splitter->first_line});
    buffer_free(&splitter->open);
}

/* Adds the piece that the text starts with, and returns its length. */
static size_t take_piece(Splitter *splitter, const char *text, int line) {
    Buffer *open = &splitter->open;
    if (splitter->may_end && !(word_length(text) == strlen("else") && text_loosely_starts_with(text, "else")))
        end_statement(splitter);
    if (!open->size)
        splitter->first_line = line;
    const bool names_file =
        *text == '<' && (!strcmp(buffer_text(open), "use") || !strcmp(buffer_text(open), "include"));
    const size_t length = piece_length(text, names_file);
    const size_t start = open->size;
    if (start && word_length(open->data + start - 1) && word_length(text))
        buffer_add_text(open, " ");
    if (*text == '.' && text_is_digit(text[1]))
        buffer_add_text(open, "0"); /* as JSON wants it */
    buffer_add(open, text, length);
    if (splitter->to_lower && *text != '"')
        text_make_lower(open->data + start);
    splitter->depth += (strchr("([{", *text) != NULL) - (strchr(")]}", *text) != NULL);
    splitter->may_end = names_file || (!splitter->depth && strchr(";}", *text));
    return length;
}

bool statements_split(const char *text, bool to_lower, Statements *statements, Error *error) {
    Splitter splitter = {statements, to_lower};
    size_t length = 1;
    for (int line = 1; *text && length && splitter.depth >= 0 && statements->count < MAX_STATEMENTS;) {
        length = blank_length(text);
        if (!length)
            length = take_piece(&splitter, text, line);
        for (const char *end = text + length; text < end; text++)
            line += *text == '\n';
    }
    end_statement(&splitter);
    if (statements->count >= MAX_STATEMENTS)
        return fail(error, "has reached the limit of %d statements", MAX_STATEMENTS);
    if (!length || splitter.depth)
        return fail(error, "from line %d on, %s; is the file cut short?", splitter.first_line,
                    length ? "a bracket has no partner" : "a string or a comment is never closed");
    return true;
}

void statements_free(Statements *statements) {
    for (int i = 0; i < statements->count; i++)
        free(statements->at[i].text);
    free(statements->at);
}
