#include "recipe/name_list.h"

#include <string.h>
#include <utf8proc.h>

#include "base/label_text.h"
#include "base/text.h"
#include "base/text_file.h"

#define DELIMITERS ",;\t"
#define NO_BREAK_SPACE "\xc2\xa0"

enum {
    MOST_NAMES = 1000
};

static bool is_heading(const char *name) {
    static const char *const headings[] = {
        "name",         "names",      "first name", "first names", "firstname", "first_name",
        "full name",    "given name", "label",      "labels",      "student",   "students",
        "student name", "pupil",      "pupils",     "child",       "children",  "guest",
        "guests",       "guest name", "vorname",    "namen",       "nom",       "prénom",
        "nombre",       "nome",       "naam",       "navn",        "namn"};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        if (text_loosely_equals(name, headings[i]))
            return true;
    }
    return false;
}

/* ---- Lines ---- */

/* Reads a field in quotes, which may hold line breaks and doubled quotes. Returns what follows it, or NULL if
 * the quotes are only part of a name, as in: "Bud" Smith. */
static const char *read_quoted(const char *at, Buffer *field) {
    if (*at != '"')
        return NULL;
    for (at++; *at && (*at != '"' || at[1] == '"'); at += *at == '"' ? 2 : 1)
        buffer_add(field, at, 1);
    const char *after = *at ? at + 1 + strspn(at + 1, " ") : NULL;
    return after && (!*after || strchr(DELIMITERS "\n", *after)) ? after : NULL;
}

/* People put a space after a comma, and spreadsheets do not. */
static bool has_several_columns(const char *line) {
    for (const char *at = strpbrk(line, DELIMITERS); at; at = strpbrk(at + 1, DELIMITERS)) {
        if (*at == '\t' || at[1] != ' ')
            return true;
    }
    return false;
}

static size_t length_without_empty_cells(const char *line) {
    size_t length = strcspn(line, "\n");
    while (length && strchr(DELIMITERS " ", line[length - 1]))
        length--;
    return length;
}

typedef struct {
    char *name; /* which may be empty */
    bool is_quoted, has_more_columns;
} Row;

/* Moves on to the next row. Empty cells on either side of the name do not count. */
static Row read_row(const char **cursor) {
    const char *start = *cursor + strspn(*cursor, DELIMITERS " ");
    Buffer field = {0};
    const char *rest = read_quoted(start, &field);
    Row row = {.is_quoted = rest != NULL};
    if (!rest) {
        buffer_free(&field);
        rest = start + length_without_empty_cells(start);
        buffer_add(&field, start, (size_t)(rest - start));
    }
    const size_t rest_length = strcspn(rest, "\n");
    buffer_add_text(&field, "");
    row.has_more_columns =
        row.is_quoted ? strspn(rest, DELIMITERS " \"") < rest_length : has_several_columns(field.data);
    row.name = label_as_typed(text_trim(field.data));
    buffer_free(&field);
    *cursor = rest + rest_length + (rest[rest_length] == '\n');
    return row;
}

/* With plain spaces, and a newline between its lines. The caller frees it. */
static char *with_plain_lines(const char *text) {
    const bool is_one_line = !strpbrk(text, "\r\n");
    Buffer plain = {0};
    buffer_add_text(&plain, "");
    for (const char *at = text; *at; at++) {
        if (text_starts_with(at, NO_BREAK_SPACE)) {
            buffer_add_text(&plain, " ");
            at++;
        } else if (*at != '\r' || at[1] != '\n') {
            buffer_add(&plain, *at == '\r' || (is_one_line && *at == NAME_SEPARATOR) ? "\n" : at, 1);
        }
    }
    return plain.data;
}

static bool check_row(const Row *row, int count, bool is_last, Error *error) {
    if (row->has_more_columns)
        return refuse(
            error,
            "'%.100s' seems to be in a row of several columns. Keep only the column of names; if this is "
            "one name, put it in double quotes",
            row->name);
    if (count == 0 && is_last && !row->is_quoted && strpbrk(row->name, DELIMITERS))
        return refuse(error,
                      "'%.100s' may be one name or several. Put each on a line of its own, or the one in "
                      "double quotes",
                      row->name);
    if (*row->name && count == MOST_NAMES)
        return refuse(error, "the list has more than the limit of %d names", MOST_NAMES);
    return true;
}

bool name_list_parse(const char *text, NameList *names, Warnings *warnings, Error *error) {
    char *plain = with_plain_lines(text);
    const char *cursor = plain;
    if (text_loosely_starts_with(cursor, "sep=")) /* which tells Excel the delimiter */
        cursor += strcspn(cursor, "\n");
    bool done = true;
    while (done && *cursor) {
        const bool is_bare = *cursor != ' '; /* name_list_text() indents a name that is like a heading */
        const Row row = read_row(&cursor);
        const bool is_last = !cursor[strspn(cursor, DELIMITERS " \n")];
        done = check_row(&row, names->count, is_last, error);
        const bool may_be_heading = done && is_bare && is_heading(row.name);
        if (may_be_heading && names->count && text_loosely_ends_with(row.name, "name"))
            done = refuse(
                error,
                "'%s' seems to be a heading, with a title or another list above it; keep only the names",
                row.name);
        else if (may_be_heading && !names->count)
            warn(warnings, "'%s' is taken for the heading of the list, and gets no toy", row.name);
        else if (*row.name)
            PUSH(*names, copy_string(row.name));
        free(row.name);
    }
    free(plain);
    return done;
}

char *name_list_text(char *const *names, int count) {
    Buffer text = {0};
    for (int i = 0; i < count; i++) {
        const char *name = names[i];
        const char *quote = strpbrk(name, DELIMITERS "\"=") ? "\"" : "";
        buffer_printf(&text, "%s%s%s", i > 0 ? "\n" : "", is_heading(name) ? " " : "", quote);
        for (; *name; name++)
            buffer_printf(&text, *name == '"' ? "%c\"" : "%c", *name);
        buffer_add_text(&text, quote);
    }
    if (count == 1)
        buffer_add_text(&text, "\n");
    return text.data;
}

void name_list_free(NameList *names) {
    for (int i = 0; i < names->count; i++)
        free(names->at[i]);
    free(names->at);
    *names = (NameList){0};
}

/* ---- Files ---- */

/* The line with the first byte that is not UTF-8, or 0. */
static int line_that_is_not_utf8(const char *text) {
    int line = 1;
    for (const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text; *at;) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(at, -1, &character);
        if (size < 1)
            return line;
        line += *at == '\n';
        at += size;
    }
    return 0;
}

/* Excel's plain CSV is in the system's code page, which the file does not name. A guess could misspell a
 * name in plastic. */
static bool decode(const Buffer *file, Buffer *text, Error *error) {
    const size_t most_bytes = 1 << 20;
    const char *start = buffer_text(file);
    if (text_starts_with(start, "PK\3\4") || text_starts_with(start, "\xd0\xcf\x11\xe0") ||
        text_starts_with(start, "{\\rtf"))
        return fail(error,
                    "this is a spreadsheet or a document; save the names as CSV UTF-8, or as plain text");
    if (file->size > most_bytes)
        return fail(error, "this is too large for a list of at most %d names", MOST_NAMES);
    if (!text_decode_copy(file, text, error))
        return false;
    const int line = line_that_is_not_utf8(text->data);
    if (line)
        return fail(
            error,
            "line %d is not UTF-8 text, so its letters could come out wrong. Save the file again: in Excel "
            "as the type CSV UTF-8, in Notepad with the encoding UTF-8",
            line);
    buffer_add_text(text, "\n"); /* so that no NAME_SEPARATOR counts */
    return true;
}

bool name_list_read(const InputFile *file, NameList *names, Warnings *warnings, Error *error) {
    const int first_warning = warnings->count;
    Buffer text = {0};
    const bool done = decode(&file->bytes, &text, error) &&
                      name_list_parse(text.data, names, warnings, error) &&
                      (names->count > 0 || refuse(error, "it holds no names; put one on each line"));
    buffer_free(&text);
    if (!done)
        error_add_context(error, "%s", file->name);
    for (int i = first_warning; i < warnings->count; i++)
        error_add_context(&warnings->at[i], "%s", file->name);
    return done;
}
