/* Each segment is a rectangle. A wedge fills the gap on the outside of each turn, and each end has its cap.
 */
#include "silhouette/svg/stroke.h"

#include "base/number.h"

enum {
    CHORDS_IN_HALF_TURN = 48
};

/* A `way` is as long as half the stroke is wide. This goes `ahead` of them from a spot, and `left` aside. */
static Spot beside(Spot spot, Spot way, double ahead, double left) {
    return (Spot){spot.x + way.x * ahead - way.y * left, spot.y + way.y * ahead + way.x * left};
}

static void add_band(Coverage *coverage, Spot from, Spot to, Spot way) {
    const Spot corners[] = {beside(from, way, 0, -1), beside(to, way, 0, -1), beside(to, way, 0, 1),
                            beside(from, way, 0, 1)};
    coverage_add_polygon(coverage, corners, COUNT_OF(corners));
}

/* A sector that starts on the right of `way`, and turns left. */
static void add_sector(Coverage *coverage, Spot centre, Spot way, double angle) {
    const int chords = angle < PI ? 1 + (int)(angle / PI * (CHORDS_IN_HALF_TURN - 1)) : CHORDS_IN_HALF_TURN;
    Spot spots[CHORDS_IN_HALF_TURN + 2] = {centre};
    for (int i = 0; i <= chords; i++)
        spots[i + 1] = beside(centre, way, sin(angle * i / chords), -cos(angle * i / chords));
    coverage_add_polygon(coverage, spots, chords + 2);
}

static Spot reversed(Spot way) {
    return (Spot){-way.x, -way.y};
}

static void add_join(Coverage *coverage, Spot at, Spot in, Spot out, Nib nib) {
    const double turn = atan2(in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y), angle = fabs(turn);
    /* A right turn is a left one to someone who comes the other way. */
    const Spot first = turn < 0 ? reversed(out) : in, second = turn < 0 ? reversed(in) : out;
    if (nib.join == JOIN_ROUND) {
        add_sector(coverage, at, first, angle);
        return;
    }
    const bool is_pointed = nib.join == JOIN_MITER && cos(angle / 2) * nib.miter_limit >= 1;
    const Spot corners[] = {at, beside(at, first, 0, -1),
                            beside(at, first, is_pointed ? tan(angle / 2) : 0, -1),
                            beside(at, second, 0, -1)};
    coverage_add_polygon(coverage, corners, COUNT_OF(corners));
}

static void add_cap(Coverage *coverage, Spot at, Spot outward, Nib nib) {
    if (nib.cap == CAP_ROUND)
        add_sector(coverage, at, outward, PI);
    if (nib.cap == CAP_SQUARE)
        add_band(coverage, at, beside(at, outward, 1, 0), outward);
}

void stroke_line(Coverage *coverage, const Spots *line, bool is_closed, Nib nib) {
    const double least_length = nib.width * 1e-6;
    Spot from = line->at[0], first_way = {nib.width / 2, 0}, way = first_way;
    bool has_started = false;
    for (int i = 1; i < line->count && *coverage->budget >= 0; i++) {
        const Spot to = line->at[i];
        const double length = spot_distance(from, to);
        if (length <= least_length)
            continue;
        const Spot next_way = {(to.x - from.x) * nib.width / 2 / length,
                               (to.y - from.y) * nib.width / 2 / length};
        if (has_started)
            add_join(coverage, from, way, next_way, nib);
        else
            first_way = next_way;
        add_band(coverage, from, to, next_way);
        has_started = true;
        way = next_way;
        from = to;
    }
    if (is_closed && has_started) {
        add_join(coverage, from, way, first_way, nib);
    } else if (line->count > 1) {
        add_cap(coverage, line->at[0], reversed(first_way), nib);
        add_cap(coverage, from, way, nib);
    }
}
