#include "container/xml_write.h"

#include <assert.h>
#include <libxml/xmlwriter.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/printable.h"

struct Xml {
    xmlTextWriterPtr writer;
    Buffer *out;
};

static int receive(void *out, const char *bytes, int size) {
    buffer_add(out, bytes, (size_t)size);
    return size;
}

/* libxml2 writes to a buffer here, so it can fail only by running out of memory. */
static void expect(int result) {
    if (result < 0)
        os_out_of_memory();
}

/* XML has no way to hold control characters or broken UTF-8. */
static xmlChar *printable(const char *text) {
    char *copy = copy_string(text);
    text_make_printable(copy);
    return (xmlChar *)copy;
}

Xml *xml_begin(Buffer *out) {
    Xml *xml = NEW(Xml, 1);
    *xml = (Xml){xmlNewTextWriter(xmlOutputBufferCreateIO(receive, NULL, out, NULL)), out};
    expect(xmlTextWriterSetIndent(xml->writer, 1));
    expect(xmlTextWriterStartDocument(xml->writer, NULL, "UTF-8", NULL));
    return xml;
}

void xml_end(Xml *xml) {
    expect(xmlTextWriterEndDocument(xml->writer));
    xmlFreeTextWriter(xml->writer);
    free(xml);
}

void xml_open(Xml *xml, const char *name, const char *const *attributes) {
    expect(xmlTextWriterStartElement(xml->writer, (const xmlChar *)name));
    if (!attributes)
        return;
    for (const char *const *pair = attributes; pair[0]; pair += 2) {
        assert(pair[1]);
        xmlChar *value = printable(pair[1]);
        expect(xmlTextWriterWriteAttribute(xml->writer, (const xmlChar *)pair[0], value));
        free(value);
    }
}

void xml_data_attribute(Xml *xml, const char *name, const char *media_type, const Buffer *file) {
    /* libxml2 puts line breaks into longer runs of Base64. A multiple of three needs no padding. */
    enum {
        BYTES_PER_RUN = 48
    };
    expect(xmlTextWriterStartAttribute(xml->writer, (const xmlChar *)name));
    expect(xmlTextWriterWriteFormatString(xml->writer, "data:%s;base64,", media_type));
    for (size_t at = 0; at < file->size; at += BYTES_PER_RUN)
        expect(xmlTextWriterWriteBase64(xml->writer, file->data, (int)at,
                                        (int)MIN(BYTES_PER_RUN, file->size - at)));
    expect(xmlTextWriterEndAttribute(xml->writer));
}

void xml_close(Xml *xml) {
    expect(xmlTextWriterEndElement(xml->writer));
}

void xml_element(Xml *xml, const char *name, const char *const *attributes, const char *text) {
    xml_open(xml, name, attributes);
    if (text) {
        xmlChar *content = printable(text);
        expect(xmlTextWriterWriteString(xml->writer, content));
        free(content);
    }
    xml_close(xml);
}

size_t xml_mark(Xml *xml) {
    expect(xmlTextWriterWriteRaw(xml->writer, (const xmlChar *)"\n"));
    expect(xmlTextWriterFlush(xml->writer));
    return xml->out->size;
}
