/* PDF, through libharu. It carries no date, so a recipe always gives the same bytes. */
#include <hpdf.h>
#include <utf8proc.h>

#include "base/number.h"
#include "formats/paper.h"

static float points(int microns) {
    const double points_per_inch = 72, microns_per_inch = 25400;
    return (float)(microns * points_per_inch / microns_per_inch);
}

static void draw_path(HPDF_Page sheet, const Mark *mark) {
    const Outline *outline = &mark->outline;
    for (int loop = 0; loop < outline->ends.count; loop++) {
        const int first = outline_loop_start(outline, loop);
        for (int i = first; i < outline->ends.at[loop]; i++) {
            const Point2 point = outline->points.at[i];
            if (i == first)
                HPDF_Page_MoveTo(sheet, points(point.x), points(point.y));
            else
                HPDF_Page_LineTo(sheet, points(point.x), points(point.y));
        }
        if (mark->kind != MARK_LINE)
            HPDF_Page_ClosePath(sheet);
    }
    if (mark->kind == MARK_FILL)
        HPDF_Page_Eofill(sheet);
    else
        HPDF_Page_Stroke(sheet);
}

static void draw_picture(HPDF_Doc pdf, HPDF_Page sheet, const Mark *mark) {
    const Image *image = &mark->image;
    const int count = image->width * image->height;
    HPDF_BYTE *bytes = NEW(HPDF_BYTE, 3 * count);
    for (int i = 0; i < count; i++) {
        const Colour colour =
            colour_over((Colour){255, 255, 255, 255}, image->pixels[i], image->pixels[i].alpha);
        bytes[3 * i] = colour.red;
        bytes[3 * i + 1] = colour.green;
        bytes[3 * i + 2] = colour.blue;
    }
    HPDF_Image picture = HPDF_LoadRawImageFromMem(pdf, bytes, (HPDF_UINT)image->width,
                                                  (HPDF_UINT)image->height, HPDF_CS_DEVICE_RGB, 8);
    HPDF_Page_DrawImage(sheet, picture, points(mark->at.x), points(mark->at.y), points(mark->size),
                        points(mark->size));
    free(bytes);
}

/* False if the text has a character that Latin-1 lacks. */
static bool to_latin_1(const char *text, Buffer *out) {
    for (const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text; *at;) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(at, -1, &code);
        if (size < 1 || code < ' ' || code > 0xff || (code > '~' && code < 0xa0))
            return false;
        buffer_add(out, &(uint8_t){(uint8_t)code}, 1);
        at += size;
    }
    return true;
}

/* Every reader has Helvetica, which is not embedded. Text beyond its letters is drawn as shapes. */
static void draw_text(HPDF_Doc pdf, HPDF_Page sheet, const Mark *mark) {
    Buffer latin_1 = {0};
    if (to_latin_1(mark->text, &latin_1)) {
        HPDF_Page_BeginText(sheet);
        HPDF_Page_SetFontAndSize(sheet, HPDF_GetFont(pdf, "Helvetica", "WinAnsiEncoding"),
                                 points(mark->size));
        HPDF_Page_TextOut(sheet, points(mark->at.x), points(mark->at.y), buffer_text(&latin_1));
        HPDF_Page_EndText(sheet);
    } else {
        Mark shapes = {.kind = MARK_FILL, .outline = mark_lettering(mark)};
        if (shapes.outline.ends.count)
            draw_path(sheet, &shapes);
        outline_free(&shapes.outline);
    }
    buffer_free(&latin_1);
}

static void take_pen(HPDF_Page sheet, const Mark *mark) {
    const float full = 255;
    const float red = mark->colour.red / full, green = mark->colour.green / full,
                blue = mark->colour.blue / full;
    if (mark->kind == MARK_LINE || mark->kind == MARK_OUTLINE) {
        HPDF_Page_SetRGBStroke(sheet, red, green, blue);
        HPDF_Page_SetLineWidth(sheet, points(mark->size));
    } else {
        HPDF_Page_SetRGBFill(sheet, red, green, blue);
    }
}

static void draw_page(HPDF_Doc pdf, const Page *page) {
    HPDF_Page sheet = HPDF_AddPage(pdf);
    HPDF_Page_SetWidth(sheet, points(page->width));
    HPDF_Page_SetHeight(sheet, points(page->height));
    HPDF_Page_SetLineCap(sheet, HPDF_ROUND_END);
    HPDF_Page_SetLineJoin(sheet, HPDF_ROUND_JOIN);
    for (const Mark *mark = page->marks.at; mark < page->marks.at + page->marks.count; mark++) {
        take_pen(sheet, mark);
        if (mark->kind == MARK_TEXT) {
            draw_text(pdf, sheet, mark);
        } else if (mark->kind == MARK_PICTURE) {
            draw_picture(pdf, sheet, mark);
        } else {
            draw_path(sheet, mark);
        }
    }
}

static bool accepts(const Plate *plate, Error *error) {
    enum {
        LARGEST_TEMPLATE_MM = 5000 /* a page ends at 200 inches */
    };
    const Design *design = plate->designs;
    const Figure figure = paper_true_figure(design);
    if (paper_is_template(design) && MAX(figure.width, figure.height) > LARGEST_TEMPLATE_MM * MICRONS_PER_MM)
        return refuse(error, "a lid over %d mm is too large for a PDF page; use .svg or .dxf",
                      LARGEST_TEMPLATE_MM);
    return true;
}

static bool save(HPDF_Doc pdf, Buffer *out, Error *error) {
    if (HPDF_GetError(pdf) != HPDF_OK || HPDF_SaveToStream(pdf) != HPDF_OK)
        return fail(error, "cannot build the PDF (libharu error 0x%lx)", (unsigned long)HPDF_GetError(pdf));
    HPDF_UINT32 size = HPDF_GetStreamSize(pdf);
    HPDF_ResetStream(pdf);
    HPDF_ReadFromStream(pdf, (HPDF_BYTE *)buffer_reserve(out, size), &size);
    buffer_commit(out, size);
    return true;
}

static bool write_pdf(const Plate *plate, Buffer *out, Error *error) {
    HPDF_Doc pdf = HPDF_New(NULL, NULL);
    if (!pdf)
        return fail(error, "cannot start a PDF");
    HPDF_SetCompressionMode(pdf, HPDF_COMP_ALL);
    char *title = plate_name(plate);
    HPDF_SetInfoAttr(pdf, HPDF_INFO_TITLE, title);
    free(title);
    Pages pages = {0};
    const Design *first = plate->designs;
    if (plate->recipe.count > 1 && !paper_is_template(first))
        paper_add_many(plate, &pages);
    else
        paper_add_sheets(first, &pages);
    for (int i = 0; i < pages.count; i++)
        draw_page(pdf, &pages.at[i]);
    pages_free(&pages);
    const bool done = save(pdf, out, error);
    HPDF_Free(pdf);
    return done;
}

const Format PDF_FORMAT = {
    .extension = ".pdf",
    .features = IS_TOY,
    .help = "the drawing on A4; --solution adds a page; --count puts several on each",
    .holds = HOLDS_ALL,
    .accepts = accepts,
    .write = write_pdf,
};
