/* What every libFuzzer target needs. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

#include "base/buffer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Buffer buffer_of(const uint8_t *data, size_t size) {
    Buffer buffer = {0};
    buffer_add(&buffer, data, size);
    return buffer;
}
