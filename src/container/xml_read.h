/* Reading XML that comes from users. It must be well formed, of modest depth and without a DTD, so that
 * nothing is fetched and no entity expands. */
#pragma once

#include <libxml/tree.h>
#include <libxml/xmlerror.h>

#include "container/zip_read.h"

/* What libxml2 hands to a handler of errors. */
#if LIBXML_VERSION >= 21200
typedef const xmlError *XmlProblem;
#else
typedef xmlError *XmlProblem;
#endif

/* It lasts until the visitor returns. Names are without their prefixes. */
typedef struct {
    const char *name;
    const char *parent;     /* "" for the root */
    const char *attributes; /* for xml_attribute() */
} XmlElement;

/* The value, or NULL. */
const char *xml_attribute(const XmlElement *element, const char *name);

/* Either function may be NULL. They see only the elements in the namespace of the root. */
typedef struct {
    bool (*open)(void *context, const XmlElement *element, Error *error);
    /* `text` is what the element holds after its last child. */
    bool (*close)(void *context, const char *name, const char *text, Error *error);
    void *context;

    /* Optional, for long lists. After a start tag that is just one of these names, `skim` gets the rest of
     * the document, and returns how many bytes it has read for the parser. They must be whole, empty
     * elements. */
    const char *const *lists; /* ends with NULL */
    size_t (*skim)(void *context, const char *name, const char *text);
} XmlVisitor;

/* Walks a document of any size without building a tree, until the visitor fails. */
bool xml_visit(const Buffer *text, const XmlVisitor *visitor, Error *error);

/* The same for an entry of a ZIP file. An error names the entry. */
bool xml_visit_entry(ZipReader *archive, int entry, const XmlVisitor *visitor, Error *error);

/* Parses a small document, for xmlFreeDoc(). NULL on failure. */
xmlDocPtr xml_parse(const Buffer *text, Error *error);
