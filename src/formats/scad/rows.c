#include "formats/scad/rows.h"

#include <string.h>
#include <utf8proc.h>

#include "base/number.h"

const Shape *scad_next_toy(const char *file, const Shape *toy) {
    for (const Shape *next = toy ? toy + 1 : SHAPES; next < SHAPES + SHAPE_COUNT; next++) {
        if (next->scad && (!file || !strcmp(next->scad, file)))
            return next;
    }
    return NULL;
}

bool scad_has_shapes(const char *file) {
    return scad_next_toy(file, scad_next_toy(file, NULL)) != NULL;
}

const Option *scad_row(const Shape *toy, const char *name) {
    FOR_OPTIONS_OF (toy, option) {
        if (name && option->role == ROLE_GEOMETRY && !strcmp(option->name, name))
            return option;
    }
    return NULL;
}

static bool is_listed(const Options *variables, const Option *option) {
    for (int i = 0; i < variables->count; i++) {
        if (!strcmp(variables->at[i]->name, option->name))
            return true;
    }
    return false;
}

Options scad_variables(const char *file) {
    Options variables = {0};
    FOR_TOYS_OF (file, toy) {
        FOR_OPTIONS_OF (toy, option) {
            if (option->role == ROLE_GEOMETRY && !is_listed(&variables, option))
                PUSH(variables, option); // NOLINT(bugprone-sizeof-expression): a list of pointers
        }
    }
    return variables;
}

/* The library draws no seed. Of the choices it derives only the algorithm, since others may follow the print
 * settings. */
bool scad_may_be_automatic(const Option *option) {
    if (option->type == TYPE_CHOICE)
        return !strcmp(option->name, "algorithm");
    return option->follows && strcmp(option->name, "seed") != 0;
}

/* Quotes and backslashes go by number too: the Customizer's own scan of the text takes \\" for a quote that
 * leaves the string open. */
void scad_add_string(const char *text, Buffer *out) {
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

void scad_add_value(const Option *option, OptionValue value, Buffer *out) {
    if (option->type == TYPE_CHOICE || option->type == TYPE_TEXT) {
        scad_add_string(option_format(option, value).text, out);
        return;
    }
    if (!option->dimensions) {
        buffer_add_text(out, option_format(option, value).text);
        return;
    }
    const int sides[] = {value.extent.x, value.extent.y, value.extent.z};
    for (int i = 0; i < MIN(option->dimensions, COUNT_OF(sides)); i++)
        buffer_printf(out, "%s%s", i ? ", " : "[", number_text(sides[i], option_decimals(option)).text);
    buffer_add_text(out, "]");
}
