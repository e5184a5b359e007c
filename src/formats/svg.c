/* SVG, in millimetres. */
#include "base/number.h"
#include "container/xml_write.h"
#include "formats/paper.h"

static void write_path(Xml *xml, const Page *page, const Mark *mark) {
    const Outline *outline = &mark->outline;
    Buffer data = {0};
    for (int loop = 0; loop < outline->ends.count; loop++) {
        const int first = outline_loop_start(outline, loop);
        for (int i = first; i < outline->ends.at[loop]; i++)
            buffer_printf(&data, "%s%s %s", i == first ? "M" : "L", MM(outline->points.at[i].x),
                          MM(page->height - outline->points.at[i].y));
        buffer_add_text(&data, mark->kind == MARK_LINE ? "" : "Z");
    }
    const ColourText colour = colour_text(mark->colour);
    if (mark->kind == MARK_FILL)
        xml_element(xml, "path",
                    ATTRIBUTES("fill", colour.text, "fill-rule", "evenodd", "d", buffer_text(&data)), NULL);
    else
        xml_element(xml, "path",
                    ATTRIBUTES("fill", "none", "stroke", colour.text, "stroke-width", MM(mark->size),
                               "stroke-linecap", "round", "stroke-linejoin", "round", "d",
                               buffer_text(&data)),
                    NULL);
    buffer_free(&data);
}

static void write_picture(Xml *xml, const Page *page, const Mark *mark) {
    Buffer png = {0};
    image_write_png(&mark->image, 0, &png);
    xml_open(xml, "image",
             ATTRIBUTES("x", MM(mark->at.x), "y", MM(page->height - mark->at.y - mark->size), "width",
                        MM(mark->size), "height", MM(mark->size)));
    xml_data_attribute(xml, "xlink:href", "image/png", &png);
    xml_close(xml);
    buffer_free(&png);
}

static bool write_svg(const Plate *plate, Buffer *out, Error *error) {
    (void)error;
    const Design *design = plate->designs;
    Pages pages = paper_single_page(design);
    const Page *page = pages.at;
    char *width = format_string("%smm", MM(page->width));
    char *height = format_string("%smm", MM(page->height));
    char *view = format_string("0 0 %s %s", MM(page->width), MM(page->height));
    Xml *xml = xml_begin(out);
    xml_open(xml, "svg",
             ATTRIBUTES("xmlns", "http://www.w3.org/2000/svg", "xmlns:xlink", "http://www.w3.org/1999/xlink",
                        "width", width, "height", height, "viewBox", view, "font-family",
                        "Helvetica, Arial, sans-serif"));
    xml_element(xml, "title", NULL, design->name);
    if (!paper_is_template(design)) /* a laser would cut around it */
        xml_element(xml, "rect", ATTRIBUTES("width", "100%", "height", "100%", "fill", "white"), NULL);
    for (const Mark *mark = page->marks.at; mark < page->marks.at + page->marks.count; mark++) {
        if (mark->kind == MARK_TEXT)
            xml_element(xml, "text",
                        ATTRIBUTES("x", MM(mark->at.x), "y", MM(page->height - mark->at.y), "font-size",
                                   MM(mark->size), "fill", colour_text(mark->colour).text),
                        mark->text);
        else if (mark->kind == MARK_PICTURE)
            write_picture(xml, page, mark);
        else
            write_path(xml, page, mark);
    }
    xml_end(xml);
    free(view);
    free(height);
    free(width);
    pages_free(&pages);
    return true;
}

const Format SVG_FORMAT = {
    .extension = ".svg",
    .features = IS_TOY,
    .help = "a drawing, true to scale",
    .write = write_svg,
};
