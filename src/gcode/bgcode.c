/* The layout, with the bytes of each little-endian number:
 *
 *      file    "GCDE", version (4), checksum type (2), and then blocks
 *      block   type (2), compression (2), plain size (4), packed size (4, only if it is compressed),
 *              parameters (6 for a thumbnail, else 2: its encoding), data, CRC-32 of all those (4, optional)
 *
 * Nothing marks the last block. */
#include "gcode/bgcode.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "container/heatshrink.h"
#include "container/inflater.h"
#include "gcode/meatpack.h"

enum {
    FILE_HEADER_SIZE = 10,
    SHORTEST_BLOCK = 10,
    LARGEST_BLOCK = 64 << 20,  /* PrusaSlicer's hold 64 KB of G-code, or a thumbnail */
    MOST_METADATA_BLOCKS = 16, /* there are four sorts, each of which stands once */
    CHECKSUM_SIZE = 4,
    HEATSHRINK_LENGTH_BITS = 4,
};

enum {
    TYPE_GCODE = 1, /* 0, 2, 3 and 4 are metadata */
    TYPE_THUMBNAIL = 5
};

enum {
    COMPRESSION_NONE,
    COMPRESSION_DEFLATE,
    COMPRESSION_HEATSHRINK_11,
    COMPRESSION_HEATSHRINK_12
};

enum {
    ENCODING_PLAIN,
    ENCODING_MEATPACK,
    ENCODING_MEATPACK_WITH_COMMENTS
};

typedef struct {
    uint32_t type, compression;
    size_t plain_size, packed_size;
    size_t parameters_at, data_at;
    size_t size; /* of all of it */
} Block;

static uint32_t number_at(const Buffer *bytes, size_t offset, int size) {
    uint32_t number = 0;
    for (int i = size - 1; i >= 0; i--)
        number = number << CHAR_BIT | (unsigned char)bytes->data[offset + (size_t)i];
    return number;
}

static bool refuse_block(const Bgcode *reader, const char *fault, Error *error) {
    return fail(error, "damaged: block %d %s; export it again", reader->blocks + 1, fault);
}

static bool read_file_header(Bgcode *reader, Error *error) {
    const uint32_t version = number_at(&reader->pending, 4, 4);
    const uint32_t checksum_type = number_at(&reader->pending, 8, 2);
    if (version != 1)
        return fail(error, "damaged, or binary G-code of a version after 1; export it as plain G-code");
    if (checksum_type > 1)
        return fail(error, "damaged: its header names an unknown checksum; export it again");
    reader->has_header = true;
    reader->has_checksums = checksum_type == 1;
    return true;
}

/* While too few of its bytes have come to tell its size, that is the number that it takes to tell. */
static Block pending_block(const Bgcode *reader) {
    const Buffer *bytes = &reader->pending;
    if (bytes->size < SHORTEST_BLOCK)
        return (Block){.size = SHORTEST_BLOCK};
    Block block = {.type = number_at(bytes, 0, 2),
                   .compression = number_at(bytes, 2, 2),
                   .plain_size = number_at(bytes, 4, 4)};
    const bool is_packed = block.compression != COMPRESSION_NONE;
    block.parameters_at = is_packed ? 12 : 8;
    if (bytes->size < block.parameters_at)
        return (Block){.size = block.parameters_at};
    block.packed_size = is_packed ? number_at(bytes, 8, 4) : block.plain_size;
    block.data_at = block.parameters_at + (block.type == TYPE_THUMBNAIL ? 6 : 2);
    block.size = block.data_at + block.packed_size + (reader->has_checksums ? CHECKSUM_SIZE : 0);
    return block;
}

static bool is_possible(const Block *block) {
    return block->type <= TYPE_THUMBNAIL && block->compression <= COMPRESSION_HEATSHRINK_12 &&
           block->plain_size <= LARGEST_BLOCK && block->packed_size <= LARGEST_BLOCK;
}

/* ---- A block's data ---- */

static bool add_inflated(void *plain, const char *bytes, size_t size, Error *error) {
    buffer_add(plain, bytes, size);
    return ((const Buffer *)plain)->size <= LARGEST_BLOCK || fail(error, "too large");
}

static bool unpack(const Block *block, const Buffer *packed, Buffer *plain) {
    if (block->compression == COMPRESSION_NONE) {
        buffer_add(plain, packed->data, packed->size);
        return true;
    }
    if (block->compression != COMPRESSION_DEFLATE) {
        const int window_bits = block->compression == COMPRESSION_HEATSHRINK_11 ? 11 : 12;
        return heatshrink_unpack(packed, window_bits, HEATSHRINK_LENGTH_BITS, block->plain_size, plain);
    }
    Error unused;
    Inflater *inflater = inflater_new(add_inflated, plain);
    const bool done =
        inflater_feed(inflater, packed->data, packed->size, &unused) && inflater_finish(inflater, &unused);
    inflater_free(inflater);
    return done && plain->size == block->plain_size;
}

static bool pass_on_gcode(Bgcode *reader, uint32_t encoding, const Buffer *data, Error *error) {
    reader->has_gcode = true;
    Buffer decoded = {0};
    const Buffer *text = encoding == ENCODING_PLAIN ? data : &decoded;
    bool done = encoding == ENCODING_PLAIN || meatpack_decode(data, &decoded) ||
                refuse_block(reader, "cannot be decoded", error);
    if (done && text->size > 0)
        done = reader->take_gcode(reader->context, text->data, text->size, error);
    buffer_free(&decoded);
    return done;
}

/* Metadata are lines of "key=value". */
static bool pass_on_settings(Bgcode *reader, Buffer *data, Error *error) {
    if (++reader->metadata_blocks > MOST_METADATA_BLOCKS)
        return refuse_block(reader, "is one too many of its sort", error);
    char *cursor = data->data;
    bool done = true;
    for (char *key = cursor ? text_next_line(&cursor) : NULL; key && done; key = text_next_line(&cursor)) {
        char *value = strchr(key, '=');
        if (!value)
            continue;
        *value++ = '\0';
        char *comment = strcmp(key, "Producer") == 0 ? format_string("generated by %s", value)
                                                     : format_string("%s = %s", key, value);
        done = reader->take_setting(reader->context, comment, strlen(comment), error);
        free(comment);
    }
    return done;
}

static bool read_block(Bgcode *reader, const Block *block, Error *error) {
    const Buffer *bytes = &reader->pending;
    const size_t data_end = block->data_at + block->packed_size;
    if (reader->has_checksums &&
        crc32(0, (const Bytef *)bytes->data, (uInt)data_end) != number_at(bytes, data_end, CHECKSUM_SIZE))
        return refuse_block(reader, "does not match its checksum", error);
    if (block->type == TYPE_THUMBNAIL)
        return true;
    const uint32_t encoding = number_at(bytes, block->parameters_at, 2);
    if (encoding > (block->type == TYPE_GCODE ? ENCODING_MEATPACK_WITH_COMMENTS : ENCODING_PLAIN))
        return refuse_block(reader, "has an unknown encoding", error);
    const Buffer packed = {.data = bytes->data + block->data_at, .size = block->packed_size};
    Buffer plain = {0};
    bool done = unpack(block, &packed, &plain) || refuse_block(reader, "cannot be unpacked", error);
    if (done && block->type == TYPE_GCODE)
        done = pass_on_gcode(reader, encoding, &plain, error);
    else if (done)
        done = pass_on_settings(reader, &plain, error);
    buffer_free(&plain);
    return done;
}

/* ---- The stream ---- */

/* Reads what is pending, if that is now whole. */
static bool read_pending(Bgcode *reader, Error *error) {
    if (reader->has_header) {
        const Block block = pending_block(reader);
        if (!is_possible(&block))
            return refuse_block(reader, "has an impossible header", error);
        if (reader->pending.size < block.size)
            return true;
        if (!read_block(reader, &block, error))
            return false;
        reader->blocks++;
    } else if (reader->pending.size < FILE_HEADER_SIZE) {
        return true;
    } else if (!read_file_header(reader, error)) {
        return false;
    }
    reader->pending.size = 0;
    return true;
}

bool bgcode_feed(Bgcode *reader, const char *bytes, size_t size, Error *error) {
    while (size > 0) {
        const size_t whole = reader->has_header ? pending_block(reader).size : FILE_HEADER_SIZE;
        const size_t taken = MIN(size, whole - reader->pending.size);
        buffer_add(&reader->pending, bytes, taken);
        bytes += taken;
        size -= taken;
        if (!read_pending(reader, error))
            return false;
    }
    return true;
}

bool bgcode_finish(const Bgcode *reader, Error *error) {
    if (reader->pending.size > 0 || !reader->has_gcode)
        return fail(error, "cut short in block %d; export it again", reader->blocks + 1);
    return true;
}

void bgcode_free(Bgcode *reader) {
    buffer_free(&reader->pending);
}
