/* Which value each property has on an element: from its attributes, the file's style sheets, and its style.
 */
#pragma once

#include <libxml/hash.h>
#include <stdint.h>

#include "base/memory.h"
#include "silhouette/svg/document.h"

typedef enum {
    /* Those that children inherit: */
    CSS_FILL,
    CSS_FILL_OPACITY,
    CSS_FILL_RULE,
    CSS_CLIP_RULE,
    CSS_STROKE,
    CSS_STROKE_OPACITY,
    CSS_STROKE_WIDTH,
    CSS_STROKE_LINECAP,
    CSS_STROKE_LINEJOIN,
    CSS_STROKE_MITERLIMIT,
    CSS_STROKE_DASHARRAY,
    CSS_MARKER,
    CSS_MARKER_START,
    CSS_MARKER_MID,
    CSS_MARKER_END,
    CSS_PAINT_ORDER,
    CSS_COLOR,
    CSS_VISIBILITY,
    /* The others: */
    CSS_DISPLAY,
    CSS_OPACITY,
    CSS_TRANSFORM,
    CSS_TRANSFORM_ORIGIN,
    CSS_TRANSFORM_BOX,
    CSS_CLIP_PATH,
    CSS_MASK,
    CSS_MASK_TYPE,
    CSS_FILTER,
    CSS_OVERFLOW,
    CSS_VECTOR_EFFECT,
    CSS_STOP_COLOR,
    CSS_STOP_OPACITY,
    CSS_COUNT,
    CSS_INHERITED_COUNT = CSS_DISPLAY
} Property;

/* NULL for a property that is not set. The sheet owns the texts. */
typedef struct {
    const char *of[CSS_COUNT];
} Style;

typedef struct Rule Rule;
typedef struct Declaration Declaration;

/* Start with all zeros but the budget. Release it with sheet_free(). */
typedef struct {
    LIST(Rule) rules;
    LIST(Declaration) declarations;
    xmlHashTablePtr last_rules; /* by the name, .class or #id that their selectors end with */
    LIST(char *) texts;
    bool has_unread_rules; /* whose selectors are beyond it, or that are in another file */
    int64_t *budget;       /* of work that is left; once it is below 0, results are incomplete */
} Sheet;

/* Adds the rules of a <style>. */
void sheet_add(Sheet *sheet, const xmlNode *element);

/* What is set on the element itself, whatever its parent has. */
Style sheet_style(Sheet *sheet, const xmlNode *element);

void sheet_free(Sheet *sheet);

static inline bool style_is(const Style *style, Property property, const char *keyword) {
    return style->of[property] && xmlStrcasecmp(BAD_CAST style->of[property], BAD_CAST keyword) == 0;
}

/* Whether it is set, to something other than "none". */
static inline bool style_has(const Style *style, Property property) {
    return style->of[property] && !style_is(style, property, "none");
}
