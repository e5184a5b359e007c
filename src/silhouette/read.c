/* An SVG is painted, and then traced like a PNG. So all that is painted over, clipped or masked in it comes
 * out as it is seen, and no tangle of paths takes longer than its pixels do. */
#include <string.h>

#include "silhouette/png_file.h"
#include "silhouette/sift.h"
#include "silhouette/silhouette.h"
#include "silhouette/svg/svg.h"

/* What people take for a picture that might do. NULL for any other file. */
static const char *other_format(const Buffer *file) {
    static const struct {
        size_t offset;
        const char *signature, *name;
    } formats[] = {{0, "\xff\xd8\xff", "a JPEG"},
                   {0, "GIF8", "a GIF"},
                   {0, "BM", "a BMP"},
                   {0, "II*", "a TIFF"},
                   {8, "WEBP", "a WebP picture"},
                   {4, "ftyp", "a HEIC or AVIF picture"},
                   {0, "8BPS", "a Photoshop file"},
                   {0, "%PDF", "a PDF or an Illustrator file"},
                   {0, "%!PS", "an EPS file"},
                   {0, "PK\3\4", "a ZIP archive"}};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const size_t length = strlen(formats[i].signature);
        if (file->size >= formats[i].offset + length &&
            memcmp(file->data + formats[i].offset, formats[i].signature, length) == 0)
            return formats[i].name;
    }
    return NULL;
}

static bool trace_file(const Buffer *file, Tracing *tracing, Warnings *warnings, Error *error) {
    if (!file->size)
        return fail(error, "the file is empty");
    if (file->size > SILHOUETTE_MOST_BYTES)
        return fail(
            error, "it is larger than the limit of %d MB for an outline; export a PNG about 2000 pixels wide",
            SILHOUETTE_MOST_MB);
    if (has_png_signature(file))
        return trace_png(file, tracing, warnings, error);
    if (other_format(file))
        return fail(error, "this is %s; open it in a drawing program, and export it as PNG or SVG",
                    other_format(file));
    return trace_svg(file, tracing, warnings, error);
}

bool silhouette_read(const InputFile *file, Outline *outline, Warnings *warnings, Error *error) {
    *outline = (Outline){0};
    Warnings *own = NEW(Warnings, 1);
    Tracing tracing = {0};
    bool done = trace_file(&file->bytes, &tracing, own, error);
    if (done) {
        sift_contours(&tracing.contours, !has_png_signature(&file->bytes), own);
        *outline = simplify_contours(&tracing.contours, tracing.blur);
        done = outline->points.count || refuse(error, TOO_DETAILED);
    }
    if (!done)
        error_add_context(error, "%s", file->name);
    for (int i = 0; done && i < own->count; i++) {
        error_add_context(&own->at[i], "%s", file->name);
        warnings_add(warnings, &own->at[i]);
    }
    contours_free(&tracing.contours);
    free(own);
    return done;
}
