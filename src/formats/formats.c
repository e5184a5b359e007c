#include "formats/formats.h"

#include "base/text.h"

extern const Format THREEMF_FORMAT, STL_FORMAT, SCAD_FORMAT, SVG_FORMAT, PDF_FORMAT, PNG_FORMAT, DXF_FORMAT;

const Format *const FORMATS[] = {&THREEMF_FORMAT, &STL_FORMAT, &SCAD_FORMAT, &SVG_FORMAT,
                                 &PDF_FORMAT,     &PNG_FORMAT, &DXF_FORMAT};
const int FORMAT_COUNT = COUNT_OF(FORMATS);

const Format *format_for(const char *name, const Shape *shape, Error *error) {
    Buffer known = {0};
    const Format *found = NULL;
    for (int i = 0; i < FORMAT_COUNT; i++) {
        const Format *format = FORMATS[i];
        if (!shape_has(shape, format->features))
            continue;
        buffer_printf(&known, "%s%s", known.size ? ", " : "", format->extension);
        if (text_loosely_ends_with(name, format->extension))
            found = format;
    }
    if (!found)
        error_set(error, STATUS_REFUSED,
                  "-o '%.400s' is not a format that %s writes; end the name with one of %s", name,
                  shape->name, buffer_text(&known));
    buffer_free(&known);
    return found;
}
