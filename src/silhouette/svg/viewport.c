#include "silhouette/svg/viewport.h"

#include <string.h>

#include "silhouette/svg/values.h"

static double side_of(const xmlNode *element, const xmlNode *use, const char *name, double whole) {
    const double own = svg_length(svg_attribute(element, name), whole, whole);
    return use ? svg_length(svg_attribute(use, name), whole, own) : own;
}

/* How much of the spare room lies before the box. */
static double share_before(const char *aspect, const char *at_start, const char *at_end) {
    return strstr(aspect, at_start) ? 0 : strstr(aspect, at_end) ? 1 : 0.5;
}

Viewport viewport_of(const xmlNode *element, const xmlNode *use, Spot outer) {
    const bool is_root = element->parent->type != XML_ELEMENT_NODE;
    const char *numbers = svg_attribute(element, "viewBox"),
               *aspect = svg_attribute(element, "preserveAspectRatio");
    double box[4] = {0};
    const bool has_box =
        svg_read_numbers(&numbers, box, COUNT_OF(box)) == COUNT_OF(box) && box[2] > 0 && box[3] > 0;
    const Spot corner = {is_root ? 0 : svg_length(svg_attribute(element, "x"), outer.x, 0),
                         is_root ? 0 : svg_length(svg_attribute(element, "y"), outer.y, 0)};
    Spot size = {side_of(element, use, "width", outer.x), side_of(element, use, "height", outer.y)};
    if (size.x <= 0 || size.y <= 0)
        size = has_box ? (Spot){box[2], box[3]} : (Spot){0, 0};
    const Bounds bounds = size.x > 0 ? (Bounds){corner, {corner.x + size.x, corner.y + size.y}} : NO_BOUNDS;
    if (!has_box)
        return (Viewport){bounds, matrix_move(corner.x, corner.y), {{0, 0}, size}};

    aspect = aspect ? aspect : "";
    Spot scale = {size.x / box[2], size.y / box[3]};
    if (!strstr(aspect, "none"))
        scale.x = scale.y = strstr(aspect, "slice") ? MAX(scale.x, scale.y) : MIN(scale.x, scale.y);
    const Spot low = {corner.x + (size.x - box[2] * scale.x) * share_before(aspect, "xMin", "xMax"),
                      corner.y + (size.y - box[3] * scale.y) * share_before(aspect, "YMin", "YMax")};
    return (Viewport){
        bounds,
        matrix_times((Matrix){scale.x, 0, 0, scale.y, low.x, low.y}, matrix_move(-box[0], -box[1])),
        {{box[0], box[1]}, {box[0] + box[2], box[1] + box[3]}}};
}
