/* While packing is on, each byte holds two codes, the first in its lower half. The last code stands for a
 * character that follows as a whole byte. Two bytes of 0xFF announce a command at any time. */
#include "gcode/meatpack.h"

enum {
    SPACE_CODE = 11,
    WHOLE_BYTE_CODE = 15,
    SIGNAL = 0xFF,

    PACKING_ON = 251,
    PACKING_OFF = 250,
    RESET = 249,
    SPACES_OFF = 247, /* the code of the space then stands for E */
    SPACES_ON = 246,
};

typedef struct {
    const unsigned char *next, *end;
    char *out;
    bool is_packing, omits_spaces;
} Decoder;

static void obey(Decoder *decoder, int command) {
    if (command == PACKING_ON || command == PACKING_OFF || command == RESET)
        decoder->is_packing = command == PACKING_ON;
    if (command == SPACES_OFF || command == SPACES_ON || command == RESET)
        decoder->omits_spaces = command == SPACES_OFF;
}

static bool put_code(Decoder *decoder, int code) {
    static const char CHARACTERS[] = "0123456789. \nGX";
    if (code == WHOLE_BYTE_CODE) {
        if (decoder->next == decoder->end)
            return false;
        *decoder->out++ = (char)*decoder->next++;
    } else {
        *decoder->out++ = (char)(code == SPACE_CODE && decoder->omits_spaces ? 'E' : CHARACTERS[code]);
    }
    return true;
}

/* A line starts on a new byte, so the code after a packed line end is only padding. */
static bool put_pair(Decoder *decoder, int pair) {
    const int first = pair & 0xF;
    if (!put_code(decoder, first))
        return false;
    const bool ends_line = first != WHOLE_BYTE_CODE && decoder->out[-1] == '\n';
    return ends_line || put_code(decoder, pair >> 4);
}

bool meatpack_decode(const Buffer *packed, Buffer *out) {
    const unsigned char *first = (const unsigned char *)buffer_text(packed);
    char *start = buffer_reserve(out, 2 * packed->size);
    Decoder decoder = {.next = first, .end = first + packed->size, .out = start};
    while (decoder.next < decoder.end) {
        const int byte = *decoder.next++;
        if (byte == SIGNAL && decoder.next < decoder.end && *decoder.next == SIGNAL) {
            if (decoder.end - decoder.next < 2)
                return false;
            obey(&decoder, decoder.next[1]);
            decoder.next += 2;
        } else if (!decoder.is_packing) {
            *decoder.out++ = (char)byte;
        } else if (!put_pair(&decoder, byte)) {
            return false;
        }
    }
    buffer_commit(out, (size_t)(decoder.out - start));
    return true;
}
