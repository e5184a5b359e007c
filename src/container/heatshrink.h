/* Unpacks Heatshrink, a form of LZSS for small processors. */
#pragma once

#include "base/buffer.h"

/* Fills the empty `out` with `size` plain bytes. False if the packed ones do not come to just that many. */
bool heatshrink_unpack(const Buffer *packed, int window_bits, int length_bits, size_t size, Buffer *out);
