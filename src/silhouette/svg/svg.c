/* A first, coarse painting shows what is shape and where that lies. A second, of that part alone, is traced.
 */
#include "silhouette/svg/svg.h"

#include "silhouette/svg/paint.h"
#include "silhouette/svg/walk.h"

enum {
    SKETCH_SIDE = 320, /* pixels */
    FINE_SIDE = 1600,
};

/* The pixels of the shape in a painting. */
typedef struct {
    int count;
    Bounds bounds; /* in the scene's coordinates */
} Ink;

static Ink find_ink(const Image *image, View view, Contrast contrast) {
    Ink ink = {.bounds = NO_BOUNDS};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (contrast_level(contrast, image->pixels[y * image->width + x]) < contrast.threshold / 2)
                continue;
            ink.count++;
            ink.bounds = bounds_union(ink.bounds, (Bounds){{x, y}, {x + 1, y + 1}});
        }
    }
    const int spare_pixels = 2;
    ink.bounds = matrix_bounds(matrix_inverse(view_matrix(view)), bounds_grown(ink.bounds, spare_pixels));
    return ink;
}

/* Lines may add to a shape, as whiskers do, but a drawing of little else has no room for a maze. */
static bool check_is_filled(const Scene *scene, View view, Contrast contrast, int all_ink, Error *error) {
    const int least_filled_one_in = 10;
    if (!scene->has_lone_strokes)
        return true;
    view.hides_lone_strokes = true;
    const Image image = paint_scene(scene, view).image;
    if (!image.pixels)
        return refuse(error, TOO_INTRICATE);
    const int filled = find_ink(&image, view, contrast).count;
    free(image.pixels);
    if (filled > all_ink / least_filled_one_in)
        return true;
    return refuse(
        error, "it is drawn with strokes alone, and a maze needs a filled shape. Give the shape a fill, or "
               "turn wide strokes into shapes: Path > Stroke to Path in Inkscape, Object > Path > Outline "
               "Stroke in Illustrator");
}

/* The bounds of curves are too wide, so only what reaches well past the page counts. */
static bool is_cut_by_page(const Scene *scene, Bounds ink) {
    const Bounds page = scene->page, all = scene->bounds;
    const Bounds around = bounds_grown(page, bounds_longer_side(page) / 10);
    return (ink.low.x < page.low.x && all.low.x < around.low.x) ||
           (ink.low.y < page.low.y && all.low.y < around.low.y) ||
           (ink.high.x > page.high.x && all.high.x > around.high.x) ||
           (ink.high.y > page.high.y && all.high.y > around.high.y);
}

static bool has_items_off_page(const Scene *scene) {
    for (int i = 0; i < scene->items.count; i = scene->items.at[i].end) {
        const Bounds bounds = scene->items.at[i].bounds;
        if (!bounds_are_empty(bounds) && bounds_are_empty(bounds_overlap(bounds, scene->page)))
            return true;
    }
    return false;
}

/* Pale parts that are thin do not show in a histogram, but here their colours are known. */
static void admit_pale_colours(const Scene *scene, Contrast *contrast) {
    for (const Item *item = scene->items.at; item < scene->items.at + scene->items.count; item++) {
        const int level = contrast_level(*contrast, item->colour);
        if (item->kind != ITEM_LAYER && item->colour.alpha == UINT8_MAX && level >= FAINTEST_INK)
            contrast->threshold = MIN(contrast->threshold, MAX(level / 2, FAINTEST_INK * 3 / 4));
    }
}

/* Chooses the contrast, and a view of the shape alone that is as fine as time allows. */
static bool sketch(const Scene *scene, View *view, Contrast *contrast, Warnings *warnings, Error *error) {
    const Painting painting = paint_scene(scene, *view);
    const Image image = painting.image;
    if (!image.pixels)
        return refuse(error, TOO_INTRICATE);
    const bool has_shape =
        contrast_choose(&image, matrix_bounds(view_matrix(*view), scene->sheet), contrast, warnings, error);
    if (has_shape)
        admit_pale_colours(scene, contrast);
    const Ink ink = has_shape ? find_ink(&image, *view, *contrast) : (Ink){0};
    free(image.pixels);
    if (!has_shape || !check_is_filled(scene, *view, *contrast, ink.count, error))
        return false;
    if (has_items_off_page(scene) || is_cut_by_page(scene, ink.bounds))
        warn(warnings, "what lies outside its page is left out; to keep that, fit the page to the drawing");
    const double finest = SKETCH_SIDE / sqrt(2 * painting.effort); /* work grows with the pixels */
    *view = (View){bounds_overlap(ink.bounds, view->area), (int)CLAMP(finest, SKETCH_SIDE, FINE_SIDE)};
    return true;
}

static bool trace_scene(const Scene *scene, Tracing *tracing, Warnings *warnings, Error *error) {
    const double least_side = 1e-6;
    if (bounds_are_empty(scene->bounds))
        return refuse(error, "it shows nothing; draw a filled shape, on a layer that is not hidden");
    View view = {bounds_overlap(scene->bounds, scene->page), SKETCH_SIDE};
    if (bounds_are_empty(view.area) || bounds_longer_side(view.area) < least_side)
        return refuse(error,
                      "its page is empty, and the drawing lies outside it; fit the page to the drawing");
    Contrast contrast;
    if (!sketch(scene, &view, &contrast, warnings, error))
        return false;
    for (; view.side >= SKETCH_SIDE && !bounds_are_empty(view.area); view.side /= 2) {
        const Image image = paint_scene(scene, view).image;
        if (image.pixels) {
            const bool done = trace(&image, contrast, tracing, error);
            free(image.pixels);
            return done;
        }
    }
    return refuse(error, TOO_INTRICATE);
}

bool trace_svg(const Buffer *file, Tracing *tracing, Warnings *warnings, Error *error) {
    xmlDocPtr document = svg_parse(file, error);
    if (!document)
        return false;
    Scene scene = {0};
    const bool done = svg_walk(xmlDocGetRootElement(document), &scene, warnings, error) &&
                      trace_scene(&scene, tracing, warnings, error);
    scene_free(&scene);
    xmlFreeDoc(document);
    return done;
}
