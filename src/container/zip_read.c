#include "container/zip_read.h"

#include <limits.h>
#include <string.h>
#include <zip.h>

#include "base/limits.h"
#include "base/memory.h"
#include "container/deflate.h"

enum {
    BLOCK_SIZE = 1 << 18
};

struct ZipReader {
    zip_t *zip;
};

bool has_zip_signature(const Buffer *start) {
    return start->size >= 4 && !memcmp(start->data, "PK", 2) && start->data[2] < ' ' && start->data[3] < ' ';
}

ZipReader *zip_reader_open(const Buffer *bytes, Error *error) {
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(buffer_text(bytes), bytes->size, 0, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!zip) {
        error_set(error, STATUS_FAILED, "damaged or cut short (%s)", zip_error_strerror(&cause));
        zip_error_fini(&cause);
        zip_source_free(source);
        return NULL;
    }
    ZipReader *archive = NEW(ZipReader, 1);
    archive->zip = zip;
    return archive;
}

void zip_reader_close(ZipReader *archive) {
    if (archive)
        zip_discard(archive->zip);
    free(archive);
}

int zip_reader_count(const ZipReader *archive) {
    return (int)zip_get_num_entries(archive->zip, 0);
}

const char *zip_reader_name(const ZipReader *archive, int entry) {
    const char *name = zip_get_name(archive->zip, (zip_uint64_t)entry, 0);
    return name ? name : "";
}

int zip_reader_find(const ZipReader *archive, const char *name) {
    return (int)zip_name_locate(archive->zip, name, ZIP_FL_NOCASE);
}

bool zip_reader_read_start(ZipReader *archive, int entry, size_t limit, Buffer *contents, Error *error) {
    zip_file_t *file = zip_fopen_index(archive->zip, (zip_uint64_t)entry, 0);
    if (!file)
        return fail(error, "cannot unpack %s: %s", zip_reader_name(archive, entry),
                    zip_strerror(archive->zip));
    zip_int64_t got = 1;
    while (limit && got > 0) {
        const size_t wanted = MIN(limit, BLOCK_SIZE);
        got = zip_fread(file, buffer_reserve(contents, wanted), wanted);
        buffer_commit(contents, (size_t)MAX(got, 0));
        limit -= (size_t)MAX(got, 0);
    }
    const bool done = got >= 0 || fail(error, "cannot unpack %s: %s", zip_reader_name(archive, entry),
                                       zip_file_strerror(file));
    zip_fclose(file);
    return done;
}

/* For a sound, deflated entry, which is the usual one. libzip reads any other, or says what is wrong. */
static bool read_quickly(ZipReader *archive, const zip_stat_t *status, Buffer *contents) {
    if (status->comp_method != ZIP_CM_DEFLATE || status->comp_size > status->size)
        return false;
    zip_file_t *file = zip_fopen_index(archive->zip, status->index, ZIP_FL_COMPRESSED);
    if (!file)
        return false;
    Buffer deflated = {0};
    const zip_int64_t got = zip_fread(file, buffer_reserve(&deflated, status->comp_size), status->comp_size);
    buffer_commit(&deflated, (size_t)MAX(got, 0));
    zip_fclose(file);
    const bool done = inflate_whole(&deflated, status->size, status->crc, contents);
    buffer_free(&deflated);
    return done;
}

bool zip_reader_read(ZipReader *archive, int entry, Buffer *contents, Error *error) {
    zip_stat_t status;
    if (zip_stat_index(archive->zip, (zip_uint64_t)entry, 0, &status) != 0)
        return fail(error, "damaged (%s)", zip_strerror(archive->zip));
    if (status.size > MAX_INPUT_BYTES)
        return fail(error, "%s unpacks to more than the limit of %d MB", zip_reader_name(archive, entry),
                    MAX_INPUT_MB);
    if (read_quickly(archive, &status, contents))
        return true;
    /* The stated size is not to be trusted. */
    const size_t before = contents->size;
    return zip_reader_read_start(archive, entry, status.size + 1, contents, error) &&
           (contents->size - before == status.size ||
            fail(error, "damaged: %s is not of the size that it claims", zip_reader_name(archive, entry)));
}

bool zip_reader_pour(ZipReader *archive, int entry, PieceTaker *take, void *context, Error *error) {
    zip_file_t *file = zip_fopen_index(archive->zip, (zip_uint64_t)entry, 0);
    if (!file)
        return fail(error, "damaged, or packed in an unknown way (%s)", zip_strerror(archive->zip));
    char *piece = NEW(char, BLOCK_SIZE);
    bool done = true;
    while (done) {
        const zip_int64_t got = zip_fread(file, piece, BLOCK_SIZE);
        if (got == 0)
            break;
        if (got < 0)
            done = fail(error, "damaged (%s)", zip_file_strerror(file));
        else
            done = take(context, piece, (size_t)got, error);
    }
    free(piece);
    zip_fclose(file);
    return done;
}

long long zip_reader_size(const ZipReader *archive, int entry) {
    zip_stat_t status;
    if (zip_stat_index(archive->zip, (zip_uint64_t)entry, 0, &status) != 0)
        return 0;
    return (long long)MIN(status.size, (zip_uint64_t)LLONG_MAX);
}
