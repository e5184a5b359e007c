/* A ZIP file whose bytes depend on nothing but its contents.
 *
 * Each part is a run of pieces that are made and deflated on their own, on all cores. Where pieces begin and
 * end is fixed by the caller, so the number of cores does not show in the result. */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"
#include "base/progress.h"

/* Adds the bytes of items `first` to `first + count` of `source`. It runs on any thread. */
typedef void PieceMaker(const void *source, int first, int count, Buffer *out);

typedef struct PackagePart PackagePart;
typedef struct PackagePiece PackagePiece;

/* All zeros is an empty package. */
typedef struct {
    LIST(PackagePart) parts;
    LIST(PackagePiece) pieces;
} Package;

/* Starts a part; what is added next goes into it. */
void package_begin_part(Package *package, const char *name);

/* Copies the bytes. */
void package_add_bytes(Package *package, const void *bytes, size_t size);

/* Adds `count` items, a fixed number to a piece. `source` must last until package_write(). */
void package_add_items(Package *package, PieceMaker *make, const void *source, int count);

/* A whole part from a buffer, which is used up. */
void package_add_part(Package *package, const char *name, Buffer *contents);

/* Adds the ZIP file to `out`, and frees the package. */
bool package_write(Package *package, Progress progress, Buffer *out, Error *error);
