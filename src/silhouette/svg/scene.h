/* What an SVG shows, as a list of things to paint in turn. Styles, links and units are all resolved. */
#pragma once

#include "drawing/image.h"
#include "silhouette/svg/path.h"
#include "silhouette/svg/stroke.h"

typedef enum {
    ITEM_FILL,
    ITEM_STROKE,
    ITEM_LAYER, /* the items after it are painted apart, and then laid on as one */
} ItemKind;

typedef enum {
    MASK_NONE,
    MASK_BY_OPACITY,
    MASK_BY_BRIGHTNESS
} MaskKind;

typedef struct {
    ItemKind kind;
    Bounds bounds; /* in the scene's coordinates; nothing of it lies outside */
    Colour colour; /* a layer has only the opacity */
    int end;       /* the index of the next item that is not part of it */

    const Path *path;
    Matrix matrix; /* from the path's coordinates to the scene's */
    bool is_even_odd;
    Nib nib;
    bool is_lone_stroke; /* its path has no fill */

    MaskKind mask;
    int mask_start; /* a layer's items from here on are its mask */
} Item;

/* All zeros is empty. Release it with scene_free(). */
typedef struct {
    LIST(Item) items;
    LIST(Path *) paths; /* which the items share */
    Bounds bounds;      /* of all the items */
    Bounds page;        /* what is shown of them */
    Bounds sheet;       /* the part of the page that a background would fill */
    bool has_lone_strokes;
} Scene;

/* The scene owns the result, and the steps. */
const Path *scene_keep_path(Scene *scene, Path path);

/* Adds a fill or a stroke, if it can be seen. It sets the bounds and the end. */
void scene_add(Scene *scene, Item item);

/* Returns the index of a new layer. Add its items, then any mask, and then close it. */
int scene_open_layer(Scene *scene, double opacity);
void scene_start_mask(Scene *scene, int layer, MaskKind mask);
void scene_close_layer(Scene *scene, int layer);

/* Of the items from `first` up to `end`. */
Bounds scene_bounds(const Scene *scene, int first, int end);

void scene_free(Scene *scene);
