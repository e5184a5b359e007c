/* A page as a PNG picture. */
#include "drawing/raster.h"
#include "formats/paper.h"

/* Ten pixels to a millimetre, or fewer for a huge page. The file states which, so it still prints to scale.
 */
static int pixels_per_metre(const Page *page) {
    enum {
        USUAL = 10000,
        MOST_PIXELS = 24000000,
        LONGEST_SIDE = 30000,
        MICRONS_PER_METRE = 1000000
    };
    const double by_area = sqrt(MOST_PIXELS / ((double)page->width * page->height));
    const double by_side = (double)LONGEST_SIDE / MAX(page->width, page->height);
    return (int)MIN(USUAL, MIN(by_area, by_side) * MICRONS_PER_METRE);
}

static bool write_png(const Plate *plate, Buffer *out, Error *error) {
    (void)error;
    Pages pages = paper_single_page(plate->designs);
    const int resolution = pixels_per_metre(&pages.at[0]);
    const Image image = raster_of_page(&pages.at[0], resolution);
    image_write_png(&image, resolution, out);
    free(image.pixels);
    pages_free(&pages);
    return true;
}

const Format PNG_FORMAT = {
    .extension = ".png",
    .features = IS_TOY,
    .help = "the drawing as a picture",
    .write = write_png,
};
