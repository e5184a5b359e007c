/* Unlike the XML in a 3MF, an SVG often has a DOCTYPE, and Illustrator keeps namespaces and styles in
 * entities. No DTD is loaded, and only entities of plain text are taken. */
#include "silhouette/svg/document.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#include "base/text.h"
#include "base/text_file.h"
#include "container/inflater.h"
#include "container/xml_read.h"
#include "silhouette/silhouette.h"

#define NOT_A_PICTURE "this is not an SVG or a PNG; export one of those from your drawing program"
#define SPACES " \t\r\n"

enum {
    MOST_NODES = 1000000, /* tags and attributes, which take some 250 bytes each in the tree */
    MOST_ATTRIBUTES = 500,
};

bool has_word(const char *list, const char *word, size_t length) {
    for (const char *at = text_skip_spaces(list); *at;) {
        const size_t own = strcspn(at, SPACES);
        if (own == length && memcmp(at, word, length) == 0)
            return true;
        at = text_skip_spaces(at + own);
    }
    return false;
}

bool svg_is(const xmlNode *node, const char *names) {
    if (node->type != XML_ELEMENT_NODE)
        return false;
    if (node->ns && !xmlStrEqual(node->ns->href, BAD_CAST "http://www.w3.org/2000/svg") && node->ns->prefix)
        return false;
    return has_word(names, (const char *)node->name, strlen((const char *)node->name));
}

const char *svg_attribute(const xmlNode *element, const char *name) {
    const bool is_link = strcmp(name, "href") == 0;
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const char *own = (const char *)attribute->name;
        if (is_link ? !strcmp(own, name) || !strcmp(own, "xlink:href") : !attribute->ns && !strcmp(own, name))
            return attribute->children && attribute->children->content
                       ? (const char *)attribute->children->content
                       : "";
    }
    return NULL;
}

/* ---- From bytes to text ---- */

static bool take_unpacked(void *context, const char *bytes, size_t size, Error *error) {
    Buffer *text = context;
    buffer_add(text, bytes, size);
    return text->size <= SILHOUETTE_MOST_BYTES ||
           fail(error, "unpacked, it is larger than the limit of %d MB for an outline", SILHOUETTE_MOST_MB);
}

/* An .svgz is an SVG in gzip. */
static bool unpack(const Buffer *file, Buffer *text, Error *error) {
    if (!text_starts_with(buffer_text(file), "\x1f\x8b")) {
        buffer_add(text, file->data, file->size);
        return true;
    }
    Inflater *inflater = inflater_new(take_unpacked, text);
    const bool is_whole =
        inflater_feed(inflater, file->data, file->size, error) && inflater_finish(inflater, error);
    inflater_free(inflater);
    if (!is_whole && text->size <= SILHOUETTE_MOST_BYTES)
        return fail(error, "this compressed file is damaged or cut short; save it again as a plain SVG");
    return is_whole;
}

/* Counts before any tree is built. libxml2 compares each attribute of an element with all the others. */
static bool is_modest(const char *text) {
    int nodes = 0, in_tag = 0;
    for (const char *at = strpbrk(text, "<="); at; at = strpbrk(at + 1, "<=")) {
        const char next = *text_skip_spaces(at + 1);
        if (*at == '=' && next != '"' && next != '\'')
            continue;
        in_tag = *at == '<' ? 0 : in_tag + 1;
        if (++nodes > MOST_NODES || in_tag > MOST_ATTRIBUTES)
            return false;
    }
    return true;
}

/* ---- Parsing ---- */

typedef struct {
    Error *error;
    bool has_failed;
    size_t expanded; /* bytes that entities have added */
} Parse;

static void stop(xmlParserCtxtPtr parser, const char *reason) {
    Parse *parse = parser->_private;
    if (!parse->has_failed)
        error_set(parse->error, STATUS_FAILED, "%s", reason);
    parse->has_failed = true;
    xmlStopParser(parser);
}

static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content) {
    if (type == XML_INTERNAL_GENERAL_ENTITY && content && !strpbrk((const char *)content, "<&"))
        xmlSAX2EntityDecl(parser, name, type, public_id, system_id, content);
    else
        stop(parser,
             "its DOCTYPE has an entity that names a file or holds more than plain text, and those are "
             "never fetched or expanded; save it as a plain SVG");
}

static xmlEntityPtr on_reference(void *context, const xmlChar *name) {
    const size_t least_cost = 64;
    xmlParserCtxtPtr parser = context;
    Parse *parse = parser->_private;
    xmlEntityPtr entity = xmlSAX2GetEntity(parser, name);
    parse->expanded += entity ? MAX((size_t)entity->length, least_cost) : least_cost;
    if (parse->expanded <= SILHOUETTE_MOST_BYTES / 2)
        return entity;
    stop(parser, "its entities expand to too much text; save it as a plain SVG");
    return NULL;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count, int defaulted,
                     const xmlChar **attributes) {
    const int deepest = 200;
    xmlParserCtxtPtr parser = context;
    if (parser->nodeNr >= deepest)
        stop(parser, "its groups are nested too deeply; ungroup them");
    else
        xmlSAX2StartElementNs(parser, name, prefix, uri, namespace_count, namespaces, attribute_count,
                              defaulted, attributes);
}

static void on_problem(void *context, XmlProblem problem) {
    Parse *parse = ((xmlParserCtxtPtr)context)->_private;
    if (problem->level != XML_ERR_FATAL || parse->has_failed)
        return;
    parse->has_failed = true;
    if (problem->code == XML_ERR_UNSUPPORTED_ENCODING)
        error_set(parse->error, STATUS_FAILED,
                  "this SVG declares an encoding that cannot be read; save it again as UTF-8");
    else if (problem->code == XML_ERR_INVALID_CHAR || problem->code == XML_ERR_INVALID_ENCODING)
        error_set(parse->error, STATUS_FAILED,
                  "line %d has a character that is not valid in this SVG's encoding; save it again as UTF-8",
                  problem->line);
    else
        error_set(parse->error, STATUS_FAILED, "this SVG is damaged or cut short at line %d; save it again",
                  problem->line);
}

/* The text is in the encoding that it declares, or else in UTF-8. But a byte-order mark overrules the
 * declaration, and text_decode() has made a file that `had_mark` UTF-8. */
static xmlDocPtr parse_text(const char *text, bool had_mark, Error *error) {
    Parse parse = {.error = error};
    xmlParserCtxtPtr parser = xmlNewParserCtxt();
    parser->_private = &parse;
    parser->sax->entityDecl = on_entity;
    parser->sax->getEntity = on_reference;
    parser->sax->startElementNs = on_start;
    parser->sax->externalSubset = NULL;
    parser->sax->attributeDecl = NULL;
    parser->sax->comment = NULL;
    parser->sax->serror = on_problem;
    const int options = XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE | XML_PARSE_NOCDATA |
                        (had_mark ? XML_PARSE_IGNORE_ENC : 0);
    xmlDocPtr document = xmlCtxtReadMemory(parser, text, (int)strlen(text), NULL, NULL, options);
    xmlFreeParserCtxt(parser);
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    if (!parse.has_failed && root && svg_is(root, "svg"))
        return document;
    if (!parse.has_failed)
        error_set(error, STATUS_FAILED, NOT_A_PICTURE);
    xmlFreeDoc(document);
    return NULL;
}

static bool check_text(Buffer *text, Error *error) {
    if (!text_decode(text, error) || *text_skip_spaces(text->data) != '<')
        return fail(error, NOT_A_PICTURE);
    const char *html = strstr(text->data, "<html"), *svg = strstr(text->data, "<svg");
    if (html && (!svg || html < svg))
        return fail(error, "this is a web page, and not a picture; open it, and save the picture itself");
    return is_modest(text->data) || fail(error, TOO_INTRICATE);
}

xmlDocPtr svg_parse(const Buffer *file, Error *error) {
    Buffer text = {0};
    const bool is_unpacked = unpack(file, &text, error);
    const bool had_mark = text_has_byte_order_mark(&text);
    const bool is_text = is_unpacked && check_text(&text, error);
    xmlDocPtr document = is_text ? parse_text(text_skip_spaces(text.data), had_mark, error) : NULL;
    buffer_free(&text);
    return document;
}
