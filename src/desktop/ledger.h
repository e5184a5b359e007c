/* A list of the files that we wrote into a folder, with the size and checksum of each. It is how we come to
 * replace or remove only what we wrote, and what is still as we wrote it. Every other file is the user's.
 *
 * Files are named from the ledger's folder, with forward slashes. */
#pragma once

#include "base/buffer.h"

typedef struct Ledger Ledger;

/* Reads the list at `path`. While it is open no other process can open it, so close it soon.
 * Files that are kept for the user's sake are named in `warnings`. */
Ledger *ledger_open(const char *folder, const char *path, Warnings *warnings);
void ledger_close(Ledger *ledger);

bool ledger_is_empty(const Ledger *ledger);

/* Reads a file that the ledger does not list, and lists it if `is_ours` recognises the contents. */
void ledger_adopt(Ledger *ledger, const char *name, bool (*is_ours)(const Buffer *contents));

/* Whether there is a file of that name that is not as we wrote it. To tell, it reads the file. */
bool ledger_is_users(const Ledger *ledger, const char *name);

/* Writes a file, and makes its folder if need be. A file of the user's is first moved to NAME.bak. */
bool ledger_write(Ledger *ledger, const char *name, const void *data, size_t size, Error *error);

/* The same without reading the older file, for a caller that has just asked ledger_is_users(). */
bool ledger_replace(Ledger *ledger, const char *name, const void *data, size_t size, Error *error);

/* Writes a record. `pairs` is as for record_encode(). */
bool ledger_write_record(Ledger *ledger, const char *name, const char *const *pairs, Error *error);

/* Stores the list. The calls that write or remove do that themselves. */
bool ledger_save(const Ledger *ledger, Error *error);

/* Removes a file that it lists, unless that has changed since we wrote it. Any other name is passed over. */
bool ledger_remove(Ledger *ledger, const char *name, Error *error);

/* Removes each file that is as we wrote it, and then the list. It removes no folder. */
bool ledger_remove_all(Ledger *ledger, Error *error);
