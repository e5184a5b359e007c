/* Errors and warnings as values: a sentence for a person, the option that it is about, and values that mend
 * it. The sentence names no flag and no field, so that each front end can name the options in its own way. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))

/* The values are the program's exit statuses. */
typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,  /* a file could not be read or written, or a check failed */
    STATUS_REFUSED = 2, /* a wrong or impossible request */
} Status;

enum {
    MESSAGE_SIZE = 1024,
    VALUE_SIZE = 64,
    MAX_REMEDIES = 4,
    MAX_WARNINGS = 16
};

/* The value of a remedy that gives its option back to the default. */
#define LEAVE_OUT ""

/* A change to one option. Only one that has been tried is shown to the user (design/remedies.h). */
typedef struct {
    const char *option;
    char value[VALUE_SIZE];
    bool is_tried;
} Remedy;

typedef struct {
    Status status;
    char message[MESSAGE_SIZE];
    int context_length;     /* of the start of the message, which names the file or line that it is about */
    const char *option;     /* its name, which is not copied; NULL if it is about none */
    char value[VALUE_SIZE]; /* of that option, or empty */
    bool is_out_of_range;   /* that value lies outside the range that the sentence gives */
    char setting[2 * VALUE_SIZE]; /* a slicer's `key = value` that it is about, which forms leave out */
    Remedy remedies[MAX_REMEDIES];
    int remedy_count;
} Error;

/* Starts an error anew, with no option and no remedy. */
void error_set(Error *error, Status status, const char *format, ...) PRINTF_LIKE(3, 4);
void error_set_listed(Error *error, Status status, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

/* Both are false, so that a function can `return fail(error, ...)`. */
#define fail(error, ...) (error_set(error, STATUS_FAILED, __VA_ARGS__), false)
#define refuse(error, ...) (error_set(error, STATUS_REFUSED, __VA_ARGS__), false)

void error_set_option(Error *error, const char *option, const char *value);
void error_set_setting(Error *error, const char *key, const char *value);
void error_add_remedy(Error *error, const char *option, const char *value);

/* Puts "context: " before the message, to name the file or line that it is about. */
void error_add_context(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds to the end of the sentence. */
void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

typedef struct {
    char text[2 * MESSAGE_SIZE];
} ErrorLine;

/* All of it in the words of the command line: "mine.ini: --bore 3: the hole is too wide; use --bore 2". */
ErrorLine error_line(const Error *error);

/* A warning is an error that stops nothing. */
typedef Error Warning;

typedef struct {
    int count;
    Warning at[MAX_WARNINGS];
} Warnings;

/* A warning that has been given already is not repeated. */
void warnings_add(Warnings *warnings, const Warning *warning);
void warn(Warnings *warnings, const char *format, ...) PRINTF_LIKE(2, 3);
