#include "silhouette/svg/values.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"

#define PIXELS_PER_INCH 96.0

void svg_skip_separator(const char **text) {
    *text = text_skip_spaces(*text);
    if (**text == ',')
        *text = text_skip_spaces(*text + 1);
}

static const char *after_digits(const char *text) {
    while (text_is_digit(*text))
        text++;
    return text;
}

static const char *after_sign(const char *text) {
    return text + (*text == '-' || *text == '+');
}

/* Stops before a unit, also one that starts with an e. */
static bool read_bare_number(const char **text, double *value) {
    const char *start = text_skip_spaces(*text), *end = after_digits(after_sign(start));
    if (*end == '.')
        end = after_digits(end + 1);
    if ((*end == 'e' || *end == 'E') && text_is_digit(*after_sign(end + 1)))
        end = after_digits(after_sign(end + 1));
    char number[128] = "";
    if ((size_t)(end - start) >= sizeof number)
        return false;
    memcpy(number, start, (size_t)(end - start));
    const char *at = number;
    if (!number_read_real(&at, value))
        return false;
    *text = end;
    return true;
}

bool svg_read_number(const char **text, double *value) {
    if (!*text || !read_bare_number(text, value))
        return false;
    svg_skip_separator(text);
    return true;
}

int svg_read_numbers(const char **text, double *values, int most) {
    int count = 0;
    while (count < most && svg_read_number(text, &values[count]))
        count++;
    return count;
}

double svg_length(const char *text, double whole, double otherwise) {
    static const struct {
        const char *name;
        double pixels;
    } units[] = {{"mm", PIXELS_PER_INCH / 25.4},
                 {"cm", PIXELS_PER_INCH / 2.54},
                 {"in", PIXELS_PER_INCH},
                 {"pt", PIXELS_PER_INCH / 72},
                 {"pc", PIXELS_PER_INCH / 6},
                 {"em", 16},
                 {"rem", 16},
                 {"ex", 8}};
    double value = 0;
    if (!text || !read_bare_number(&text, &value))
        return otherwise;
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (text_loosely_starts_with(text, units[i].name))
            return value * units[i].pixels;
    }
    return *text == '%' ? value * whole / 100 : value;
}

double svg_opacity(const char *text, double otherwise) {
    const double opacity = svg_length(text, 1, otherwise);
    return CLAMP(opacity, 0, 1);
}

/* The numbers of one step of a transform. In CSS they have units. */
static int read_arguments(const char **text, double *values, int most) {
    int count = 0;
    while (count < most && read_bare_number(text, &values[count])) {
        if (text_loosely_starts_with(*text, "px") || text_loosely_starts_with(*text, "deg"))
            *text += strspn(*text, "pxdeg");
        svg_skip_separator(text);
        count++;
    }
    return count;
}

static bool read_step(const char **text, Matrix *step) {
    const char *name = *text;
    *text += strcspn(*text, "(");
    if (**text != '(')
        return false;
    ++*text;
    double n[6] = {0};
    const int count = read_arguments(text, n, COUNT_OF(n));
    if (!count || **text != ')')
        return false;
    ++*text;
    const double angle = n[0] * PI / 180;
    if (text_loosely_starts_with(name, "matrix") && count == COUNT_OF(n))
        *step = (Matrix){n[0], n[1], n[2], n[3], n[4], n[5]};
    else if (text_loosely_starts_with(name, "translateY"))
        *step = matrix_move(0, n[0]);
    else if (text_loosely_starts_with(name, "translate"))
        *step = matrix_move(n[0], n[1]);
    else if (text_loosely_starts_with(name, "scaleX"))
        *step = (Matrix){n[0], 0, 0, 1, 0, 0};
    else if (text_loosely_starts_with(name, "scaleY"))
        *step = (Matrix){1, 0, 0, n[0], 0, 0};
    else if (text_loosely_starts_with(name, "scale"))
        *step = (Matrix){n[0], 0, 0, count > 1 ? n[1] : n[0], 0, 0};
    else if (text_loosely_starts_with(name, "rotate"))
        *step = matrix_times((Matrix){cos(angle), sin(angle), -sin(angle), cos(angle), n[1], n[2]},
                             matrix_move(-n[1], -n[2]));
    else if (text_loosely_starts_with(name, "skewX"))
        *step = (Matrix){1, 0, tan(angle), 1, 0, 0};
    else if (text_loosely_starts_with(name, "skewY"))
        *step = (Matrix){1, tan(angle), 0, 1, 0, 0};
    else
        return false;
    return true;
}

Matrix svg_transform(const char *text) {
    Matrix whole = IDENTITY;
    for (text = text_skip_spaces(text ? text : ""); *text; svg_skip_separator(&text)) {
        Matrix step;
        if (!read_step(&text, &step))
            return IDENTITY;
        whole = matrix_times(whole, step);
    }
    return whole;
}
