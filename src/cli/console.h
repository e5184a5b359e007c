/* What every command prints in the same way. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"
#include "base/progress.h"
#include "design/description.h"

/* A line of progress on standard error, if that is a terminal and the work is `long_enough` to wait for. */
Progress console_progress(bool long_enough);
/* Wipes that line. */
void console_end_progress(Progress progress);

void console_warnings(const Warnings *warnings);
void console_error(const Error *error);

/* One row of a summary: a label, and its text. */
void console_row(const char *label, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints the rows, and releases them. */
void console_summary(Notes summary);

/* Prints the report, and releases it. */
void console_json(json_t *report);

/* Prints the buffer, and frees it. */
void console_print(Buffer *text);
