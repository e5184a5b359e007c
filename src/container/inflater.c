#include "container/inflater.h"

#include <assert.h>
#include <limits.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/memory.h"
#include "base/platform.h"

enum {
    PIECE_SIZE = 1 << 16,
    EITHER_HEADER = 32 /* added to zlib's window bits, it accepts that of gzip too */
};

struct Inflater {
    z_stream stream;
    PieceTaker *take;
    void *context;
    bool has_ended;
    char piece[PIECE_SIZE];
};

Inflater *inflater_new(PieceTaker *take, void *context) {
    Inflater *inflater = NEW(Inflater, 1);
    inflater->take = take;
    inflater->context = context;
    if (inflateInit2(&inflater->stream, MAX_WBITS + EITHER_HEADER) != Z_OK)
        os_out_of_memory();
    return inflater;
}

void inflater_free(Inflater *inflater) {
    if (inflater)
        inflateEnd(&inflater->stream);
    free(inflater);
}

/* A gzip file may be several streams in a row, and may be padded with zeros. */
static void begin_next_stream(Inflater *inflater) {
    z_stream *stream = &inflater->stream;
    while (stream->avail_in > 0 && *stream->next_in == 0) {
        stream->next_in++;
        stream->avail_in--;
    }
    if (stream->avail_in > 0) {
        inflateReset(stream);
        inflater->has_ended = false;
    }
}

bool inflater_feed(Inflater *inflater, const char *bytes, size_t size, Error *error) {
    assert(size <= UINT_MAX);
    z_stream *stream = &inflater->stream;
    stream->next_in = (const Bytef *)bytes;
    stream->avail_in = (uInt)size;
    do {
        if (inflater->has_ended)
            begin_next_stream(inflater);
        if (inflater->has_ended)
            return true;
        stream->next_out = (Bytef *)inflater->piece;
        stream->avail_out = PIECE_SIZE;
        const int status = inflate(stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            return fail(error, "damaged (%s)", stream->msg ? stream->msg : "it cannot be unpacked");
        inflater->has_ended = status == Z_STREAM_END;
        const size_t unpacked = PIECE_SIZE - stream->avail_out;
        if (unpacked > 0 && !inflater->take(inflater->context, inflater->piece, unpacked, error))
            return false;
    } while (stream->avail_in > 0 || stream->avail_out == 0);
    return true;
}

bool inflater_finish(const Inflater *inflater, Error *error) {
    return inflater->has_ended || fail(error, "cut short: its packed data stop before their end");
}
