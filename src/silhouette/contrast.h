/* Tells the shape in a picture from its background, much as a person would. */
#pragma once

#include "drawing/image.h"
#include "silhouette/contours.h"

enum {
    FAINTEST_INK = 24 /* a level below this is no more than a tint of the ground */
};

typedef struct {
    Colour ground;
    bool is_by_opacity; /* all that is opaque is the shape, even if it has the colour of the ground */
    int threshold;      /* the level at the edge of the shape; above 0 */
} Contrast;

/* The largest difference in one of red, green and blue. */
static inline int colour_difference(Colour a, Colour b) {
    return MAX(abs(a.red - b.red), MAX(abs(a.green - b.green), abs(a.blue - b.blue)));
}

/* How much a pixel stands out, from 0 to 255. */
static inline int contrast_level(Contrast contrast, Colour pixel) {
    if (contrast.is_by_opacity)
        return pixel.alpha;
    return colour_difference(pixel, contrast.ground) * pixel.alpha / UINT8_MAX;
}

/* `page` is the whole picture in the image's pixels, of which the image may be a part. Fails if no shape
 * stands out. */
bool contrast_choose(const Image *image, Bounds page, Contrast *contrast, Warnings *warnings, Error *error);
