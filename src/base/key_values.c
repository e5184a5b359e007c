#include "base/key_values.h"

#include <string.h>

#include "base/text.h"

typedef struct {
    const KeyValueDialect *dialect;
    KeyValueReceiver *receive;
    void *context;
    char *rest; /* the text after the present line */
    int lines_read;
    const char *section;
} Reader;

static bool is_comment_or_empty(const char *line) {
    return *line == '\0' || *line == '#' || *line == ';';
}

static size_t indent_of(const char *line) {
    return strspn(line, " \t");
}

static bool refuse_line(const Reader *reader, const char *expected, const char *line, Error *error) {
    if (reader->dialect->advice)
        return fail(error, "expected %s, found '%.40s'; %s", expected, line, reader->dialect->advice);
    return fail(error, "expected %s, found '%.40s'", expected, line);
}

static bool read_section(Reader *reader, char *line, Error *error) {
    char *bracket = strchr(line, ']');
    if (!bracket || !is_comment_or_empty(text_skip_spaces(bracket + 1)))
        return refuse_line(reader, "`[section]`", line, error);
    *bracket = '\0';
    reader->section = text_trim(line + 1);
    return reader->receive(reader->context, &(KeyValue){.section = reader->section}, error);
}

/* Takes the lines that belong to the value of a key with this indent, and passes over comments between them.
 */
static void add_continuation(Reader *reader, size_t key_indent, Buffer *value) {
    while (*reader->rest) {
        const size_t indent = indent_of(reader->rest);
        const bool continues = indent > key_indent;
        if (!continues && reader->rest[indent] != '\n' && !is_comment_or_empty(reader->rest + indent))
            break;
        const char *line = text_trim(text_next_line(&reader->rest));
        reader->lines_read++;
        if (continues)
            buffer_printf(value, "\n%s", line);
    }
    while (value->size > 0 && value->data[value->size - 1] == '\n')
        value->data[--value->size] = '\0';
}

static bool read_entry(Reader *reader, char *line, size_t indent, Error *error) {
    char *delimiter = strpbrk(line, reader->dialect->delimiters);
    if (!delimiter || delimiter == line)
        return refuse_line(reader, "`key = value`", line, error);
    *delimiter = '\0';
    Buffer value = {0};
    buffer_add_text(&value, text_trim(delimiter + 1));
    if (reader->dialect->indent_continues)
        add_continuation(reader, indent, &value);
    const KeyValue entry = {.section = reader->section, .key = text_trim(line), .value = value.data};
    const bool done = reader->receive(reader->context, &entry, error);
    buffer_free(&value);
    return done;
}

static bool read_line(Reader *reader, char *line, Error *error) {
    const KeyValueDialect *dialect = reader->dialect;
    const size_t indent = indent_of(line);
    line = text_trim(line);
    if (dialect->behind_semicolons && *line == ';')
        line = text_trim(line + 1);
    if (is_comment_or_empty(line))
        return true;
    if (dialect->header && text_loosely_starts_with(line, dialect->header))
        return true;
    if (*line == '[')
        return read_section(reader, line, error);
    return read_entry(reader, line, indent, error);
}

bool key_values_read(char *text, const KeyValueDialect *dialect, KeyValueReceiver *receive, void *context,
                     Error *error) {
    Reader reader = {.dialect = dialect, .receive = receive, .context = context};
    reader.rest = text;
    while (*reader.rest) {
        char *line = text_next_line(&reader.rest);
        const int number = ++reader.lines_read;
        if (!read_line(&reader, line, error)) {
            error_add_context(error, "line %d", number);
            return false;
        }
    }
    return true;
}
