/* A file that a front end has read for the engine, which opens none itself. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *name; /* as the user knows it, for messages */
    Buffer bytes;
} InputFile;

/* Returns false, with the error, to stop the reading. */
typedef bool PieceTaker(void *context, const char *bytes, size_t size, Error *error);

/* One that is too large to hold, and can be read only once. */
typedef struct InputStream {
    const char *name;
    long long size; /* 0 or less if it is not known */
    /* Hands all its bytes to `take`, in order, in pieces that are never empty. */
    bool (*pour)(const struct InputStream *input, PieceTaker *take, void *context, Error *error);
} InputStream;

/* A file in memory as a stream. Pass on `&stream`. */
typedef struct {
    InputStream stream;
    const Buffer *bytes;
} MemoryStream;

/* The file must outlive the result. */
MemoryStream memory_stream(const InputFile *file);
