#include "silhouette/svg/elements.h"

#include <string.h>

#include "base/text.h"
#include "silhouette/svg/values.h"

enum {
    MOST_WORK = 100000000, /* each about as long as reading a character or two */
    WORK_PER_VISIT = 200,
    WORK_PER_NODE = 10,
    LONGEST_ID = 500,
};

/* A node's `_private` points to it. */
struct Element {
    Style style;
    const Path *path;
    int64_t work; /* of reading its attributes again */
};

static void add_tree(Elements *elements, xmlNode *element) {
    const char *id = svg_attribute(element, "id");
    if (id)
        xmlHashAddEntry(elements->by_id, BAD_CAST id, element);
    if (svg_is(element, "style"))
        sheet_add(&elements->sheet, element);
    elements->has_script |= svg_is(element, "script");
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child))
        add_tree(elements, child);
}

void elements_open(Elements *elements, xmlNode *root) {
    *elements =
        (Elements){.sheet.budget = &elements->budget, .by_id = xmlHashCreate(1 << 14), .budget = MOST_WORK};
    for (const xmlNode *before = root->prev; before; before = before->prev)
        elements->sheet.has_unread_rules |= xmlStrEqual(before->name, BAD_CAST "xml-stylesheet");
    add_tree(elements, root);
}

void elements_close(Elements *elements) {
    for (int i = 0; i < elements->known.count; i++)
        free(elements->known.at[i]);
    free(elements->known.at);
    xmlHashFree(elements->by_id, NULL);
    sheet_free(&elements->sheet);
}

xmlNode *elements_linked(Elements *elements, const char *link) {
    if (link && text_loosely_starts_with(link, "url("))
        link += strlen("url(");
    link = link ? link + strspn(link, " \"'") : "";
    const size_t length = strcspn(link, "\"')");
    if (*link != '#' || length > LONGEST_ID)
        return NULL;
    char id[LONGEST_ID + 1] = "";
    memcpy(id, link + 1, length - 1);
    return xmlHashLookup(elements->by_id, BAD_CAST text_trim(id));
}

static Element *known(Elements *elements, xmlNode *node) {
    if (node->_private)
        return node->_private;
    Element *element = NEW(Element, 1);
    *element = (Element){sheet_style(&elements->sheet, node), .work = WORK_PER_VISIT};
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        const bool is_read_once = has_word("d points style", name, strlen(name));
        element->work += WORK_PER_NODE +
                         (is_read_once || !attribute->children ? 0 : xmlStrlen(attribute->children->content));
    }
    PUSH(elements->known, element); // NOLINT(bugprone-sizeof-expression)
    node->_private = element;
    return element;
}

xmlNode *elements_first_child(Elements *elements, xmlNode *parent) {
    for (const xmlNode *child = parent->children; child && elements->budget >= 0; child = child->next)
        elements->budget -= WORK_PER_NODE;
    return elements->budget >= 0 ? xmlFirstElementChild(parent) : NULL;
}

/* A value that is wrong leaves the one that is inherited, as in a browser. */
static bool is_usable(const Style *style, Property property) {
    Colour colour;
    const char *value = style->of[property];
    if (!value || !*value || style_is(style, property, "inherit"))
        return false;
    if (property != CSS_FILL && property != CSS_STROKE && property != CSS_COLOR)
        return true;
    const bool is_paint =
        style_is(style, property, "currentColor") || text_loosely_starts_with(value, "url(");
    return (is_paint && property != CSS_COLOR) || svg_colour(value, &colour);
}

Style elements_style(Elements *elements, xmlNode *element, const Style *parent) {
    const Element *own = known(elements, element);
    Style style = own->style;
    elements->budget -= own->work;
    for (int property = 0; property < CSS_COUNT; property++) {
        if (!is_usable(&own->style, (Property)property))
            style.of[property] = property < CSS_INHERITED_COUNT ? parent->of[property] : NULL;
        elements->budget -= style.of[property] ? (int64_t)strlen(style.of[property]) : 0;
    }
    return style;
}

Style elements_style_in_place(Elements *elements, xmlNode *element) {
    const bool is_root = element->parent->type != XML_ELEMENT_NODE;
    const Style parent = is_root ? (Style){0} : elements_style_in_place(elements, element->parent);
    return elements_style(elements, element, &parent);
}

const Path *elements_path(Elements *elements, xmlNode *shape, Spot viewport, Scene *scene) {
    Element *element = known(elements, shape);
    if (!element->path) {
        element->path = scene_keep_path(scene, path_of_element(shape, viewport));
        elements->path_steps += element->path->steps.count;
    }
    if (elements->path_steps > MOST_PATH_STEPS)
        elements->budget = -1;
    return element->path;
}

Colour style_colour(const Style *style, const char *value) {
    Colour colour = {.alpha = UINT8_MAX};
    svg_colour(value && text_loosely_equals(value, "currentColor") ? style->of[CSS_COLOR] : value, &colour);
    return colour;
}

/* One with no stops takes those of the gradient that it links to. */
Gradient elements_gradient(Elements *elements, xmlNode *gradient) {
    const int most_links = 8;
    double red = 0, green = 0, blue = 0, weight = 0, stops = 0;
    bool fades_out = false;
    for (int links = 0; gradient && stops == 0 && links < most_links; links++) {
        const Style own = elements_style(elements, gradient, &(Style){0});
        for (xmlNode *stop = elements_first_child(elements, gradient); stop; stop = stop->next) {
            if (!svg_is(stop, "stop"))
                continue;
            const Style style = elements_style(elements, stop, &own);
            const Colour colour = style_colour(&style, style.of[CSS_STOP_COLOR]);
            const double alpha = colour.alpha * svg_opacity(style.of[CSS_STOP_OPACITY], 1);
            red += colour.red * alpha;
            green += colour.green * alpha;
            blue += colour.blue * alpha;
            weight += alpha;
            stops++;
            fades_out = alpha < 1;
        }
        gradient = elements_linked(elements, svg_attribute(gradient, "href"));
    }
    if (weight <= 0)
        return (Gradient){0};
    const Colour mean = {(uint8_t)lround(red / weight), (uint8_t)lround(green / weight),
                         (uint8_t)lround(blue / weight), (uint8_t)lround(weight / stops)};
    return (Gradient){mean, fades_out};
}
