/* A PNG, as far as its outline. Its checksums are mended first, or hardly any input would get past them. */
#include <zlib.h>

#include "fuzz.h"
#include "silhouette/silhouette.h"

static void mend_checksums(uint8_t *bytes, size_t size) {
    const size_t signature = 8, frame = 12;
    for (size_t at = signature; at + frame <= size;) {
        const size_t length = (size_t)bytes[at + 2] << 8 | bytes[at + 3];
        if (at + frame + length > size)
            return;
        const uLong checksum = crc32(0, bytes + at + 4, (uInt)length + 4);
        at += frame + length;
        for (size_t i = 0; i < 4; i++)
            bytes[at - 1 - i] = (uint8_t)(checksum >> 8 * i);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    InputFile file = {"logo.png", buffer_of(data, size)};
    mend_checksums((uint8_t *)file.bytes.data, size);
    Warnings warnings = {0};
    Outline outline;
    Error error;
    silhouette_read(&file, &outline, &warnings, &error);
    for (int i = 0; i < outline.points.count; i++) {
        const Point2 point = outline.points.at[i];
        if (MIN(point.x, point.y) < 0 || MAX(point.x, point.y) > SILHOUETTE_SIDE)
            abort();
    }
    outline_free(&outline);
    buffer_free(&file.bytes);
    return 0;
}
