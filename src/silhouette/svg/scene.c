#include "silhouette/svg/scene.h"

const Path *scene_keep_path(Scene *scene, Path path) {
    Path *kept = NEW(Path, 1);
    *kept = path;
    PUSH(scene->paths, kept); // NOLINT(bugprone-sizeof-expression)
    return kept;
}

void scene_add(Scene *scene, Item item) {
    const double square_corner = 1.5;
    const double reach =
        item.nib.width / 2 * MAX(item.nib.join == JOIN_MITER ? item.nib.miter_limit : 1, square_corner);
    item.bounds =
        matrix_bounds(item.matrix, bounds_grown(item.path->bounds, item.kind == ITEM_STROKE ? reach : 0));
    item.end = scene->items.count + 1;
    if (!item.colour.alpha || bounds_are_empty(item.bounds))
        return;
    scene->has_lone_strokes |= item.is_lone_stroke;
    PUSH(scene->items, item);
}

int scene_open_layer(Scene *scene, double opacity) {
    PUSH(scene->items, (Item){ITEM_LAYER, .colour.alpha = (uint8_t)lround(opacity * UINT8_MAX)});
    return scene->items.count - 1;
}

void scene_start_mask(Scene *scene, int layer, MaskKind mask) {
    scene->items.at[layer].mask = mask;
    scene->items.at[layer].mask_start = scene->items.count;
}

void scene_close_layer(Scene *scene, int layer) {
    Item *item = &scene->items.at[layer];
    item->end = scene->items.count;
    if (item->mask == MASK_NONE)
        item->mask_start = item->end;
    item->bounds = scene_bounds(scene, layer + 1, item->mask_start);
    if (item->mask != MASK_NONE)
        item->bounds = bounds_overlap(item->bounds, scene_bounds(scene, item->mask_start, item->end));
}

Bounds scene_bounds(const Scene *scene, int first, int end) {
    Bounds bounds = NO_BOUNDS;
    for (int i = first; i < end; i = scene->items.at[i].end)
        bounds = bounds_union(bounds, scene->items.at[i].bounds);
    return bounds;
}

void scene_free(Scene *scene) {
    for (int i = 0; i < scene->paths.count; i++) {
        free(scene->paths.at[i]->steps.at);
        free(scene->paths.at[i]);
    }
    free(scene->paths.at);
    free(scene->items.at);
}
