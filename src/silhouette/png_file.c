#include "silhouette/png_file.h"

#include <stb/stb_image.h>
#include <string.h>
#include <zlib.h>

#include "silhouette/silhouette.h"

#define SIGNATURE "\x89PNG\r\n\x1a\n"
#define DAMAGED "this PNG is damaged or cut short; export it again"

enum {
    WORD = 4,
    CHUNK_FRAME = 3 * WORD, /* its length and its name, and a CRC after the data */
    LONGEST_SIDE = 100000,
};

bool has_png_signature(const Buffer *file) {
    return file->size >= strlen(SIGNATURE) && memcmp(file->data, SIGNATURE, strlen(SIGNATURE)) == 0;
}

static uint32_t word_at(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool check_size(uint32_t width, uint32_t height, Error *error) {
    if ((uint64_t)width * height > SILHOUETTE_MOST_PIXELS || MAX(width, height) > LONGEST_SIDE)
        return fail(error,
                    "at %u x %u it is past the limit of %d million pixels, or of %d on a side; export it "
                    "about 2000 pixels wide",
                    (unsigned)width, (unsigned)height, SILHOUETTE_MOST_PIXELS / 1000000, LONGEST_SIDE);
    return true;
}

/* stb_image checks no CRC, and would make a wrong shape of a damaged file. */
static bool check_chunks(const Buffer *file, Error *error) {
    for (size_t at = strlen(SIGNATURE); file->size - at >= CHUNK_FRAME;) {
        const unsigned char *chunk = (const unsigned char *)file->data + at;
        const unsigned char *name = chunk + WORD, *data = name + WORD;
        const uint32_t length = word_at(chunk);
        if (length > file->size - at - CHUNK_FRAME)
            break;
        const bool is_header = memcmp(name, "IHDR", WORD) == 0 && length >= 2 * WORD;
        if (is_header && !check_size(word_at(data), word_at(data + WORD), error))
            return false;
        const bool is_critical = name[0] < 'a';
        if (is_critical && crc32(0, name, WORD + length) != word_at(data + length))
            break;
        if (memcmp(name, "IEND", WORD) == 0)
            return true;
        at += CHUNK_FRAME + length;
    }
    return fail(error, DAMAGED);
}

bool trace_png(const Buffer *file, Tracing *tracing, Warnings *warnings, Error *error) {
    if (!check_chunks(file, error))
        return false;
    Image image = {0};
    image.pixels = (Colour *)stbi_load_from_memory((const stbi_uc *)file->data, (int)file->size, &image.width,
                                                   &image.height, NULL, STBI_rgb_alpha);
    if (!image.pixels)
        return fail(error, DAMAGED);
    const Bounds page = {{0, 0}, {image.width, image.height}};
    Contrast contrast;
    const bool done =
        contrast_choose(&image, page, &contrast, warnings, error) && trace(&image, contrast, tracing, error);
    stbi_image_free(image.pixels);
    return done;
}
