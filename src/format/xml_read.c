/* Users' XML, through libxml2's push parser, which stops at a DTD before it reads any of it. */
#include <libxml/parser.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/archive.h"

enum {
    DEEPEST = 64
};

typedef struct {
    xmlParserCtxtPtr parser;
    Error *error;
    bool failed;
    int depth;
    const char *wanted; /* the name of a <metadata> to find, or NULL */
    bool inside_wanted, found;
    Buffer text;
} Scan;

static void stop(Scan *scan, const char *reason) {
    if (!scan->failed)
        error_set(scan->error, STATUS_FAILED, "%s", reason);
    scan->failed = true;
    xmlStopParser(scan->parser);
}

static void on_doctype(void *scan, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    stop(scan, "its XML has a DOCTYPE, which is not allowed: entities are never fetched or expanded");
}

/* Each attribute is five pointers: name, prefix, namespace, and the value's start and end. */
static bool has_name(const xmlChar **attributes, int count, const char *name) {
    for (; count; count--, attributes += 5)
        if (xmlStrEqual(attributes[0], (const xmlChar *)"name"))
            return (size_t)(attributes[4] - attributes[3]) == strlen(name) &&
                   !memcmp(attributes[3], name, strlen(name));
    return false;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count, int defaulted,
                     const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted;
    Scan *scan = context;
    if (++scan->depth > DEEPEST)
        stop(scan, "its XML is nested too deeply");
    else if (scan->wanted && xmlStrEqual(name, (const xmlChar *)"metadata"))
        scan->inside_wanted = has_name(attributes, attribute_count, scan->wanted);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    Scan *scan = context;
    scan->depth--;
    if (scan->inside_wanted) {
        scan->found = true;
        xmlStopParser(scan->parser);
    }
}

static void on_text(void *context, const xmlChar *text, int size) {
    Scan *scan = context;
    if (scan->inside_wanted)
        buffer_add(&scan->text, text, (size_t)size);
}

#if LIBXML_VERSION >= 21200
typedef const xmlError *Problem;
#else
typedef xmlError *Problem;
#endif

static void on_problem(void *context, Problem problem) {
    Scan *scan = context;
    if (problem->level != XML_ERR_FATAL || scan->failed)
        return;
    char *message = copy_string(problem->message ? problem->message : "");
    scan->failed = true;
    error_set(scan->error, STATUS_FAILED, "its XML is damaged or cut short at line %d (%s)", problem->line,
              text_trim(message));
    free(message);
}

static void run_scan(Scan *scan, const Buffer *text) {
    enum {
        BLOCK_SIZE = 1 << 16
    };
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .internalSubset = on_doctype,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .cdataBlock = on_text,
                             .serror = on_problem};
    scan->parser = xmlCreatePushParserCtxt(&handler, scan, NULL, 0, NULL);
    xmlCtxtUseOptions(scan->parser, XML_PARSE_NONET);
    size_t at = 0;
    do {
        const size_t size = MIN(text->size - at, BLOCK_SIZE);
        const int problem =
            xmlParseChunk(scan->parser, buffer_text(text) + at, (int)size, at + size == text->size);
        if (problem && !scan->parser->wellFormed)
            stop(scan, "its XML is damaged or cut short");
        at += size;
    } while (at < text->size && !scan->failed && !scan->found);
    xmlFreeDoc(scan->parser->myDoc);
    xmlFreeParserCtxt(scan->parser);
}

bool xml_vet(const Buffer *text, Error *error) {
    Scan scan = {.error = error};
    run_scan(&scan, text);
    return !scan.failed;
}

xmlDocPtr xml_parse(const Buffer *text, Error *error) {
    if (!xml_vet(text, error))
        return NULL;
    xmlDocPtr document = xmlReadMemory(text->data, (int)text->size, NULL, NULL,
                                       XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (!document)
        error_set(error, STATUS_FAILED, "its XML is damaged");
    return document;
}

char *xml_find_metadata(const Buffer *start, const char *name) {
    Error unused;
    Scan scan = {.error = &unused, .wanted = name};
    run_scan(&scan, start);
    char *text = scan.found ? copy_string(buffer_text(&scan.text)) : NULL;
    buffer_free(&scan.text);
    return text;
}
