/* Unpacks a gzip or zlib stream piece by piece, in constant memory. */
#pragma once

#include "base/input.h"

typedef struct Inflater Inflater;

/* The plain bytes go to `take`. Release it with inflater_free(), which also takes NULL. */
Inflater *inflater_new(PieceTaker *take, void *context);
void inflater_free(Inflater *inflater);

/* Takes the next packed bytes. No error here names the file: the caller adds that. */
bool inflater_feed(Inflater *inflater, const char *bytes, size_t size, Error *error);

/* Fails unless the stream has ended, with the right checksum. */
bool inflater_finish(const Inflater *inflater, Error *error);
