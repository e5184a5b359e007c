/* A picture that is opaque all over lies on the colour of its border, be that light or dark. So does one on a
 * card that is light, or that bears a drawing in colour. Any other lies on white paper, and what is painted
 * white in it is a hole, unless hardly anything else is there. The threshold is then half way to the faintest
 * ink, so that all colours count as shape. */
#include "silhouette/contrast.h"

enum {
    LEVELS = UINT8_MAX + 1,

    SAME_COLOUR = 48,  /* within noise */
    MOST_NOISE = 64,   /* as in the grey squares that stand for transparency in a screenshot */
    OTHER_COLOUR = 96, /* clearly different */
    LIGHT = 192,       /* a brightness like that of paper */
};

static const Colour WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

static int brightness(Colour colour) {
    return (3 * colour.red + 6 * colour.green + colour.blue) / 10;
}

/* ---- What is opaque ---- */

typedef struct {
    int left, top, right, bottom; /* the last two are inside it */
    int count, coloured;          /* pixels, and those that are not white */
    int rim, coloured_rim;        /* the same for those at which a row enters it */
} Opaque;

static Opaque measure_opaque(const Image *image) {
    int most = 0;
    for (int i = 0; i < image->width * image->height && most < UINT8_MAX; i++)
        most = MAX(most, image->pixels[i].alpha);
    Opaque opaque = {.left = image->width, .top = image->height};
    for (int y = 0; y < image->height; y++) {
        const Colour *row = image->pixels + (size_t)y * (size_t)image->width;
        for (int x = 0; x < image->width; x++) {
            if (row[x].alpha <= most / 2)
                continue;
            const bool is_coloured = colour_difference(row[x], WHITE) >= FAINTEST_INK;
            opaque.count++;
            opaque.coloured += is_coloured;
            opaque.right = MAX(opaque.right, x);
            if (x > 0 && row[x - 1].alpha > most / 2)
                continue;
            opaque.rim++;
            opaque.coloured_rim += is_coloured;
            opaque.left = MIN(opaque.left, x);
            opaque.top = MIN(opaque.top, y);
            opaque.bottom = y;
        }
    }
    return opaque;
}

static bool is_rectangle(const Opaque *opaque) {
    const double least_share = 0.99;
    return opaque->count >=
           least_share * (opaque->right - opaque->left + 1) * (opaque->bottom - opaque->top + 1);
}

static bool fills_page(const Opaque *opaque, Bounds page) {
    const double least_share = 0.97;
    return opaque->right - opaque->left + 1 >= least_share * (page.high.x - page.low.x) &&
           opaque->bottom - opaque->top + 1 >= least_share * (page.high.y - page.low.y);
}

/* White with a few marks, like a cat's eyes, or white within a drawn line. */
static bool is_white_shape(const Opaque *opaque) {
    const double most_in_marks = 0.04, most_in_line = 0.25;
    const bool has_line = opaque->coloured_rim > opaque->rim / 2;
    return opaque->coloured < opaque->count * (has_line ? most_in_line : most_in_marks);
}

/* ---- The border ---- */

typedef struct {
    Colour ground;
    double other_share; /* of its pixels, which clearly differ from the ground */
    int noise;          /* the level that the rest keep below */
} Border;

static int compare_brightness(const void *left, const void *right) {
    const Colour *a = left, *b = right;
    if (brightness(*a) != brightness(*b))
        return brightness(*a) - brightness(*b);
    return a->red != b->red       ? a->red - b->red
           : a->green != b->green ? a->green - b->green
                                  : a->blue - b->blue;
}

static Colour mean_of_like(const Colour *colours, int count, Colour sample) {
    int red = 0, green = 0, blue = 0, like = 0;
    for (int i = 0; i < count; i++) {
        if (colour_difference(colours[i], sample) > SAME_COLOUR)
            continue;
        red += colours[i].red;
        green += colours[i].green;
        blue += colours[i].blue;
        like++;
    }
    like = MAX(like, 1);
    return (Colour){(uint8_t)(red / like), (uint8_t)(green / like), (uint8_t)(blue / like), UINT8_MAX};
}

/* The pixels that lie `inset` within the opaque rectangle. Bold art that is cropped tightly can take most of
 * them, so paper wins if it has a fifth. */
static Border border_at(const Image *image, const Opaque *opaque, int inset) {
    inset = MIN(inset, MIN(opaque->right - opaque->left, opaque->bottom - opaque->top) / 2);
    const int left = opaque->left + inset, right = opaque->right - inset;
    const int top = opaque->top + inset, bottom = opaque->bottom - inset;
    Colour *ring = NEW(Colour, 2 * (image->width + image->height));
    int count = 0;
    for (int x = left; x <= right; x++) {
        ring[count++] = image->pixels[top * image->width + x];
        ring[count++] = image->pixels[bottom * image->width + x];
    }
    for (int y = top; y <= bottom; y++) {
        ring[count++] = image->pixels[y * image->width + left];
        ring[count++] = image->pixels[y * image->width + right];
    }
    qsort(ring, (size_t)count, sizeof *ring, compare_brightness);
    const Colour usual = ring[count / 2], lighter = ring[count * 4 / 5];
    const bool has_paper = brightness(lighter) > LIGHT && colour_difference(usual, lighter) > OTHER_COLOUR;
    Border border = {.ground = mean_of_like(ring, count, has_paper ? lighter : usual)};

    int at_level[LEVELS] = {0};
    for (int i = 0; i < count; i++)
        at_level[colour_difference(ring[i], border.ground)]++;
    for (int level = 0; level < LEVELS; level++) {
        if (level > OTHER_COLOUR)
            border.other_share += (double)at_level[level] / count;
        else if (level <= MOST_NOISE && at_level[level] > count / 50)
            border.noise = level;
    }
    free(ring);
    return border;
}

/* The outermost pixels may be blended with what lies round them, and a dark frame may have paper inside it.
 */
static Border border_of(const Image *image, const Opaque *opaque) {
    const int widest_frame_percent = 6, least_side_to_inset = 32;
    const double most_strays = 0.05;
    const int side = MIN(opaque->right - opaque->left, opaque->bottom - opaque->top);
    const Border outer = border_at(image, opaque, side >= least_side_to_inset);
    if (brightness(outer.ground) > LIGHT || outer.other_share > most_strays)
        return outer;
    for (int percent = 1; percent <= widest_frame_percent; percent++) {
        const Border inner = border_at(image, opaque, 1 + side * percent / 100);
        if (brightness(inner.ground) > LIGHT && inner.other_share < most_strays &&
            colour_difference(inner.ground, outer.ground) > OTHER_COLOUR)
            return inner;
    }
    return outer;
}

/* ---- The threshold ---- */

/* Counts only pixels that are like those round them, since edges are blends of two colours. Returns the
 * highest level of all. */
static int count_levels(const Image *image, Contrast contrast, int noise, int *at_level) {
    const int reach = 2, most_change = 8 + noise / 2, width = image->width;
    uint8_t *levels = NEW(uint8_t, width * image->height);
    int highest = 0;
    for (int i = 0; i < width * image->height; i++) {
        levels[i] = (uint8_t)contrast_level(contrast, image->pixels[i]);
        highest = MAX(highest, levels[i]);
    }
    for (int y = reach; y < image->height - reach; y++) {
        for (int i = y * width + reach; i < (y + 1) * width - reach; i++) {
            const int across = MAX(abs(levels[i] - levels[i - reach]), abs(levels[i] - levels[i + reach]));
            const int down =
                MAX(abs(levels[i] - levels[i - reach * width]), abs(levels[i] - levels[i + reach * width]));
            at_level[levels[i]] += MAX(across, down) < most_change;
        }
    }
    free(levels);
    return highest;
}

/* The pixels whose level is near this one. */
static int density_at(const int *at_level, int level) {
    const int reach = 4;
    int sum = 0;
    for (int i = MAX(level - reach, 0); i <= MIN(level + reach, LEVELS - 1); i++)
        sum += at_level[i];
    return sum;
}

/* The ground's noise dies away as the level rises, and soft edges are spread thinly over all levels. Ink is
 * where pixels gather again. Returns 0 if they never do. */
static int find_threshold(const Image *image, Contrast contrast, int noise) {
    const int least_rise = 3, most_ink_per_peak = 100;
    int at_level[LEVELS] = {0};
    const int highest = count_levels(image, contrast, noise, at_level);
    const int lowest = MAX(FAINTEST_INK, noise + FAINTEST_INK / 2);
    int valley = lowest - FAINTEST_INK / 4, above_valley = 0;
    for (int level = valley; level < LEVELS; level++)
        above_valley += at_level[level];
    for (int level = valley; level < LEVELS; level++) {
        if (density_at(at_level, level) < density_at(at_level, valley))
            valley = level;
        const int density = density_at(at_level, level);
        if (density <= least_rise * density_at(at_level, valley) ||
            density <= above_valley / most_ink_per_peak)
            continue;
        int peak = level;
        while (peak + 1 < LEVELS && density_at(at_level, peak + 1) >= density_at(at_level, peak))
            peak++;
        int quiet = valley;
        while (quiet > lowest && density_at(at_level, quiet - 1) <= 2 * density_at(at_level, valley))
            quiet--;
        const int least = quiet > FAINTEST_INK ? (quiet + level) / 2 : quiet;
        return MAX((peak + 1) / 2, MIN(least, peak));
    }
    /* Thin lines have no plain pixels, and shading has no gap in its levels. */
    return highest >= lowest + FAINTEST_INK ? MAX(highest / 2, lowest) : 0;
}

static bool choose_by_opacity(const Image *image, Contrast *contrast, Error *error) {
    *contrast = (Contrast){.is_by_opacity = true};
    contrast->threshold = find_threshold(image, *contrast, 0);
    return contrast->threshold || refuse(error, "it is too faint to show a shape; make the shape opaque");
}

static void warn_if_touching(const Border *border, Warnings *warnings) {
    const double most_on_border = 0.1;
    if (border->other_share > most_on_border)
        warn(
            warnings,
            "the shape reaches the edge of the picture, and the %s part is taken for the background; if that "
            "is wrong, add a margin",
            brightness(border->ground) > LEVELS / 2 ? "light" : "dark");
}

/* White marks on a dark rectangle may be holes in a plate. Coloured ones would leave that plate blank. */
static bool bears_drawing(const Image *image, const Opaque *opaque, const Border *border) {
    const double least_share = 0.01, most_share = 0.6, most_strays = 0.05;
    const int white = opaque->count - opaque->coloured;
    int marks = 0;
    for (int i = 0; i < image->width * image->height; i++)
        marks += contrast_level((Contrast){.ground = border->ground}, image->pixels[i]) > OTHER_COLOUR;
    return border->other_share < most_strays && marks > 2 * white && marks > least_share * opaque->count &&
           marks < most_share * opaque->count;
}

bool contrast_choose(const Image *image, Bounds page, Contrast *contrast, Warnings *warnings, Error *error) {
    const Opaque opaque = measure_opaque(image);
    if (!opaque.count)
        return refuse(error, "it is blank: all of it is transparent");
    if (is_rectangle(&opaque)) {
        const Border border = border_of(image, &opaque);
        const bool is_page = fills_page(&opaque, page);
        *contrast = (Contrast){.ground = border.ground};
        if (is_page || brightness(border.ground) > LIGHT || bears_drawing(image, &opaque, &border))
            contrast->threshold = find_threshold(image, *contrast, border.noise);
        if (contrast->threshold) {
            warn_if_touching(&border, warnings);
            return true;
        }
        if (is_page && !opaque.coloured)
            return refuse(error, "it is blank: no shape stands out from its background");
    }
    if (is_white_shape(&opaque))
        return choose_by_opacity(image, contrast, error);

    const double least_white_share = 0.02;
    *contrast = (Contrast){.ground = WHITE};
    contrast->threshold = find_threshold(image, *contrast, 0);
    if (!contrast->threshold)
        return choose_by_opacity(image, contrast, error);
    if (opaque.count - opaque.coloured > least_white_share * opaque.count)
        warn(warnings, "what is white in it counts as background; to make that %s, colour it",
             is_rectangle(&opaque) ? "the toy, in place of the rectangle round it" : "part of the toy");
    return true;
}
