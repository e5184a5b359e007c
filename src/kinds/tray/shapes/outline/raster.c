/* A scan conversion in two passes. The first fills each piece by the even-odd rule. The second clears the
 * points near each side: they form a capsule, which meets each row in one span. Lengths are in steps. */
#include "kinds/tray/shapes/outline/raster.h"

typedef struct {
    double x, y;
} Spot;

/* Empty while `low` is above `high`. */
typedef struct {
    double low, high;
} Span;

static Spot spot_of(const Raster *raster, Point2 point) {
    const int middle_column = raster->columns / 2;
    const int middle_row = raster->rows / 2;
    return (Spot){point.x / raster->step + middle_column, point.y / raster->step + middle_row};
}

static bool crosses(Spot a, Spot b, int row) {
    return (a.y > row) != (b.y > row);
}

static double crossing(Spot a, Spot b, int row) {
    return a.x + (row - a.y) * (b.x - a.x) / (b.y - a.y);
}

/* ---- Filling ---- */

/* Each crossing flips the bits of its piece's number, plus one, in all the points to its right. The two
 * crossings round another piece cancel, so what is left names the piece that a point lies in. */
static void mark_crossings(Raster *raster, Segment side, int piece) {
    const Spot a = spot_of(raster, side.from);
    const Spot b = spot_of(raster, side.to);
    const int last = MIN((int)floor(fmax(a.y, b.y)), raster->rows - 1);
    for (int row = MAX((int)ceil(fmin(a.y, b.y)), 0); row <= last; row++) {
        const int column = crosses(a, b, row) ? MAX((int)ceil(crossing(a, b, row)), 0) : raster->columns;
        if (column < raster->columns)
            raster->pieces[row * raster->columns + column] ^= (int16_t)(piece + 1);
    }
}

static void fill_between_crossings(Raster *raster, int piece_count) {
    for (int row = 0; row < raster->rows; row++) {
        int inside = 0;
        for (int i = row * raster->columns; i < (row + 1) * raster->columns; i++) {
            inside ^= raster->pieces[i];
            raster->pieces[i] = (int16_t)(inside <= piece_count ? inside - 1 : NO_PIECE);
        }
    }
}

/* ---- Clearing ---- */

static void include(Span *span, double x) {
    *span = (Span){fmin(span->low, x), fmax(span->high, x)};
}

static void include_disc(Span *span, Spot centre, double radius, int row) {
    const double squared = radius * radius - (row - centre.y) * (row - centre.y);
    if (squared > 0) {
        include(span, centre.x - sqrt(squared));
        include(span, centre.x + sqrt(squared));
    }
}

/* The side of a capsule that lies `offset` to the left of the way from a to b. */
static void include_flank(Span *span, Spot a, Spot b, double offset, int row) {
    const Spot along = {b.x - a.x, b.y - a.y};
    const double length = sqrt(along.x * along.x + along.y * along.y);
    if (length == 0)
        return;
    const Spot aside = {-along.y * (offset / length), along.x * (offset / length)};
    const Spot from = {a.x + aside.x, a.y + aside.y};
    const Spot to = {b.x + aside.x, b.y + aside.y};
    if (crosses(from, to, row))
        include(span, crossing(from, to, row));
}

static void clear_capsule(Raster *raster, Segment side, double radius) {
    const Spot a = spot_of(raster, side.from);
    const Spot b = spot_of(raster, side.to);
    const int last = MIN((int)floor(fmax(a.y, b.y) + radius), raster->rows - 1);
    for (int row = MAX((int)ceil(fmin(a.y, b.y) - radius), 0); row <= last; row++) {
        Span span = {raster->columns, -1};
        include_disc(&span, a, radius, row);
        include_disc(&span, b, radius, row);
        include_flank(&span, a, b, radius, row);
        include_flank(&span, a, b, -radius, row);
        for (int column = MAX((int)ceil(span.low), 0); column <= span.high && column < raster->columns;
             column++)
            raster->pieces[row * raster->columns + column] = NO_PIECE;
    }
}

Raster raster_of(const TrayFigure *figure, double step, double clearance) {
    Raster raster = {2 * (int)(figure->width / step / 2) + 1, 2 * (int)(figure->depth / step / 2) + 1, step};
    raster.pieces = NEW(int16_t, raster.columns * raster.rows);
    Tiles all_sides = {0};
    for (int piece = 0; piece < figure->pieces.count; piece++) {
        const Tiles sides = outline_sides(&figure->pieces.at[piece].loops);
        for (int i = 0; i < sides.count; i++) {
            mark_crossings(&raster, sides.at[i], piece);
            PUSH(all_sides, sides.at[i]);
        }
        free(sides.at);
    }
    fill_between_crossings(&raster, figure->pieces.count);
    for (int i = 0; i < all_sides.count; i++)
        clear_capsule(&raster, all_sides.at[i], clearance / step);
    free(all_sides.at);
    return raster;
}

int raster_piece(const Raster *raster, int column, int row) {
    if (column < 0 || row < 0 || column >= raster->columns || row >= raster->rows)
        return NO_PIECE;
    return raster->pieces[row * raster->columns + column];
}

Point2 raster_place(const Raster *raster, Point2 point) {
    const Point2 from_middle = {point.x - raster->columns / 2, point.y - raster->rows / 2};
    return (Point2){(int)floor(from_middle.x * raster->step), (int)floor(from_middle.y * raster->step)};
}
