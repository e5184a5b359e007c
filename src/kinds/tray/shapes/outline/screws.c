/* Screws repel each other as charges do. Each goes to the place along the rim that is least crowded by those
 * before it, so they hold the ends of any shape first. A place is passed over if its boss would cut the maze
 * in two. Lengths are in steps of the raster. */
#include <string.h>

#include "kinds/tray/shapes/outline/net.h"

typedef struct {
    Point2 at;
    double crowding; /* the sum of the inverse squares of the distances to the screws */
    bool is_tried;
} Candidate;

typedef LIST(Candidate) Candidates;

static int squared_distance(Point2 a, Point2 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static bool is_outermost(const Raster *raster, int x, int y) {
    return raster_piece(raster, x, y) != NO_PIECE &&
           (raster_piece(raster, x - 1, y) == NO_PIECE || raster_piece(raster, x + 1, y) == NO_PIECE ||
            raster_piece(raster, x, y - 1) == NO_PIECE || raster_piece(raster, x, y + 1) == NO_PIECE);
}

/* The first screw is to be far from the middle. */
static Candidates candidates_in(const Raster *raster) {
    const Point2 middle = {raster->columns / 2, raster->rows / 2};
    Candidates candidates = {0};
    for (int y = 0; y < raster->rows; y++) {
        for (int x = 0; x < raster->columns; x++) {
            if (is_outermost(raster, x, y))
                PUSH(candidates, (Candidate){{x, y}, -squared_distance((Point2){x, y}, middle)});
        }
    }
    return candidates;
}

/* NULL if none is left. */
static Candidate *least_crowded(const Candidates *candidates) {
    Candidate *best = NULL;
    for (int i = 0; i < candidates->count; i++) {
        if (!candidates->at[i].is_tried && (!best || candidates->at[i].crowding < best->crowding))
            best = &candidates->at[i];
    }
    return best;
}

/* Whether the screw is within reach of the level or upright line from `low` to `high`. */
static bool meets(Point2 screw, double reach, Point2 low, Point2 high) {
    const Point2 nearest = {CLAMP(screw.x, low.x, high.x), CLAMP(screw.y, low.y, high.y)};
    return squared_distance(screw, nearest) < reach * reach;
}

static void make_room(Net *net, Point2 screw, double reach) {
    for (int i = 0; i < net->columns * net->rows; i++) {
        const Point2 place = net_place(net, i);
        const Point2 at = {net->offset.x + STEPS_PER_CELL * place.x,
                           net->offset.y + STEPS_PER_CELL * place.y};
        if (meets(screw, reach, at, at))
            net_remove(net, i);
        if (meets(screw, reach, at, (Point2){at.x + STEPS_PER_CELL, at.y}))
            net->sites[i].east = false;
        if (meets(screw, reach, at, (Point2){at.x, at.y + STEPS_PER_CELL}))
            net->sites[i].north = false;
    }
}

/* Removes all groups but the largest. False if that has lost more than the few cells of a tip. */
static bool keep_largest_group(Net *net) {
    enum {
        MOST_CUT_OFF = 3
    };
    Groups groups = net_groups(net);
    const int largest = groups_largest(&groups);
    int cut_off = 0;
    for (int site = 0; site < net->columns * net->rows; site++) {
        if (net->sites[site].has_cell && groups.of_site[site] != largest) {
            net_remove(net, site);
            cut_off++;
        }
    }
    const bool is_whole = groups.list.count > 0 && cut_off <= MOST_CUT_OFF;
    groups_free(&groups);
    return is_whole;
}

/* Changes the net only if it stays whole. */
static bool try_screw(Net *net, Point2 screw, double reach) {
    Net trial = net_copy(net);
    make_room(&trial, screw, reach);
    const bool is_whole = keep_largest_group(&trial);
    if (is_whole)
        memcpy(net->sites, trial.sites, (size_t)net->columns * (size_t)net->rows * sizeof(Site));
    free(trial.sites);
    return is_whole;
}

static void keep_away_from(const Candidates *candidates, Point2 screw, bool is_first) {
    for (int i = 0; i < candidates->count; i++) {
        Candidate *other = &candidates->at[i];
        if (!other->is_tried)
            other->crowding = (is_first ? 0 : other->crowding) + 1.0 / squared_distance(other->at, screw);
    }
}

bool net_place_screws(Net *net, const TrayFigure *figure, TrayPlan *plan) {
    if (plan->screw_count == 0)
        return true;
    const Raster raster = raster_of(figure, (double)plan->pitch / STEPS_PER_CELL, plan->screw->inset);
    const double reach = (plan->screw->boss + plan->channel / 2.0) / raster.step;
    const Candidates candidates = candidates_in(&raster);
    int placed = 0;
    for (Candidate *next = least_crowded(&candidates); next && placed < plan->screw_count;
         next = least_crowded(&candidates)) {
        next->is_tried = true;
        if (try_screw(net, next->at, reach)) {
            keep_away_from(&candidates, next->at, placed == 0);
            plan->screws[placed++] = raster_place(&raster, next->at);
        }
    }
    free(candidates.at);
    free(raster.pieces);
    return placed == plan->screw_count;
}
