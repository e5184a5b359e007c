/* A growing run of bytes, always followed by a NUL. All zeros is an empty one. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "base/error.h"

typedef struct {
    char *data;
    size_t size, capacity;
} Buffer;

/* Room for `size` more bytes, which count once buffer_commit() is told of them. */
char *buffer_reserve(Buffer *buffer, size_t size) __attribute__((returns_nonnull));
void buffer_commit(Buffer *buffer, size_t size);

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents as a string, which the buffer still owns. */
const char *buffer_text(const Buffer *buffer) __attribute__((returns_nonnull));
void buffer_free(Buffer *buffer);

/* A new string, which the caller frees. */
char *format_string(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));
