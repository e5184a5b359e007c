#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/printable.h"

/* Messages quote what users typed, so they are cleaned before a terminal or a JSON report gets them. */
static void append_listed(char *text, size_t size, const char *format, va_list arguments) {
    const size_t length = strlen(text);
    vsnprintf(text + length, size - length, format, arguments);
    text_make_printable(text);
}

PRINTF_LIKE(3, 4) static void append(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_listed(text, size, format, arguments);
    va_end(arguments);
}

void error_set_listed(Error *error, Status status, const char *format, va_list arguments) {
    Error new_error = {.status = status};
    append_listed(new_error.message, MESSAGE_SIZE, format, arguments);
    *error = new_error;
}

void error_set(Error *error, Status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_listed(error, status, format, arguments);
    va_end(arguments);
}

void error_set_option(Error *error, const char *option, const char *value) {
    error->option = option;
    error->value[0] = '\0';
    append(error->value, VALUE_SIZE, "%s", value);
}

void error_set_setting(Error *error, const char *key, const char *value) {
    error->setting[0] = '\0';
    append(error->setting, sizeof error->setting, "%s = %s", key, value);
}

void error_add_remedy(Error *error, const char *option, const char *value) {
    if (error->remedy_count == MAX_REMEDIES)
        return;
    Remedy *remedy = &error->remedies[error->remedy_count++];
    *remedy = (Remedy){option};
    append(remedy->value, VALUE_SIZE, "%s", value);
}

void error_add_context(Error *error, const char *format, ...) {
    enum {
        MOST_CONTEXT = 400
    };
    char message[MESSAGE_SIZE] = "";
    va_list arguments;
    va_start(arguments, format);
    append_listed(message, MOST_CONTEXT, format, arguments);
    va_end(arguments);
    append(message, MESSAGE_SIZE, ": ");
    error->context_length += (int)strlen(message);
    append(message, MESSAGE_SIZE, "%s", error->message);
    memcpy(error->message, message, MESSAGE_SIZE);
    if (error->context_length > (int)strlen(message))
        error->context_length = (int)strlen(message);
}

void error_append(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_listed(error->message, MESSAGE_SIZE, format, arguments);
    va_end(arguments);
}

ErrorLine error_line(const Error *error) {
    ErrorLine line = {""};
    const size_t size = sizeof line.text;
    append(line.text, size, "%.*s", error->context_length, error->message);
    if (error->option)
        append(line.text, size, "--%s%s%s: ", error->option, *error->value ? " " : "", error->value);
    append(line.text, size, "%s", error->message + error->context_length);
    if (*error->setting)
        append(line.text, size, " (%s)", error->setting);
    const char *before = "; ";
    bool has_said_use = false;
    for (const Remedy *remedy = error->remedies; remedy < error->remedies + error->remedy_count; remedy++) {
        if (!remedy->is_tried)
            continue;
        const char *quote = strpbrk(remedy->value, " \\'&") ? "\"" : ""; /* the kind that every shell takes */
        if (*remedy->value)
            append(line.text, size, "%s%s--%s %s%s%s", before, has_said_use ? "" : "use ", remedy->option,
                   quote, remedy->value, quote);
        else
            append(line.text, size, "%sleave out --%s", before, remedy->option);
        has_said_use = *remedy->value;
        before = ", or ";
    }
    return line;
}

void warnings_add(Warnings *warnings, const Warning *warning) {
    for (int i = 0; i < warnings->count; i++) {
        const Warning *given = &warnings->at[i];
        if (given->option == warning->option && strcmp(given->message, warning->message) == 0 &&
            strcmp(given->setting, warning->setting) == 0)
            return;
    }
    if (warnings->count < MAX_WARNINGS)
        warnings->at[warnings->count++] = *warning;
}

void warn(Warnings *warnings, const char *format, ...) {
    Warning warning;
    va_list arguments;
    va_start(arguments, format);
    error_set_listed(&warning, STATUS_DONE, format, arguments);
    va_end(arguments);
    warnings_add(warnings, &warning);
}
