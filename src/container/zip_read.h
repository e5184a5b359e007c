/* Reading ZIP files that come from users, within the limits on input. */
#pragma once

#include "base/input.h"
#include "base/memory.h"

typedef struct ZipReader ZipReader;

/* Whether a file that starts with these bytes is meant to be a ZIP file. */
bool has_zip_signature(const Buffer *start);

/* The bytes must last until it is closed. NULL on failure. No error here names the file: the caller adds
 * that. */
ZipReader *zip_reader_open(const Buffer *bytes, Error *error);
void zip_reader_close(ZipReader *archive);

int zip_reader_count(const ZipReader *archive);
const char *zip_reader_name(const ZipReader *archive, int entry);

/* The entry of that name in any letter case, or -1. */
int zip_reader_find(const ZipReader *archive, const char *name);

/* Adds a whole entry to `contents`. One that unpacks to more than MAX_INPUT_BYTES is an error. */
bool zip_reader_read(ZipReader *archive, int entry, Buffer *contents, Error *error);

/* Adds at most the first `limit` bytes of an entry of any size. */
bool zip_reader_read_start(ZipReader *archive, int entry, size_t limit, Buffer *contents, Error *error);

/* Hands an entry of any size to `take`, piece by piece. Its checksum is tested at the end. */
bool zip_reader_pour(ZipReader *archive, int entry, PieceTaker *take, void *context, Error *error);

/* The size that an entry claims to unpack to, or 0. */
long long zip_reader_size(const ZipReader *archive, int entry);
