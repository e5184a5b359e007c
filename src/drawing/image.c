#include "drawing/image.h"

#include <assert.h>
#include <png.h>
#include <stdio.h>

#include "base/platform.h"

ColourText colour_text(Colour colour) {
    ColourText out;
    snprintf(out.text, sizeof out.text, "#%02X%02X%02X", colour.red, colour.green, colour.blue);
    return out;
}

static uint8_t mix(int ground, int ink, int opacity) {
    return (uint8_t)((ground * (255 - opacity) + ink * opacity) / 255);
}

Colour colour_over(Colour ground, Colour ink, int opacity) {
    return (Colour){mix(ground.red, ink.red, opacity), mix(ground.green, ink.green, opacity),
                    mix(ground.blue, ink.blue, opacity), 255};
}

Colour tint_colour(Tint tint) {
    static const Colour colours[TINT_COUNT] = {[TINT_BODY] = {120, 180, 220, 255},
                                               [TINT_START] = {255, 140, 0, 255},
                                               [TINT_GOAL] = {225, 20, 20, 255},
                                               [TINT_PVA] = {240, 235, 210, 255},
                                               [TINT_SECOND] = {255, 210, 70, 255}};
    assert(tint < TINT_COUNT);
    return colours[tint];
}

static void receive(png_structp png, png_bytep bytes, size_t size) {
    buffer_add(png_get_io_ptr(png), bytes, size);
}

/* libpng writes a valid image to a buffer here, so it can fail only by running out of memory. */
static void give_up(png_structp png, png_const_charp message) {
    (void)png, (void)message;
    os_out_of_memory();
}

/* zlib's levels: for a thumbnail in a ZIP file, for one on its own, and for a page. */
enum {
    STORED = 0,
    FASTEST = 1,
    COMPACT = 6
};

static void write_png(const Image *image, int pixels_per_metre, int level, Buffer *out) {
    enum {
        BITS_PER_CHANNEL = 8
    };
    assert(image->width > 0 && image->height > 0);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    if (!png)
        os_out_of_memory();
    png_infop info = png_create_info_struct(png);
    if (!info)
        os_out_of_memory();
    png_set_write_fn(png, out, receive, NULL);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, BITS_PER_CHANNEL,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    if (pixels_per_metre)
        png_set_pHYs(png, info, (png_uint_32)pixels_per_metre, (png_uint_32)pixels_per_metre,
                     PNG_RESOLUTION_METER);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, level);
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, (png_const_bytep)(image->pixels + (size_t)y * (size_t)image->width));
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
}

void image_write_png(const Image *image, int pixels_per_metre, Buffer *out) {
    write_png(image, pixels_per_metre, pixels_per_metre ? COMPACT : FASTEST, out);
}

void image_write_thumbnail(PlacedMeshes scene, bool is_for_zip, Buffer *out) {
    enum {
        SIZE = 256,
        FEW_TRIANGLES = 40000
    };
    int triangles = 0;
    for (int i = 0; i < scene.count; i++)
        triangles += scene.at[i].mesh->triangles.count;
    /* Supersampling smooths the long edges of a coarse mesh. A fine mesh looks smooth without it. */
    const int samples_across = triangles < FEW_TRIANGLES ? 2 : 1;
    const Image image = image_of_scene(scene, SIZE, samples_across);
    write_png(&image, 0, is_for_zip ? STORED : FASTEST, out);
    free(image.pixels);
}
