#include "recipe/shape.h"

#include <assert.h>
#include <limits.h>

#include "base/text.h"

const Shape *shape_named(const char *name) {
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (text_loosely_equals(name, SHAPES[i].name))
            return &SHAPES[i];
    }
    return NULL;
}

ShapeSet shape_alone(const Shape *shape) {
    const int row = (int)(shape - SHAPES);
    assert(row >= 0 && row < SHAPE_COUNT && row < (int)sizeof(ShapeSet) * CHAR_BIT);
    return 1U << row;
}

ShapeSet shapes_with(int features) {
    ShapeSet shapes = 0;
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (shape_has(&SHAPES[i], features))
            shapes |= shape_alone(&SHAPES[i]);
    }
    return shapes;
}

void shapes_list(ShapeSet shapes, const char *separator, Buffer *out) {
    const char *before = "";
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (shapes & shape_alone(&SHAPES[i])) {
            buffer_printf(out, "%s%s", before, SHAPES[i].name);
            before = separator;
        }
    }
}
