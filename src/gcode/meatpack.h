/* Decodes MeatPack, which packs the commonest characters of G-code two to a byte. */
#pragma once

#include "base/buffer.h"

/* Adds the text to `out`. Its moves may have no spaces. False if it ends within a command or a pair. */
bool meatpack_decode(const Buffer *packed, Buffer *out);
