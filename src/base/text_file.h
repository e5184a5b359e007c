/* Text files as people save them. Keys and numbers are ASCII, so all other bytes pass through as they are. */
#pragma once

#include "base/buffer.h"

bool text_has_byte_order_mark(const Buffer *file);

/* Gives a file '\n' line ends and drops its byte-order mark, in place. UTF-16 with a mark becomes UTF-8.
 * Fails for a file that is not text. */
bool text_decode(Buffer *file, Error *error);

/* The same for a file that must stay as it is. Release `text` even after a failure. */
bool text_decode_copy(const Buffer *file, Buffer *text, Error *error);
