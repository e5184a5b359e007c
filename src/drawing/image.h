/* Pictures in memory, a shaded view of a mesh, and PNG files. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "geometry/mesh.h"

typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

typedef struct {
    char text[8];
} ColourText;

/* "#RRGGBB" */
ColourText colour_text(Colour colour);

/* `ink` laid over an opaque `ground`, with an opacity from 0 to 255. */
Colour colour_over(Colour ground, Colour ink, int opacity);

/* The start is orange and the goal red, wherever they are shown. */
Colour tint_colour(Tint tint);

/* Rows run from the top. The caller frees `pixels`. */
typedef struct {
    int width, height;
    Colour *pixels;
} Image;

/* A square view from the front and above, on a clear ground, with `samples` squared samples to a pixel. */
Image image_of_scene(PlacedMeshes scene, int size, int samples);
Image image_of_mesh(const Mesh *mesh, int size, int samples);

/* `pixels_per_metre` of 0 leaves the scale out. */
void image_write_png(const Image *image, int pixels_per_metre, Buffer *out);

/* The PNG that stands for a scene in a 3MF and in PrusaSlicer's gallery. One for a ZIP file is left for that
 * to compress. */
void image_write_thumbnail(PlacedMeshes scene, bool is_for_zip, Buffer *out);
