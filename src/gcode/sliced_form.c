#include "gcode/sliced_form.h"

#include <string.h>

#include "base/text.h"
#include "container/inflater.h"
#include "gcode/bgcode.h"
#include "gcode/dialect.h"

#define START_SIZE ((size_t)1 << 16)

static bool has_signature(const Buffer *start, const char *signature) {
    return start->size >= strlen(signature) && memcmp(start->data, signature, strlen(signature)) == 0;
}

SlicedForm sliced_form_of(const Buffer *start) {
    if (has_signature(start, BGCODE_SIGNATURE))
        return FORM_BINARY;
    if (has_signature(start, "\x1f\x8b"))
        return FORM_GZIP;
    if (has_signature(start, "\xff\xfe") || has_signature(start, "\xfe\xff"))
        return FORM_UTF_16;
    return has_zip_signature(start) ? FORM_ZIP : FORM_TEXT;
}

/* ---- The plates of an archive ---- */

static int compare_plates(const void *first, const void *second) {
    const PlateEntry *a = first;
    const PlateEntry *b = second;
    return a->number != b->number ? a->number - b->number : a->entry - b->entry;
}

/* Bambu Studio and OrcaSlicer write Metadata/plate_2.gcode, and Cura 3D/model.gcode. */
PlateEntries plates_of_archive(const ZipReader *archive) {
    static const char NUMBERED[] = "plate_";
    PlateEntries plates = {0};
    for (int entry = 0; entry < zip_reader_count(archive); entry++) {
        const char *path = zip_reader_name(archive, entry);
        if (!text_loosely_ends_with(path, ".gcode") || text_loosely_starts_with(path, "__MACOSX/"))
            continue;
        const char *name = path_file_name(path);
        const double number =
            text_loosely_starts_with(name, NUMBERED) ? gcode_list_sum(name + strlen(NUMBERED)) : 0;
        PUSH(plates,
             (PlateEntry){entry, number >= 1 && number <= MOST_PLATES ? (int)number : plates.count + 1});
    }
    if (plates.count > 0)
        qsort(plates.at, (size_t)plates.count, sizeof *plates.at, compare_plates);
    return plates;
}

/* ---- Telling a sliced file ---- */

/* A slicer's config has commands too, but only within its values. A thumbnail may come before all moves. */
static bool looks_like_gcode(const Buffer *bytes) {
    static const char *const line_starts[] = {
        "G0 ",        "G1 ", "G28", "G90", "M82", "M83", "M104 ", "M109 ", ";FLAVOR:", "; HEADER_BLOCK_START",
        "; thumbnail"};
    const size_t size = MIN(bytes->size, START_SIZE);
    for (size_t at = 0; at < size; at++) {
        if (bytes->data[at] == '\0')
            return false;
        if (at > 0 && bytes->data[at - 1] != '\n' && bytes->data[at - 1] != '\r')
            continue;
        const Buffer line = {.data = bytes->data + at, .size = size - at};
        for (int i = 0; i < COUNT_OF(line_starts); i++) {
            if (has_signature(&line, line_starts[i]))
                return true;
        }
    }
    return false;
}

static bool keep_first_piece(void *start, const char *bytes, size_t size, Error *error) {
    buffer_add(start, bytes, size);
    return fail(error, "that is enough");
}

static bool gzip_holds_gcode(const Buffer *bytes) {
    Buffer start = {0};
    Error unused;
    Inflater *inflater = inflater_new(keep_first_piece, &start);
    inflater_feed(inflater, bytes->data, MIN(bytes->size, START_SIZE), &unused);
    inflater_free(inflater);
    const bool holds_gcode = looks_like_gcode(&start);
    buffer_free(&start);
    return holds_gcode;
}

static bool zip_holds_gcode(const Buffer *bytes) {
    Error unused;
    ZipReader *archive = zip_reader_open(bytes, &unused);
    const PlateEntries plates = archive ? plates_of_archive(archive) : (PlateEntries){0};
    free(plates.at);
    zip_reader_close(archive);
    return plates.count > 0;
}

bool is_sliced_file(const Buffer *bytes) {
    switch (sliced_form_of(bytes)) {
    case FORM_BINARY:
        return true;
    case FORM_GZIP:
        return gzip_holds_gcode(bytes);
    case FORM_ZIP:
        return zip_holds_gcode(bytes);
    default:
        return looks_like_gcode(bytes);
    }
}
