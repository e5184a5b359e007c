#include "base/label_text.h"

#include <string.h>
#include <utf8proc.h>

#include "base/text.h"

#define BREAK "\\n"
#define ESCAPED_BREAK "\\\\n"
#define LINE_ENDS "\r\n"

static char *with_breaks_as(const char *label, const char *line_break) {
    Buffer text = {0};
    buffer_add_text(&text, "");
    while (*label) {
        if (text_starts_with(label, ESCAPED_BREAK)) {
            buffer_add_text(&text, BREAK);
            label += strlen(ESCAPED_BREAK);
        } else if (text_starts_with(label, BREAK)) {
            buffer_add_text(&text, line_break);
            label += strlen(BREAK);
        } else {
            buffer_add(&text, label++, 1);
        }
    }
    return text.data;
}

char *label_lines(const char *label) {
    return with_breaks_as(label, "\n");
}

char *label_on_one_line(const char *label) {
    return with_breaks_as(label, " ");
}

char *label_of_plain_text(const char *text) {
    Buffer label = {0};
    buffer_add_text(&label, "");
    for (; *text; text++) {
        if (text_starts_with(text, BREAK))
            buffer_add_text(&label, "\\");
        buffer_add(&label, text, 1);
    }
    return label.data;
}

/* A space, which no line ends with when it is set, keeps a backslash from escaping the break after it. */
char *label_as_typed(const char *label) {
    Buffer typed = {0};
    buffer_add_text(&typed, "");
    for (const char *at = label + strspn(label, LINE_ENDS); *at;) {
        const size_t ends = strspn(at, LINE_ENDS);
        if (!ends)
            buffer_add(&typed, *at == '\t' ? " " : at, 1);
        else if (at[ends])
            buffer_add_text(&typed, at[-1] == '\\' ? " " BREAK : BREAK);
        at += ends ? ends : 1;
    }
    return typed.data;
}

/* Neither the later bytes of a character nor a separate accent do. */
static bool starts_letter(const char *at) {
    utf8proc_int32_t character = 0;
    return utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character) > 0 &&
           utf8proc_charwidth(character) > 0;
}

static void add_in_parts(Buffer *out, const char *word, int parts) {
    int letters = 0;
    for (const char *at = word; *at; at++)
        letters += starts_letter(at);
    int part = 1;
    for (int letter = 0; *word; word++) {
        if (starts_letter(word) && letter++ == part * letters / parts) {
            buffer_add_text(out, BREAK);
            part++;
        }
        buffer_add(out, word, 1);
    }
}

char *label_stacked(const char *label, int lines) {
    Buffer stacked = {0};
    buffer_add_text(&stacked, "");
    if (!strpbrk(label, " -\\")) {
        add_in_parts(&stacked, label, lines);
        return stacked.data;
    }
    for (; *label; label++) {
        if (*label != ' ')
            buffer_add(&stacked, label, 1);
        if (*label == ' ' || *label == '-')
            buffer_add_text(&stacked, BREAK);
    }
    return stacked.data;
}
