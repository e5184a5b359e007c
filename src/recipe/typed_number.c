#include "recipe/typed_number.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

#define DIGITS "0123456789"
#define FRACTION_SLASH "\xe2\x81\x84"

static bool skip(const char **text, const char *word) {
    if (!text_loosely_starts_with(*text, word))
        return false;
    *text += strlen(word);
    return true;
}

/* The character at the start of the text. Its size is negative if that is not UTF-8. */
static utf8proc_int32_t first_character(const char *text, utf8proc_ssize_t *size) {
    utf8proc_int32_t character = 0;
    *size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
    return character;
}

/* Text from a web page or a word processor has no-break and thin spaces. */
static const char *skip_any_spaces(const char *text) {
    for (;;) {
        text = text_skip_spaces(text);
        utf8proc_ssize_t size = 0;
        const utf8proc_int32_t character = first_character(text, &size);
        if (size <= 0 || utf8proc_category(character) != UTF8PROC_CATEGORY_ZS)
            return text;
        text += size;
    }
}

typedef struct {
    double above, below;
} Fraction;

static bool read_whole_number(const char **text, double *value) {
    const size_t length = strspn(*text, DIGITS);
    *value = 0;
    for (size_t i = 0; i < length; i++)
        *value = *value * 10 + ((*text)[i] - '0');
    *text += length;
    return length > 0;
}

static bool read_slashed_fraction(const char **text, Fraction *fraction) {
    const char *at = *text;
    if (!read_whole_number(&at, &fraction->above) || !(skip(&at, "/") || skip(&at, FRACTION_SLASH)))
        return false;
    if (!read_whole_number(&at, &fraction->below) || fraction->below == 0)
        return false;
    *text = at;
    return true;
}

/* Unicode spells each character like ½ as digits round a fraction slash. */
static bool read_fraction_character(const char **text, Fraction *fraction) {
    utf8proc_ssize_t size = 0;
    first_character(*text, &size);
    utf8proc_uint8_t *spelt = NULL;
    if (size <= 1 ||
        utf8proc_map((const utf8proc_uint8_t *)*text, size, &spelt, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT) < 0)
        return false;
    const char *digits = (const char *)spelt;
    const bool is_fraction = read_slashed_fraction(&digits, fraction);
    free(spelt);
    if (is_fraction)
        *text += size;
    return is_fraction;
}

static bool read_fraction(const char **text, Fraction *fraction) {
    return read_slashed_fraction(text, fraction) || read_fraction_character(text, fraction);
}

/* "3 1/2", "3-1/2" or "3½". */
static bool read_mixed_number(const char **text, TypedNumber *number) {
    const char *at = *text;
    double whole = 0;
    Fraction fraction;
    if (!read_whole_number(&at, &whole))
        return false;
    at = *at == '-' ? at + 1 : skip_any_spaces(at);
    if (!read_fraction(&at, &fraction) || fraction.above >= fraction.below)
        return false;
    number->value = whole + fraction.above / fraction.below;
    *text = at;
    return true;
}

static bool read_lone_fraction(const char **text, TypedNumber *number) {
    Fraction fraction;
    if (!read_fraction(text, &fraction))
        return false;
    number->value = fraction.above / fraction.below;
    number->may_be_mixed = fraction.above >= 10 && fraction.above > fraction.below;
    return true;
}

static bool read_decimal(const char **text, TypedNumber *number) {
    const char *start = *text;
    if (!number_read_real(text, &number->value))
        return false;
    const char *mark = start + strcspn(start, ".,");
    if (mark < *text) {
        number->has_comma = *mark == ',';
        number->may_be_grouped = strspn(mark + 1, DIGITS) == 3 && number->value >= 1;
    }
    return true;
}

/* Phones and word processors turn the inch mark into curly quotes. A longer name stands before its start. */
static int read_unit(const char **text) {
    enum {
        CM = 10 * MICRONS_PER_MM,
        INCH = 25400
    };
    static const struct {
        const char *name;
        int microns;
    } units[] = {{"mm", MICRONS_PER_MM}, {"cm", CM},   {"inches", INCH}, {"inch", INCH}, {"in.", INCH},
                 {"in", INCH},           {"\"", INCH}, {"”", INCH},      {"“", INCH},    {"″", INCH},
                 {"''", INCH},           {"’’", INCH}, {"′′", INCH}};
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (skip(text, units[i].name))
            return units[i].microns;
    }
    return 0;
}

bool typed_number_read(const char **text, TypedNumber *number) {
    const char *at = skip_any_spaces(*text);
    *number = (TypedNumber){0};
    if (!read_mixed_number(&at, number) && !read_lone_fraction(&at, number) && !read_decimal(&at, number))
        return false;
    at = skip_any_spaces(at);
    number->unit = read_unit(&at);
    *text = skip_any_spaces(at);
    return true;
}

bool typed_number_skip_times(const char **text) {
    return skip(text, "x") || skip(text, "×") || skip(text, "*") || skip(text, "by");
}
