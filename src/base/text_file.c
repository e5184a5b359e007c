#include "base/text_file.h"

#include <assert.h>
#include <libxml/encoding.h>
#include <limits.h>
#include <string.h>

#include "base/text.h"

#define UTF8_MARK "\xef\xbb\xbf"
#define UTF16_LITTLE_MARK "\xff\xfe"
#define UTF16_BIG_MARK "\xfe\xff"
#define DOS_END_OF_FILE '\x1a'

static bool has_mark(const Buffer *file, const char *mark) {
    return text_starts_with(buffer_text(file), mark);
}

bool text_has_byte_order_mark(const Buffer *file) {
    return has_mark(file, UTF8_MARK) || has_mark(file, UTF16_LITTLE_MARK) || has_mark(file, UTF16_BIG_MARK);
}

static bool utf16_to_utf8(Buffer *file, xmlCharEncoding encoding, Error *error) {
    assert(file->size < INT_MAX / 2);
    int taken = (int)file->size;
    int written = 2 * taken + 8; /* two bytes become at most three, and the decoder wants some to spare */
    Buffer text = {0};
    unsigned char *room = (unsigned char *)buffer_reserve(&text, (size_t)written);
    const xmlCharEncodingHandler *decoder = xmlGetCharEncodingHandler(encoding);
    const int result = decoder->input(room, &written, (const unsigned char *)file->data, &taken);
    if (result < 0 || (size_t)taken != file->size) {
        buffer_free(&text);
        return fail(error, "not a text file: it starts as UTF-16, but is damaged or cut short");
    }
    buffer_commit(&text, (size_t)written);
    buffer_free(file);
    *file = text;
    return true;
}

bool text_decode(Buffer *file, Error *error) {
    buffer_reserve(file, 0);
    if (has_mark(file, UTF16_LITTLE_MARK) && !utf16_to_utf8(file, XML_CHAR_ENCODING_UTF16LE, error))
        return false;
    if (has_mark(file, UTF16_BIG_MARK) && !utf16_to_utf8(file, XML_CHAR_ENCODING_UTF16BE, error))
        return false;
    if (strlen(buffer_text(file)) != file->size)
        return fail(error, "not a text file, or UTF-16 without a byte-order mark; save it as UTF-8");

    const char *from = file->data + (has_mark(file, UTF8_MARK) ? strlen(UTF8_MARK) : 0);
    char *to = file->data;
    for (; *from; from++) {
        if (*from == '\r' && from[1] == '\n')
            continue;
        if (*from == DOS_END_OF_FILE && !from[1])
            break;
        *to++ = (char)(*from == '\r' ? '\n' : *from);
    }
    *to = '\0';
    file->size = (size_t)(to - file->data);
    return true;
}

bool text_decode_copy(const Buffer *file, Buffer *text, Error *error) {
    assert(text->size == 0);
    buffer_add(text, buffer_text(file), file->size);
    return text_decode(text, error);
}
