/* Marching squares. The levels are blurred a little first, which smooths the steps of hard edges, and removes
 * noise and the hairlines between shapes that abut. */
#include "silhouette/trace.h"

#include <assert.h>

enum {
    EDGE = 128, /* the least level inside the shape */
    MOST_SPOTS = 2000000,
};

/* Levels, with rows from the bottom up, and a margin of zeros that no blur crosses. */
typedef struct {
    int width, height, margin;
    uint8_t *levels;
} Field;

static Field field_of(const Image *image, Contrast contrast, int margin) {
    uint8_t scaled[UINT8_MAX + 1];
    for (int level = 0; level <= UINT8_MAX; level++)
        scaled[level] = (uint8_t)MIN(level * EDGE / contrast.threshold, UINT8_MAX);
    Field field = {image->width + 2 * margin, image->height + 2 * margin, margin};
    field.levels = NEW(uint8_t, field.width * field.height);
    for (int y = 0; y < image->height; y++) {
        const Colour *from = image->pixels + (size_t)(image->height - 1 - y) * (size_t)image->width;
        uint8_t *to = field.levels + (size_t)(y + margin) * (size_t)field.width + margin;
        for (int x = 0; x < image->width; x++)
            to[x] = scaled[contrast_level(contrast, from[x])];
    }
    return field;
}

/* Whether its edges jump from one pixel to the next, with no level between. */
static bool has_hard_edges(const Field *field) {
    const int least_soft_one_in = 5;
    int edges = 0, soft = 0;
    for (int i = 1; i < field->width * field->height; i++) {
        const int before = field->levels[i - 1], level = field->levels[i];
        if ((before >= EDGE) != (level >= EDGE)) {
            edges++;
            soft += abs(level - before) < UINT8_MAX * 7 / 8;
        }
    }
    return soft < edges / least_soft_one_in;
}

/* Each level becomes the mean of the square round it, from sums that slide along columns and rows. */
static void blur(Field *field, int radius) {
    const int side = 2 * radius + 1, width = field->width;
    uint8_t *blurred = NEW(uint8_t, width * field->height);
    int *columns = NEW(int, width);
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < width; x++)
            columns[x] +=
                field->levels[y * width + x] - (y >= side ? field->levels[(y - side) * width + x] : 0);
        for (int x = 0, sum = 0; x < width && y >= radius; x++) {
            sum += columns[x] - (x >= side ? columns[x - side] : 0);
            if (x >= radius && sum)
                blurred[(y - radius) * width + x - radius] = (uint8_t)(sum / (side * side));
        }
    }
    free(columns);
    free(field->levels);
    field->levels = blurred;
}

/* Walks round with the shape on its left, from the left side of the pixel `first`. It is always at one side
 * of a pixel that is inside, and marks the left sides as it passes them. */
static void follow_edge(const Field *field, int first, bool *is_passed, Spots *spots) {
    enum {
        LEFT = 2,
        SIDES = 4
    };
    static const Point2 ways[SIDES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const int steps[SIDES] = {1, field->width, -1, -field->width};
    const uint8_t *levels = field->levels;
    int pixel = first, side = LEFT;
    do {
        is_passed[pixel] |= side == LEFT;
        const double reach = (levels[pixel] - (EDGE - 0.5)) / (levels[pixel] - levels[pixel + steps[side]]);
        const Point2 at = {pixel % field->width - field->margin, pixel / field->width - field->margin};
        PUSH(*spots, (Spot){at.x + 0.5 + ways[side].x * reach, at.y + 0.5 + ways[side].y * reach});
        const int ahead = pixel + steps[(side + 1) % SIDES];
        if (levels[ahead + steps[side]] >= EDGE) {
            pixel = ahead + steps[side];
            side = (side + SIDES - 1) % SIDES;
        } else if (levels[ahead] >= EDGE) {
            pixel = ahead;
        } else {
            side = (side + 1) % SIDES;
        }
    } while ((pixel != first || side != LEFT) && spots->count <= MOST_SPOTS);
}

/* Passes over contours of less than `least_area`. False if the rest are too long. */
static bool follow_edges(const Field *field, double least_area, Contours *contours) {
    bool *is_passed = NEW(bool, field->width * field->height);
    int total = 0;
    for (int i = 1; i < field->width * field->height && total <= MOST_SPOTS; i++) {
        if (field->levels[i] < EDGE || field->levels[i - 1] >= EDGE || is_passed[i])
            continue;
        Spots spots = {0};
        follow_edge(field, i, is_passed, &spots);
        const Contour contour = contour_of(spots);
        if (fabs(contour.area) < least_area && spots.count <= MOST_SPOTS) {
            free(spots.at);
            continue;
        }
        PUSH(*contours, contour);
        total += spots.count;
    }
    free(is_passed);
    return total <= MOST_SPOTS;
}

bool trace(const Image *image, Contrast contrast, Tracing *tracing, Error *error) {
    assert(contrast.threshold > 0);
    const int least_side_to_blur = 200, side_per_radius = 2000, widest_radius = 3;
    const int side = MAX(image->width, image->height);
    const int radius = side < least_side_to_blur ? 0 : MIN(1 + side / side_per_radius, widest_radius);
    Field field = field_of(image, contrast, radius + 1);

    const double soft_wobble = 0.2, blurred_step = 0.5, step = 0.8;
    const double wobble = !has_hard_edges(&field) ? soft_wobble : radius ? blurred_step : step;
    *tracing = (Tracing){.blur = {wobble, radius + 1.5}};
    if (radius)
        blur(&field, radius);
    const bool is_whole = follow_edges(&field, 4.0 * radius * radius, &tracing->contours);
    free(field.levels);
    if (!is_whole)
        return refuse(error, TOO_DETAILED);
    if (!tracing->contours.count)
        return refuse(error, "it has only specks or thin lines; use a picture of a filled shape");
    return true;
}
