#include "silhouette/svg/walk.h"

#include <string.h>

#include "base/text.h"
#include "silhouette/svg/elements.h"
#include "silhouette/svg/values.h"
#include "silhouette/svg/viewport.h"

#define SHAPES "path rect circle ellipse polygon polyline line"
#define TEXTS "text flowRoot foreignObject"
#define PHOTO                                                                                                \
    "it holds a photo or another bitmap, which has no outline. Delete that if it was only a guide; "         \
    "else use it as a PNG, or trace it: Path > Trace Bitmap in Inkscape, Image Trace in Illustrator"

enum {
    DEEPEST = 220 /* elements and links; a browser's stack has room for them */
};

typedef struct {
    Elements elements;
    Scene *scene;
    Warnings *warnings;
    Error *error;
    int depth;
} Walk;

/* What an element has from those round it. */
typedef struct {
    Style style;
    Matrix matrix;
    Spot viewport;      /* the size that percentages are of */
    bool is_clip;       /* it is in a <clipPath>, where only the bare shapes count */
    const xmlNode *use; /* that links to this very element, or NULL */
} Context;

static bool add_element(Walk *walk, xmlNode *element, const Context *outer);

/* ---- Shapes ---- */

/* Whether a node has one of these elements in it; or, for NULL, any text. */
static bool holds(Walk *walk, const xmlNode *node, const char *names) {
    walk->elements.budget -= 10 + (node->type == XML_TEXT_NODE ? xmlStrlen(node->content) : 0);
    if (names ? svg_is(node, names)
              : node->type == XML_TEXT_NODE && *text_skip_spaces((const char *)node->content))
        return true;
    for (const xmlNode *child = node->children; child && node->type == XML_ELEMENT_NODE;
         child = child->next) {
        if (holds(walk, child, names))
            return true;
    }
    return false;
}

/* Figma places a photo as a pattern that links to it. */
static bool is_photo(Walk *walk, xmlNode *pattern) {
    const xmlNode *first = elements_first_child(&walk->elements, pattern);
    const xmlNode *linked = first ? elements_linked(&walk->elements, svg_attribute(first, "href")) : NULL;
    return holds(walk, pattern, "image") || (linked && svg_is(linked, "image"));
}

/* Clip art draws its shadows and highlights as round gradients that fade out. */
static Colour gradient_colour(Walk *walk, xmlNode *element) {
    const Gradient gradient = elements_gradient(&walk->elements, element);
    if (!gradient.fades_out || !svg_is(element, "radialGradient"))
        return gradient.colour;
    warn(walk->warnings, "shadows and glows that fade out are left out; to keep one, give it a plain fill");
    return (Colour){0};
}

static bool find_paint(Walk *walk, const Style *style, Property paint, Property opacity, Colour *colour) {
    const char *value = style->of[paint];
    if (!value || !text_loosely_starts_with(value, "url(")) {
        *colour = !value && paint == CSS_STROKE ? (Colour){0} : style_colour(style, value);
    } else {
        xmlNode *server = elements_linked(&walk->elements, value);
        const char *fallback = strchr(value, ')') ? text_skip_spaces(strchr(value, ')') + 1) : "";
        if (server && svg_is(server, "linearGradient radialGradient"))
            *colour = gradient_colour(walk, server);
        else if (server && is_photo(walk, server))
            return refuse(walk->error, PHOTO);
        else
            *colour = style_colour(style, server ? NULL : fallback);
        if (server && svg_is(server, "pattern"))
            warn(walk->warnings, "a shape that is filled with a pattern counts as solid");
    }
    const double share = svg_opacity(style->of[opacity], 1) * svg_opacity(style->of[CSS_OPACITY], 1);
    colour->alpha = (uint8_t)lround(colour->alpha * share);
    return true;
}

static Nib nib_of(const Context *context) {
    const double usual_miter_limit = 4, sharpest_miter = 20;
    const Style *style = &context->style;
    const double diagonal = spot_distance((Spot){0, 0}, context->viewport) / sqrt(2);
    const double miter_limit = svg_length(style->of[CSS_STROKE_MITERLIMIT], 1, usual_miter_limit);
    Nib nib = {svg_length(style->of[CSS_STROKE_WIDTH], diagonal, 1), CLAMP(miter_limit, 1, sharpest_miter)};
    if (style_is(style, CSS_VECTOR_EFFECT, "non-scaling-stroke"))
        nib.width /= matrix_stretch(context->matrix);
    if (style_is(style, CSS_STROKE_LINECAP, "round"))
        nib.cap = CAP_ROUND;
    if (style_is(style, CSS_STROKE_LINECAP, "square"))
        nib.cap = CAP_SQUARE;
    if (style_is(style, CSS_STROKE_LINEJOIN, "round"))
        nib.join = JOIN_ROUND;
    if (style_is(style, CSS_STROKE_LINEJOIN, "bevel"))
        nib.join = JOIN_BEVEL;
    return nib;
}

static void warn_of_line_effects(const Style *style, Warnings *warnings) {
    if (style_has(style, CSS_STROKE_DASHARRAY) && strpbrk(style->of[CSS_STROKE_DASHARRAY], "123456789"))
        warn(warnings, "dashed lines count as solid; to keep the dashes, turn the strokes into paths");
    if (style_has(style, CSS_MARKER) || style_has(style, CSS_MARKER_START) ||
        style_has(style, CSS_MARKER_MID) || style_has(style, CSS_MARKER_END))
        warn(warnings,
             "markers, such as arrowheads, are left out; to keep them, turn the strokes into paths");
}

static bool add_shape(Walk *walk, xmlNode *element, const Context *context) {
    const Style *style = &context->style;
    const Path *path = elements_path(&walk->elements, element, context->viewport, walk->scene);
    if (path->is_damaged)
        warn(walk->warnings, "the data of a path is damaged, so the rest of that path is left out");
    Item fill = {ITEM_FILL, .colour.alpha = UINT8_MAX, .path = path, .matrix = context->matrix,
                 .is_even_odd = style_is(style, context->is_clip ? CSS_CLIP_RULE : CSS_FILL_RULE, "evenodd")};
    Item stroke = {ITEM_STROKE, .path = path, .matrix = context->matrix, .nib = nib_of(context)};
    if (!context->is_clip && !find_paint(walk, style, CSS_FILL, CSS_FILL_OPACITY, &fill.colour))
        return false;
    if (!context->is_clip && stroke.nib.width > 0 &&
        !find_paint(walk, style, CSS_STROKE, CSS_STROKE_OPACITY, &stroke.colour))
        return false;
    if (stroke.colour.alpha)
        warn_of_line_effects(style, walk->warnings);
    const bool is_straight = path->steps.count == 2 && path->steps.at[1].kind == STEP_LINE;
    stroke.is_lone_stroke = !fill.colour.alpha || is_straight || bounds_are_empty(path->bounds);
    const char *order = style->of[CSS_PAINT_ORDER] ? style->of[CSS_PAINT_ORDER] : "";
    const char *stroke_at = strstr(order, "stroke"), *fill_at = strstr(order, "fill");
    const bool is_stroke_first = stroke_at && (!fill_at || stroke_at < fill_at);
    scene_add(walk->scene, is_stroke_first ? stroke : fill);
    scene_add(walk->scene, is_stroke_first ? fill : stroke);
    return true;
}

/* ---- Groups and links ---- */

static bool add_children(Walk *walk, xmlNode *element, Context *context) {
    context->use = NULL;
    for (xmlNode *child = elements_first_child(&walk->elements, element); child;
         child = xmlNextElementSibling(child)) {
        if (!add_element(walk, child, context))
            return false;
    }
    return true;
}

/* Illustrator's first choice is its own data, which asks for an extension. */
static bool add_switch(Walk *walk, xmlNode *element, Context *context) {
    context->use = NULL;
    for (xmlNode *child = elements_first_child(&walk->elements, element); child;
         child = xmlNextElementSibling(child)) {
        const char *language = svg_attribute(child, "systemLanguage");
        if (svg_is(child, "g a svg switch use image text " SHAPES) &&
            !svg_attribute(child, "requiredExtensions") &&
            (!language || text_loosely_starts_with(language, "en")))
            return add_element(walk, child, context);
    }
    return true;
}

static bool add_use(Walk *walk, xmlNode *element, Context *context) {
    const char *link = svg_attribute(element, "href");
    if (link && *link && *text_skip_spaces(link) != '#')
        return refuse(walk->error,
                      "part of it is in another file, which is never fetched; embed that part, and save "
                      "it as a plain SVG");
    xmlNode *linked = elements_linked(&walk->elements, link);
    if (!linked) {
        warn(walk->warnings, "it has a copy of something that is not in the file, which is left out");
        return true;
    }
    context->use = element;
    return add_element(walk, linked, context);
}

static Spot size_of(Bounds bounds) {
    return (Spot){bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y};
}

static bool add_viewport(Walk *walk, xmlNode *element, Context *context) {
    const Viewport viewport = viewport_of(element, context->use, context->viewport);
    const bool is_root = element->parent->type != XML_ELEMENT_NODE;
    const bool clips = !is_root && !bounds_are_empty(viewport.bounds) &&
                       !style_is(&context->style, CSS_OVERFLOW, "visible") &&
                       !style_is(&context->style, CSS_OVERFLOW, "auto");
    const Matrix outer = context->matrix;
    context->matrix = matrix_times(outer, viewport.matrix);
    context->viewport = size_of(viewport.box);
    if (!clips)
        return add_children(walk, element, context);
    const int layer = scene_open_layer(walk->scene, 1);
    const bool done = add_children(walk, element, context);
    scene_start_mask(walk->scene, layer, MASK_BY_OPACITY);
    scene_add(walk->scene, (Item){ITEM_FILL, .colour.alpha = UINT8_MAX, .matrix = outer,
                                  .path = scene_keep_path(walk->scene, path_of_rectangle(viewport.bounds))});
    scene_close_layer(walk->scene, layer);
    return done;
}

/* It may change the context. */
static bool add_content(Walk *walk, xmlNode *element, Context *context) {
    const Style *style = &context->style;
    if (svg_is(element, "g a"))
        return add_children(walk, element, context);
    if (svg_is(element, "svg symbol"))
        return add_viewport(walk, element, context);
    if (svg_is(element, "switch"))
        return add_switch(walk, element, context);
    if (svg_is(element, "use"))
        return add_use(walk, element, context);
    if (style_is(style, CSS_VISIBILITY, "hidden") || style_is(style, CSS_VISIBILITY, "collapse"))
        return true;
    if (svg_is(element, "image"))
        return refuse(walk->error, PHOTO);
    if (!svg_is(element, TEXTS))
        return add_shape(walk, element, context);
    if (svg_attribute(element, "requiredExtensions") || !holds(walk, element, NULL))
        return true;
    return refuse(walk->error,
                  "it has live text, whose font is not in the file. Delete the text, or turn it into "
                  "shapes: Path > Object to Path in Inkscape, Type > Create Outlines in Illustrator");
}

/* ---- Effects ---- */

/* The element that a clip-path or a mask names, if it is one of that kind. */
static xmlNode *effect_of(Walk *walk, const Style *style, Property property, const char *kind) {
    xmlNode *effect = elements_linked(&walk->elements, style->of[property]);
    return effect && svg_is(effect, kind) ? effect : NULL;
}

static bool enter(Walk *walk) {
    if (walk->elements.budget < 0)
        return refuse(walk->error, TOO_INTRICATE);
    if (++walk->depth > DEEPEST)
        return refuse(walk->error,
                      "a part of it holds a copy of itself, or copies are nested too deeply; unlink them");
    return true;
}

/* Makes a <clipPath> or a <mask> the mask of a layer, and closes that. `user` is the context of the element
 * that names it. */
static bool close_with_mask(Walk *walk, int layer, xmlNode *effect, const Context *user) {
    Scene *scene = walk->scene;
    if (!enter(walk))
        return false;
    Context context = {elements_style_in_place(&walk->elements, effect), user->matrix, user->viewport,
                       svg_is(effect, "clipPath")};
    if (context.is_clip)
        context.matrix = matrix_times(context.matrix, svg_transform(context.style.of[CSS_TRANSFORM]));
    const char *units = svg_attribute(effect, context.is_clip ? "clipPathUnits" : "maskContentUnits");
    if (units && strcmp(units, "objectBoundingBox") == 0) {
        const Bounds box =
            matrix_bounds(matrix_inverse(user->matrix), scene_bounds(scene, layer + 1, scene->items.count));
        context.matrix = matrix_times(context.matrix,
                                      (Matrix){size_of(box).x, 0, 0, size_of(box).y, box.low.x, box.low.y});
    }
    const bool is_by_opacity = context.is_clip || style_is(&context.style, CSS_MASK_TYPE, "alpha");
    scene_start_mask(scene, layer, is_by_opacity ? MASK_BY_OPACITY : MASK_BY_BRIGHTNESS);
    xmlNode *own_clip = effect_of(walk, &context.style, CSS_CLIP_PATH, "clipPath");
    const int clipped = own_clip ? scene_open_layer(scene, 1) : 0;
    if (!add_children(walk, effect, &context) ||
        (own_clip && !close_with_mask(walk, clipped, own_clip, user)))
        return false;
    scene_close_layer(scene, layer);
    walk->depth--;
    return true;
}

/* Boxy SVG writes this. It makes no difference to a mere move. */
static bool turns_about_own_box(const Style *style) {
    if (!style->of[CSS_TRANSFORM_BOX] || style_is(style, CSS_TRANSFORM_BOX, "view-box"))
        return false;
    const Matrix own = svg_transform(style->of[CSS_TRANSFORM]);
    return own.a != 1 || own.b != 0 || own.c != 0 || own.d != 1;
}

/* A shape's own opacity is in its colours. */
static bool add_with_effects(Walk *walk, xmlNode *element, const Context *context) {
    const Style *style = &context->style;
    if (turns_about_own_box(style))
        return refuse(walk->error, "it turns or scales a part with the style transform-box, which is not "
                                   "supported; export it as a PNG");
    const double opacity =
        svg_is(element, SHAPES) || context->is_clip ? 1 : svg_opacity(style->of[CSS_OPACITY], 1);
    if (opacity == 0)
        return true;
    if (style_has(style, CSS_FILTER))
        warn(walk->warnings,
             "filters, such as blurs and shadows, are left out, and their shapes count as sharp");
    xmlNode *clip = effect_of(walk, style, CSS_CLIP_PATH, "clipPath"),
            *mask = effect_of(walk, style, CSS_MASK, "mask");
    const int faded = mask || opacity < 1 ? scene_open_layer(walk->scene, opacity) : -1;
    const int clipped = clip ? scene_open_layer(walk->scene, 1) : -1;
    Context inner = *context;
    if (!add_content(walk, element, &inner) || (clip && !close_with_mask(walk, clipped, clip, context)))
        return false;
    if (mask)
        return close_with_mask(walk, faded, mask, context);
    if (faded >= 0)
        scene_close_layer(walk->scene, faded);
    return true;
}

/* "center", or two lengths. */
static Spot origin_of(const char *text, Spot viewport) {
    if (!text)
        return (Spot){0, 0};
    return (Spot){svg_length(text, viewport.x, viewport.x / 2),
                  svg_length(text + strcspn(text, " "), viewport.y, viewport.y / 2)};
}

static Matrix placing_of(const xmlNode *element, const Context *context) {
    const Spot viewport = context->viewport,
               origin = origin_of(context->style.of[CSS_TRANSFORM_ORIGIN], viewport);
    Matrix matrix =
        matrix_times(matrix_move(origin.x, origin.y), svg_transform(context->style.of[CSS_TRANSFORM]));
    matrix = matrix_times(matrix, matrix_move(-origin.x, -origin.y));
    if (!svg_is(element, "use"))
        return matrix;
    return matrix_times(matrix, matrix_move(svg_length(svg_attribute(element, "x"), viewport.x, 0),
                                            svg_length(svg_attribute(element, "y"), viewport.y, 0)));
}

/* All other elements, such as <defs> and an editor's own, show nothing where they stand. */
static bool add_element(Walk *walk, xmlNode *element, const Context *outer) {
    if (!svg_is(element, SHAPES " g a svg switch use image " TEXTS) &&
        !(outer->use && svg_is(element, "symbol")))
        return true;
    if (!enter(walk))
        return false;
    Context context = *outer;
    context.style = elements_style(&walk->elements, element, &outer->style);
    context.matrix = matrix_times(outer->matrix, placing_of(element, &context));
    const bool done =
        style_is(&context.style, CSS_DISPLAY, "none") || add_with_effects(walk, element, &context);
    walk->depth--;
    return done;
}

/* A file that states no size shows all that it has. */
static void set_page(Scene *scene, const Viewport *viewport) {
    scene->bounds = scene_bounds(scene, 0, scene->items.count);
    scene->page = scene->sheet = scene->bounds;
    if (bounds_are_empty(viewport->bounds))
        return;
    scene->page = viewport->bounds;
    scene->sheet = bounds_overlap(scene->page, matrix_bounds(viewport->matrix, viewport->box));
}

bool svg_walk(xmlNode *root, Scene *scene, Warnings *warnings, Error *error) {
    Walk walk = {.scene = scene, .warnings = warnings, .error = error};
    elements_open(&walk.elements, root);
    const bool done = add_element(&walk, root, &(Context){.matrix = IDENTITY}) &&
                      (walk.elements.budget >= 0 || refuse(error, TOO_INTRICATE));
    if (walk.elements.sheet.has_unread_rules)
        warn(warnings, "some of its style rules are left out; if the shape is wrong, export it as a PNG");
    if (walk.elements.has_script)
        warn(warnings, "its script is not run");
    elements_close(&walk.elements);
    const Viewport viewport = viewport_of(root, NULL, (Spot){0, 0});
    if (done)
        set_page(scene, &viewport);
    return done;
}
