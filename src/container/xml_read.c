/* libxml2's push parser does the work. It is stopped at a DTD before it reads any of it. */
#include "container/xml_read.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#include "base/text.h"

enum {
    DEEPEST = 64
};

typedef struct {
    const XmlVisitor *visitor;
    xmlParserCtxtPtr parser;
    Error *error;
    bool failed;
    const char *open_names[DEEPEST + 1]; /* by depth; the parser owns them */
    int depth;
    int foreign_depth; /* of the outermost open element of another namespace, or 0 */
    const xmlChar *root_namespace;
    Buffer attributes; /* names and values in turn, each with its NUL */
    Buffer text;
    const char *list; /* the name of the list whose start tag ends the present block, or NULL */
    size_t block_end, skimmed;
    int skimmed_lines;
    bool is_at_list; /* the parser has taken that for a start tag, and not for part of a comment, say */
} Walk;

const char *xml_attribute(const XmlElement *element, const char *name) {
    const char *key = element->attributes;
    while (*key) {
        const char *value = key + strlen(key) + 1;
        if (strcmp(key, name) == 0)
            return value;
        key = value + strlen(value) + 1;
    }
    return NULL;
}

static void stop(Walk *walk) {
    walk->failed = true;
    xmlStopParser(walk->parser);
}

static void stop_because(Walk *walk, const char *reason) {
    if (!walk->failed)
        error_set(walk->error, STATUS_FAILED, "%s", reason);
    stop(walk);
}

static void clear(Buffer *buffer) {
    buffer->size = 0;
    if (buffer->data)
        buffer->data[0] = '\0';
}

static void on_doctype(void *walk, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    stop_because(walk, "its XML has a DOCTYPE, which is not allowed: entities are never fetched or expanded");
}

/* Those without a prefix come first, so that no attribute of another namespace hides one of them. */
static void copy_attributes(Walk *walk, const xmlChar **attributes, int count) {
    enum {
        NAME,
        PREFIX,
        NAMESPACE,
        VALUE_START,
        VALUE_END,
        FIELDS
    };
    clear(&walk->attributes);
    for (int with_prefix = 0; with_prefix <= 1; with_prefix++) {
        for (const xmlChar **field = attributes; field < attributes + (size_t)count * FIELDS;
             field += FIELDS) {
            if ((field[PREFIX] != NULL) != with_prefix)
                continue;
            buffer_add(&walk->attributes, field[NAME], strlen((const char *)field[NAME]) + 1);
            buffer_add(&walk->attributes, field[VALUE_START],
                       (size_t)(field[VALUE_END] - field[VALUE_START]));
            buffer_add(&walk->attributes, "", 1);
        }
    }
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count, int defaulted,
                     const xmlChar **attributes) {
    (void)prefix, (void)namespace_count, (void)namespaces, (void)defaulted;
    Walk *walk = context;
    if (walk->depth == DEEPEST) {
        stop_because(walk, "its XML is nested too deeply");
        return;
    }
    if (walk->depth == 0)
        walk->root_namespace = uri;
    const char *parent = walk->open_names[walk->depth];
    walk->depth++;
    walk->open_names[walk->depth] = (const char *)name;
    if (!walk->foreign_depth && !xmlStrEqual(uri, walk->root_namespace))
        walk->foreign_depth = walk->depth;
    clear(&walk->text);
    if (walk->foreign_depth || !walk->visitor->open)
        return;

    if (walk->list && strcmp((const char *)name, walk->list) == 0)
        walk->is_at_list =
            walk->skimmed + (size_t)xmlByteConsumed(walk->parser) + strlen(">") == walk->block_end;
    clear(&walk->attributes);
    if (attribute_count > 0)
        copy_attributes(walk, attributes, attribute_count);
    const XmlElement element = {(const char *)name, parent, buffer_text(&walk->attributes)};
    if (!walk->visitor->open(walk->visitor->context, &element, walk->error)) {
        error_add_context(walk->error, "line %d", walk->skimmed_lines + xmlSAX2GetLineNumber(walk->parser));
        stop(walk);
    }
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)prefix, (void)uri;
    Walk *walk = context;
    const XmlVisitor *visitor = walk->visitor;
    if (walk->failed)
        return;
    if (!walk->foreign_depth && visitor->close) {
        if (!visitor->close(visitor->context, (const char *)name, buffer_text(&walk->text), walk->error))
            stop(walk);
    }
    if (walk->foreign_depth == walk->depth)
        walk->foreign_depth = 0;
    walk->depth--;
    clear(&walk->text);
}

static void on_text(void *context, const xmlChar *text, int size) {
    Walk *walk = context;
    buffer_add(&walk->text, text, (size_t)size);
}

static void on_problem(void *context, XmlProblem problem) {
    Walk *walk = context;
    if (problem->level != XML_ERR_FATAL || walk->failed)
        return;
    char *message = copy_string(problem->message ? problem->message : "");
    walk->failed = true;
    error_set(walk->error, STATUS_FAILED, "its XML is damaged or cut short at line %d (%s)",
              walk->skimmed_lines + problem->line, text_trim(message));
    free(message);
}

/* The name of the list whose start tag is at `tag`, or NULL. */
static const char *list_at(const XmlVisitor *visitor, const char *tag) {
    for (const char *const *name = visitor->lists; *name; name++) {
        const size_t length = strlen(*name);
        if (strncmp(tag + 1, *name, length) == 0 && tag[1 + length] == '>')
            return *name;
    }
    return NULL;
}

/* A block ends early, after the start tag of a list. */
static void choose_block(Walk *walk, const Buffer *text, size_t start) {
    enum {
        BLOCK_SIZE = 1 << 16
    };
    walk->block_end = MIN(text->size, start + BLOCK_SIZE);
    walk->list = NULL;
    walk->is_at_list = false;
    for (size_t at = start; walk->visitor->lists && at < walk->block_end && !walk->list; at++) {
        if (text->data[at] == '<')
            walk->list = list_at(walk->visitor, text->data + at);
        if (walk->list)
            walk->block_end = at + strlen(walk->list) + strlen("<>");
    }
}

/* Returns how much the visitor has read. The parser never sees those lines, so they are counted here. */
static size_t skim_list(Walk *walk, const char *text) {
    const size_t size = walk->visitor->skim(walk->visitor->context, walk->list, text);
    const char *const end = text + size;
    for (const char *at = memchr(text, '\n', size); at; at = memchr(at + 1, '\n', (size_t)(end - at - 1)))
        walk->skimmed_lines++;
    walk->skimmed += size;
    return size;
}

bool xml_visit(const Buffer *text, const XmlVisitor *visitor, Error *error) {
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .internalSubset = on_doctype,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .cdataBlock = on_text,
                             .serror = on_problem};
    Walk walk = {.visitor = visitor, .error = error, .open_names = {""}};
    walk.parser = xmlCreatePushParserCtxt(&handler, &walk, NULL, 0, NULL);
    /* With no DTD, the only entities that XML_PARSE_NOENT can replace are those like &amp;. */
    xmlCtxtUseOptions(walk.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    size_t at = 0;
    do {
        choose_block(&walk, text, at);
        const size_t size = walk.block_end - at;
        const bool is_last = at + size == text->size;
        if (xmlParseChunk(walk.parser, buffer_text(text) + at, (int)size, is_last) != 0 &&
            !walk.parser->wellFormed)
            stop_because(&walk, "its XML is damaged or cut short");
        at += size;
        if (walk.is_at_list && !walk.failed)
            at += skim_list(&walk, text->data + at);
    } while (walk.block_end < text->size && !walk.failed);
    xmlFreeDoc(walk.parser->myDoc);
    xmlFreeParserCtxt(walk.parser);
    buffer_free(&walk.attributes);
    buffer_free(&walk.text);
    return !walk.failed;
}

bool xml_visit_entry(ZipReader *archive, int entry, const XmlVisitor *visitor, Error *error) {
    Buffer text = {0};
    bool done = zip_reader_read(archive, entry, &text, error);
    if (done && !xml_visit(&text, visitor, error)) {
        error_add_context(error, "%s", zip_reader_name(archive, entry));
        done = false;
    }
    buffer_free(&text);
    return done;
}

xmlDocPtr xml_parse(const Buffer *text, Error *error) {
    if (!xml_visit(text, &(XmlVisitor){0}, error))
        return NULL;
    xmlDocPtr document = xmlReadMemory(text->data, (int)text->size, NULL, NULL,
                                       XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (!document)
        error_set(error, STATUS_FAILED, "its XML is damaged");
    return document;
}
