/* An SVG file as a tree of elements. */
#pragma once

#include <libxml/tree.h>

#include "base/buffer.h"

#define TOO_INTRICATE                                                                                        \
    "it has too many shapes or effects to be read; simplify it, or export it as a PNG about 2000 pixels "    \
    "wide"

/* For xmlFreeDoc(). Its root is an <svg>. NULL on failure. */
xmlDocPtr svg_parse(const Buffer *file, Error *error);

/* Whether a node is an element in SVG's namespace, or in none, and has one of these names. Spaces part them.
 */
bool svg_is(const xmlNode *node, const char *names);

/* The value, which the document owns, or NULL. Only "href" may have a prefix. */
const char *svg_attribute(const xmlNode *element, const char *name);

/* Whether a word is among those that white space parts in a list. */
bool has_word(const char *list, const char *word, size_t length);
