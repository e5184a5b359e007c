/* An SVG, as far as a small painting. The PNG's target covers what follows, in far less time. */
#include "fuzz.h"
#include "silhouette/svg/paint.h"
#include "silhouette/svg/walk.h"

static void paint(const Scene *scene) {
    const View view = {bounds_overlap(scene->bounds, scene->page), 16};
    if (!bounds_are_empty(view.area) && bounds_longer_side(view.area) > 1e-6)
        free(paint_scene(scene, view).image.pixels);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer file = buffer_of(data, size);
    Error error;
    xmlDocPtr document = svg_parse(&file, &error);
    Scene scene = {0};
    Warnings warnings = {0};
    if (document && svg_walk(xmlDocGetRootElement(document), &scene, &warnings, &error))
        paint(&scene);
    scene_free(&scene);
    xmlFreeDoc(document);
    buffer_free(&file);
    return 0;
}
