#include "gcode/text_reader.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"

void text_reader_start(TextReader *reader, const GcodeDialects *dialects, Toolpaths *toolpaths) {
    *toolpaths = (Toolpaths){0};
    *reader = (TextReader){.dialects = dialects, .interpreter = {.printer = printer_new(toolpaths)}};
}

/* Comments are many, so their first letters are compared before any call. */
static void offer_comment(const GcodeDialect *dialect, const char *comment, Remarks *remarks) {
    for (const GcodeTag *tag = dialect->tags; tag->start; tag++) {
        if (*comment == *tag->start && text_starts_with(comment, tag->start))
            tag->read(comment + strlen(tag->start), remarks);
    }
}

/* Until a slicer has named itself, the comment may be in any dialect. */
void text_reader_comment(TextReader *reader, const char *comment) {
    Remarks *remarks = &reader->interpreter.printer.remarks;
    printer_end_bead(&reader->interpreter.printer);
    if (remarks->toolpaths->dialect) {
        offer_comment(remarks->toolpaths->dialect, comment, remarks);
        return;
    }
    for (int i = 0; i < reader->dialects->count; i++) {
        const GcodeDialect *dialect = reader->dialects->at[i];
        if (text_starts_with(comment, dialect->signature))
            remarks->toolpaths->dialect = dialect;
        offer_comment(dialect, comment, remarks);
    }
}

static bool end_line(TextReader *reader, Error *error) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    Printer *printer = &reader->interpreter.printer;
    Mishaps *mishaps = &printer->remarks.toolpaths->mishaps;
    char *line = reader->line;
    line[reader->length] = '\0';
    if (printer->line < INT_MAX)
        printer->line++;
    /* A failed card or download leaves runs of zeros. Some programs end a file with one. */
    if (strlen(line) + 1 < reader->length && !mishaps->damaged_line)
        mishaps->damaged_line = printer->line;
    reader->length = 0;
    if (printer->line == 1 && text_starts_with(line, BYTE_ORDER_MARK))
        line += strlen(BYTE_ORDER_MARK);
    line = text_trim(line);
    if (*line == ';') {
        text_reader_comment(reader, text_skip_spaces(line + 1));
        return true;
    }
    char *comment = strchr(line, ';');
    if (comment) {
        *comment = '\0';
        line = text_trim(line);
    }
    return interpreter_obey(&reader->interpreter, line, error);
}

bool text_reader_feed(TextReader *reader, const char *bytes, size_t size, Error *error) {
    for (size_t i = 0; i < size; i++) {
        const char c = bytes[i];
        const bool ends_line = c == '\r' || (c == '\n' && !reader->after_return);
        reader->after_return = c == '\r';
        if (ends_line && !end_line(reader, error))
            return false;
        if (c != '\r' && c != '\n' && reader->length < LONGEST_LINE)
            reader->line[reader->length++] = c;
    }
    return true;
}

bool text_reader_finish(TextReader *reader, Error *error) {
    if (!end_line(reader, error))
        return false;
    interpreter_finish(&reader->interpreter);
    return true;
}
