/* Selectors may have names, classes and ids, within or directly within others, which is all that drawing
 * programs write. Texts are cut up in place. */
#include "silhouette/svg/css.h"

#include <string.h>

#include "base/text.h"

#define SPACES " \t\r\n"

enum {
    LONGEST_SELECTOR = 200,
    WORK_PER_RECORD = 200 /* which keeps their memory in bounds too */
};

static const char *const NAMES[CSS_COUNT] = {"fill",
                                             "fill-opacity",
                                             "fill-rule",
                                             "clip-rule",
                                             "stroke",
                                             "stroke-opacity",
                                             "stroke-width",
                                             "stroke-linecap",
                                             "stroke-linejoin",
                                             "stroke-miterlimit",
                                             "stroke-dasharray",
                                             "marker",
                                             "marker-start",
                                             "marker-mid",
                                             "marker-end",
                                             "paint-order",
                                             "color",
                                             "visibility",
                                             "display",
                                             "opacity",
                                             "transform",
                                             "transform-origin",
                                             "transform-box",
                                             "clip-path",
                                             "mask",
                                             "mask-type",
                                             "filter",
                                             "overflow",
                                             "vector-effect",
                                             "stop-color",
                                             "stop-opacity"};

struct Declaration {
    Property property;
    const char *value;
    bool is_important;
};

struct Rule {
    const char *selector;
    int specificity;
    int first, end; /* its declarations */
    int previous;   /* rule with the same key, counted from 1; or 0 */
};

static char *keep_copy(Sheet *sheet, const char *text) {
    char *copy = copy_string(text);
    PUSH(sheet->texts, copy);
    return copy;
}

/* CSS_COUNT for one that does not bear on the shape. */
static Property property_named(const char *name) {
    int property = 0;
    while (property < CSS_COUNT && !text_loosely_equals(name, NAMES[property]))
        property++;
    return (Property)property;
}

/* ---- Reading ---- */

static void blank_comments(char *text) {
    for (char *start = strstr(text, "/*"); start; start = strstr(start, "/*")) {
        const char *end = strstr(start + 2, "*/");
        memset(start, ' ', end ? (size_t)(end + 2 - start) : strlen(start));
    }
}

/* Ends the text at the first `mark`, and returns what follows, or NULL. */
static char *cut_at(char *text, char mark) {
    char *found = strchr(text, mark);
    if (found)
        *found++ = '\0';
    return found;
}

/* A variable stands for its fallback, since a file on its own seldom sets one. */
static char *without_variable(char *value) {
    char *comma = strchr(value, ',');
    if (!text_loosely_starts_with(value, "var(") || !comma || !text_loosely_ends_with(value, ")"))
        return text_trim(value);
    value[strlen(value) - 1] = '\0';
    return text_trim(comma + 1);
}

static void add_declarations(Sheet *sheet, char *text) {
    while (text && *sheet->budget >= 0) {
        char *rest = cut_at(text, ';'), *value = cut_at(text, ':');
        const Property property = value ? property_named(text_trim(text)) : CSS_COUNT;
        if (property != CSS_COUNT) {
            const bool is_important = cut_at(value, '!') != NULL;
            PUSH(sheet->declarations,
                 (Declaration){property, without_variable(text_trim(value)), is_important});
            *sheet->budget -= WORK_PER_RECORD / 10;
        }
        text = rest;
    }
}

/* Where the name, .class or #id that ends at `end` starts. */
static const char *start_of_term(const char *selector, const char *end) {
    while (end > selector && !strchr(SPACES ">", end[-1])) {
        if (*--end == '.' || *end == '#')
            break;
    }
    return end;
}

static int specificity_of(const char *selector) {
    int specificity = 0;
    for (const char *at = selector; *at; at++) {
        const bool starts_name = !strchr(SPACES ">*", *at) && (at == selector || strchr(SPACES ">", at[-1]));
        specificity += *at == '#' ? 1 << 16 : *at == '.' ? 1 << 8 : starts_name;
    }
    return specificity;
}

static int last_rule(const Sheet *sheet, const char *key) {
    return sheet->last_rules ? (int)(intptr_t)xmlHashLookup(sheet->last_rules, BAD_CAST key) : 0;
}

static void add_rule(Sheet *sheet, const char *selector, int first) {
    if (strstr(selector, ":hover") || !*selector)
        return;
    if (strpbrk(selector, ":[+~\\") || strlen(selector) > LONGEST_SELECTOR) {
        sheet->has_unread_rules = true;
        return;
    }
    const char *key = start_of_term(selector, selector + strlen(selector));
    PUSH(sheet->rules,
         (Rule){selector, specificity_of(selector), first, sheet->declarations.count, last_rule(sheet, key)});
    if (!sheet->last_rules)
        sheet->last_rules = xmlHashCreate(1 << 14);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    xmlHashUpdateEntry(sheet->last_rules, BAD_CAST key, (void *)(intptr_t)sheet->rules.count, NULL);
    *sheet->budget -= WORK_PER_RECORD;
}

/* Ends the block that starts here at its closing brace, and returns what follows. */
static char *cut_block(char *text) {
    for (int depth = 1; *text; text++) {
        depth += (*text == '{') - (*text == '}');
        if (depth == 0) {
            *text = '\0';
            return text + 1;
        }
    }
    return text;
}

/* Passes over @media and its kin, which are for dark screens, fonts and animations. */
static void add_rules(Sheet *sheet, char *text) {
    blank_comments(text);
    sheet->has_unread_rules |= strstr(text, "@import") && !strstr(text, "font");
    for (char *block = cut_at(text, '{'); block && *sheet->budget >= 0; block = cut_at(text, '{')) {
        char *statement_end = strrchr(text, ';');
        char *selectors = text_trim(statement_end ? statement_end + 1 : text);
        text = cut_block(block);
        const int first = sheet->declarations.count;
        if (*selectors != '@')
            add_declarations(sheet, block);
        while (selectors && sheet->declarations.count > first && *sheet->budget >= 0) {
            char *rest = cut_at(selectors, ',');
            add_rule(sheet, text_trim(selectors), first);
            selectors = rest;
        }
    }
}

void sheet_add(Sheet *sheet, const xmlNode *element) {
    for (const xmlNode *child = element->children; child; child = child->next) {
        if (child->type == XML_TEXT_NODE)
            add_rules(sheet, keep_copy(sheet, (const char *)child->content));
    }
}

/* ---- Matching ---- */

static bool has_term(Sheet *sheet, const xmlNode *element, const char *term, size_t length) {
    const bool is_name = *term != '.' && *term != '#';
    const char *own =
        is_name ? (const char *)element->name : svg_attribute(element, *term == '.' ? "class" : "id");
    *sheet->budget -= 4 + (own ? (int64_t)strlen(own) / 4 : 0);
    return *term == '*' || (own && has_word(own, term + !is_name, length - !is_name));
}

/* Whether an element fits the selector up to `end`, which is read from there backwards. */
static bool matches(Sheet *sheet, const xmlNode *element, const char *selector, const char *end) {
    for (const char *term = start_of_term(selector, end); term < end; term = start_of_term(selector, end)) {
        if (!has_term(sheet, element, term, (size_t)(end - term)))
            return false;
        end = term;
    }
    bool is_child = false;
    for (; end > selector && strchr(SPACES ">", end[-1]); end--)
        is_child |= end[-1] == '>';
    if (end == selector)
        return true;
    for (const xmlNode *above = element->parent; above->type == XML_ELEMENT_NODE; above = above->parent) {
        if (*sheet->budget >= 0 && matches(sheet, above, selector, end))
            return true;
        if (is_child)
            break;
    }
    return false;
}

/* A style so far, and how strongly each value was declared. */
typedef struct {
    Style style;
    int64_t ranks[CSS_COUNT];
} Cascade;

/* What is important wins, then what is more specific, and then what comes later. */
static void apply(Sheet *sheet, int first, int end, int specificity, Cascade *cascade) {
    for (int i = first; i < end; i++) {
        const Declaration *declaration = &sheet->declarations.at[i];
        const int64_t rank = (int64_t)declaration->is_important << 60 | (int64_t)specificity << 28 | (i + 1);
        if (rank > cascade->ranks[declaration->property]) {
            cascade->ranks[declaration->property] = rank;
            cascade->style.of[declaration->property] = declaration->value;
        }
    }
    *sheet->budget -= end - first;
}

static void apply_rules(Sheet *sheet, const xmlNode *element, const char *mark, const char *word,
                        size_t length, Cascade *cascade) {
    char *key = format_string("%s%.*s", mark, (int)length, word);
    for (int number = last_rule(sheet, key); number && *sheet->budget >= 0;) {
        const Rule *rule = &sheet->rules.at[number - 1];
        if (matches(sheet, element, rule->selector, rule->selector + strlen(rule->selector)))
            apply(sheet, rule->first, rule->end, rule->specificity, cascade);
        number = rule->previous;
    }
    *sheet->budget -= WORK_PER_RECORD / 10;
    free(key);
}

static void apply_sheet(Sheet *sheet, const xmlNode *element, Cascade *cascade) {
    const char *name = (const char *)element->name, *id = svg_attribute(element, "id");
    const char *classes = svg_attribute(element, "class");
    apply_rules(sheet, element, "*", "", 0, cascade);
    apply_rules(sheet, element, "", name, strlen(name), cascade);
    if (id)
        apply_rules(sheet, element, "#", id, strlen(id), cascade);
    for (const char *at = text_skip_spaces(classes ? classes : ""); *at && *sheet->budget >= 0;) {
        const size_t length = strcspn(at, SPACES);
        apply_rules(sheet, element, ".", at, length, cascade);
        at = text_skip_spaces(at + length);
    }
}

Style sheet_style(Sheet *sheet, const xmlNode *element) {
    const int above_any_selector = 1 << 30;
    Cascade cascade = {0};
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        const Property property = attribute->ns ? CSS_COUNT : property_named(name);
        if (property != CSS_COUNT)
            cascade.style.of[property] = without_variable(keep_copy(sheet, svg_attribute(element, name)));
    }
    if (sheet->rules.count)
        apply_sheet(sheet, element, &cascade);
    if (svg_attribute(element, "style")) {
        const int first = sheet->declarations.count;
        char *text = keep_copy(sheet, svg_attribute(element, "style"));
        blank_comments(text);
        add_declarations(sheet, text);
        apply(sheet, first, sheet->declarations.count, above_any_selector, &cascade);
        sheet->declarations.count = first;
    }
    return cascade.style;
}

void sheet_free(Sheet *sheet) {
    for (int i = 0; i < sheet->texts.count; i++)
        free(sheet->texts.at[i]);
    free(sheet->texts.at);
    free(sheet->rules.at);
    free(sheet->declarations.at);
    xmlHashFree(sheet->last_rules, NULL);
}
