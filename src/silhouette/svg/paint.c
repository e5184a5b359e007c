#include "silhouette/svg/paint.h"

#include <assert.h>

enum {
    MOST_WORK = 600000000,        /* about as many pixels painted, which takes a second or two */
    MOST_LAYER_PIXELS = 40000000, /* in all the layers that are open at once */
    OPAQUE = UINT8_MAX,
};

#define TOLERANCE 0.05 /* pixels */

/* A rectangle of the image's pixels. */
typedef struct {
    int left, top, width, height;
} Window;

/* Its colours are premultiplied by their opacity. */
typedef struct {
    Window window;
    Colour *pixels;
} Canvas;

typedef struct {
    const Scene *scene;
    View view;
    int64_t budget;
    int layer_pixels;
    float *changes; /* for a Coverage of the whole image; all zeros between items */
    Spots spots;
} Painter;

Matrix view_matrix(View view) {
    const double scale = view.side / bounds_longer_side(view.area);
    return (Matrix){scale, 0, 0, scale, -view.area.low.x * scale, -view.area.low.y * scale};
}

/* The pixels of a canvas that an item may touch. */
static Window window_of(const Painter *painter, const Item *item, Window canvas) {
    const Bounds all = {{canvas.left, canvas.top}, {canvas.left + canvas.width, canvas.top + canvas.height}};
    const Bounds seen = bounds_overlap(item->bounds, painter->view.area);
    const Bounds own = bounds_overlap(matrix_bounds(view_matrix(painter->view), seen), all);
    if (bounds_are_empty(own))
        return (Window){0};
    const int left = (int)own.low.x, top = (int)own.low.y;
    return (Window){left, top, (int)ceil(own.high.x) - left, (int)ceil(own.high.y) - top};
}

/* Where a row of a window starts in a canvas that holds it. */
static Colour *row_of(const Canvas *canvas, Window window, int row) {
    const size_t y = (size_t)(window.top + row - canvas->window.top);
    return canvas->pixels + y * (size_t)canvas->window.width + (window.left - canvas->window.left);
}

static uint8_t times(int value, int share) {
    return (uint8_t)((value * share + OPAQUE / 2) / OPAQUE);
}

static Colour faded(Colour colour, int share) {
    return (Colour){times(colour.red, share), times(colour.green, share), times(colour.blue, share),
                    times(colour.alpha, share)};
}

static void lay_on(Colour *ground, Colour ink) {
    const Colour rest = ink.alpha == OPAQUE ? (Colour){0} : faded(*ground, OPAQUE - ink.alpha);
    *ground = (Colour){(uint8_t)(ink.red + rest.red), (uint8_t)(ink.green + rest.green),
                       (uint8_t)(ink.blue + rest.blue), (uint8_t)(ink.alpha + rest.alpha)};
}

static void cover_path(Painter *painter, const Item *item, Coverage *coverage) {
    const double tolerance = TOLERANCE / matrix_stretch(coverage->to_pixels);
    for (int step = 0; step < item->path->steps.count && painter->budget >= 0;) {
        const bool is_closed = path_flatten_next(item->path, &step, tolerance, &painter->spots);
        painter->budget -= 4 * (int64_t)painter->spots.count;
        if (item->kind == ITEM_STROKE)
            stroke_line(coverage, &painter->spots, is_closed, item->nib);
        else
            coverage_add_polygon(coverage, painter->spots.at, painter->spots.count);
    }
}

static void paint_path(Painter *painter, const Item *item, Window window, const Canvas *canvas) {
    const Matrix to_window = matrix_times(matrix_move(-window.left, -window.top), view_matrix(painter->view));
    Coverage coverage = {window.width, window.height, painter->changes, matrix_times(to_window, item->matrix),
                         &painter->budget};
    cover_path(painter, item, &coverage);
    const Colour solid = {item->colour.red, item->colour.green, item->colour.blue, OPAQUE};
    for (int y = 0; y < window.height; y++) {
        Colour *pixels = row_of(canvas, window, y), ink = {0};
        float *changes = coverage.changes + (size_t)y * (size_t)(window.width + 1), winding = 0;
        for (int x = 0; x < window.width; x++) {
            if (changes[x] != 0) {
                winding += changes[x];
                changes[x] = 0;
                ink = faded(solid, (int)lroundf(coverage_share(winding, item->is_even_odd) *
                                                (float)item->colour.alpha));
            }
            if (ink.alpha)
                lay_on(&pixels[x], ink);
        }
        changes[window.width] = 0;
    }
}

static void paint_items(Painter *painter, int first, int end, const Canvas *canvas);

static int mask_share(MaskKind kind, const Canvas *mask, int index) {
    if (kind == MASK_NONE)
        return OPAQUE;
    const Colour pixel = mask->pixels[index];
    return kind == MASK_BY_OPACITY ? pixel.alpha : (21 * pixel.red + 72 * pixel.green + 7 * pixel.blue) / 100;
}

static void paint_layer(Painter *painter, int index, Window window, const Canvas *canvas) {
    const Item *layer = &painter->scene->items.at[index];
    const int count = window.width * window.height;
    painter->budget -= 2 * (int64_t)count;
    if (painter->layer_pixels + 2 * count > MOST_LAYER_PIXELS) {
        painter->budget = -1;
        return;
    }
    painter->layer_pixels += 2 * count;
    const Canvas content = {window, NEW(Colour, count)};
    const Canvas mask = {window, NEW(Colour, layer->mask == MASK_NONE ? 1 : count)};
    paint_items(painter, index + 1, layer->mask_start, &content);
    paint_items(painter, layer->mask_start, layer->end, &mask);
    for (int y = 0; y < window.height; y++) {
        Colour *pixels = row_of(canvas, window, y);
        for (int x = 0, i = y * window.width; x < window.width; x++, i++) {
            if (content.pixels[i].alpha)
                lay_on(&pixels[x], faded(content.pixels[i],
                                         times(mask_share(layer->mask, &mask, i), layer->colour.alpha)));
        }
    }
    free(content.pixels);
    free(mask.pixels);
    painter->layer_pixels -= 2 * count;
}

static void paint_items(Painter *painter, int first, int end, const Canvas *canvas) {
    const Item *items = painter->scene->items.at;
    for (int i = first; i < end && painter->budget >= 0; i = items[i].end) {
        const Window window = window_of(painter, &items[i], canvas->window);
        if (!window.width || (items[i].is_lone_stroke && painter->view.hides_lone_strokes))
            continue;
        painter->budget -= (int64_t)window.width * window.height;
        if (items[i].kind == ITEM_LAYER)
            paint_layer(painter, i, window, canvas);
        else
            paint_path(painter, &items[i], window, canvas);
    }
}

static void undo_premultiplying(const Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        const Colour own = image->pixels[i];
        if (own.alpha && own.alpha < OPAQUE)
            image->pixels[i] =
                (Colour){(uint8_t)(own.red * OPAQUE / own.alpha), (uint8_t)(own.green * OPAQUE / own.alpha),
                         (uint8_t)(own.blue * OPAQUE / own.alpha), own.alpha};
    }
}

Painting paint_scene(const Scene *scene, View view) {
    assert(!bounds_are_empty(view.area));
    const double past_any_error = 1e-6;
    const double scale = view_matrix(view).a;
    const int width = MAX((int)ceil((view.area.high.x - view.area.low.x) * scale - past_any_error), 1);
    const int height = MAX((int)ceil((view.area.high.y - view.area.low.y) * scale - past_any_error), 1);
    const Canvas canvas = {{0, 0, width, height}, NEW(Colour, width * height)};
    Painter painter = {scene, view, MOST_WORK, .changes = NEW(float, (width + 1) * height)};
    paint_items(&painter, 0, scene->items.count, &canvas);
    free(painter.changes);
    free(painter.spots.at);
    if (painter.budget < 0) {
        free(canvas.pixels);
        return (Painting){0};
    }
    const Image image = {width, height, canvas.pixels};
    undo_premultiplying(&image);
    return (Painting){image, 1 - (double)painter.budget / MOST_WORK};
}
