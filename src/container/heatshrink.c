/* The stream is read from the highest bit of each byte down. A 1 is followed by a plain byte. A 0 is followed
 * by a distance back and a length to copy from there, each less one. Before the start lie zeros. */
#include "container/heatshrink.h"

#include <assert.h>
#include <limits.h>
#include <stdint.h>

typedef struct {
    const unsigned char *next, *end;
    uint32_t held; /* its lowest `count` bits are still to be taken */
    int count;
} Bits;

static bool take_bits(Bits *bits, int count, size_t *value) {
    while (bits->count < count) {
        if (bits->next == bits->end)
            return false;
        bits->held = bits->held << CHAR_BIT | *bits->next++;
        bits->count += CHAR_BIT;
    }
    bits->count -= count;
    *value = bits->held >> bits->count & ((1U << count) - 1);
    return true;
}

bool heatshrink_unpack(const Buffer *packed, int window_bits, int length_bits, size_t size, Buffer *out) {
    assert(out->size == 0 && window_bits < 16 && length_bits < window_bits);
    const unsigned char *first = (const unsigned char *)buffer_text(packed);
    Bits bits = {.next = first, .end = first + packed->size};
    char *plain = buffer_reserve(out, size);
    size_t done = 0;
    while (done < size) {
        size_t is_plain = 0;
        size_t value = 0;
        if (!take_bits(&bits, 1, &is_plain) || !take_bits(&bits, is_plain ? CHAR_BIT : window_bits, &value))
            return false;
        if (is_plain) {
            plain[done++] = (char)value;
            continue;
        }
        const size_t distance = value + 1;
        if (!take_bits(&bits, length_bits, &value) || value >= size - done)
            return false;
        for (const size_t end = done + value + 1; done < end; done++)
            plain[done] = (char)(distance <= done ? plain[done - distance] : 0);
    }
    buffer_commit(out, size);
    return bits.next == bits.end;
}
