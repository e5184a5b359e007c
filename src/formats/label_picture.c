#include "formats/label_picture.h"

#include "design/label.h"
#include "drawing/raster.h"

enum {
    PAGE_SIDE = 280000, /* a millimetre for each of its pixels */
    PIXELS_PER_METRE = 1000,
    MARGIN = 6000,
};

/* The triangles that lie on the bed. */
static Outline lowest_face(const Mesh *mesh) {
    Outline face = {0};
    for (const Triangle *triangle = mesh->triangles.at; triangle < mesh->triangles.at + mesh->triangles.count;
         triangle++) {
        const Point3 a = mesh->vertices.at[triangle->v[0]], b = mesh->vertices.at[triangle->v[1]];
        const Point3 c = mesh->vertices.at[triangle->v[2]];
        if (a.z == 0 && b.z == 0 && c.z == 0)
            outline_add_loop(&face, (Point2[]){{a.x, a.y}, {b.x, b.y}, {c.x, c.y}}, 3);
    }
    return face;
}

static void fill_turned_over(const Pen *pen, const Outline *from_above, bool lengthwise, Colour colour) {
    Outline as_read = outline_turned_over(from_above, lengthwise);
    pen_fill(pen, &as_read, colour);
    outline_free(&as_read);
}

/* Neither the face nor the letters have as much red as the paper. */
static void clear_paper(const Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        if (image->pixels[i].red > (UINT8_MAX + tint_colour(TINT_BODY).red) / 2)
            image->pixels[i].alpha = 0;
    }
}

void label_picture_write(const Part *part, Buffer *out) {
    const double side = 1000 * MAX(part->size_mm.x, part->size_mm.y);
    Pages pages = {0};
    PUSH(pages, (Page){PAGE_SIDE, PAGE_SIDE});
    const Pen pen = {pages.at, {PAGE_SIDE / 2, PAGE_SIDE / 2}, (PAGE_SIDE - 2 * MARGIN) / side};
    Outline face = lowest_face(&part->mesh), letters = {0};
    outline_add(&letters, &part->engraving.letters);
    outline_move(&letters, (Point2){part->origin.x, part->origin.y});
    fill_turned_over(&pen, &face, part->engraving.is_lengthwise, tint_colour(TINT_BODY));
    fill_turned_over(&pen, &letters, part->engraving.is_lengthwise, INK);
    const Image image = raster_of_page(pages.at, PIXELS_PER_METRE);
    clear_paper(&image);
    image_write_png(&image, 0, out);
    free(image.pixels);
    outline_free(&letters);
    outline_free(&face);
    pages_free(&pages);
}
