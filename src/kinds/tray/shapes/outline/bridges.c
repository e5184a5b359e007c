/* Bridges run along the lattice, so they are as wide as a channel and its walls whatever the ball and the
 * size. They are found by Prim's algorithm: the joined cells begin as the largest group, and the group that
 * is cheapest to reach joins them next.
 *
 *     o-o-o       o-o
 *     | | |       | |         a bridge of three links, between two letters
 *     o-o-o = = = o-o
 */
#include "kinds/tray/shapes/outline/net.h"

enum {
    COST_PER_LINK = 2,
    COST_OF_BEND = 3,
    /* A group that is not the main one of its piece lies behind a part that is too thin for the ball. That
     * part is widened only if it is short, and leads somewhere. */
    MOST_COST_OF_NECK = 7,
    LEAST_CELLS_BEHIND_NECK = 3
};

/* A cell at the rim of a group that has not been joined yet, and its cheapest bridge so far. */
typedef struct {
    int site, group;
    int cost;
    Point2 to;
} Bridgehead;

typedef LIST(Bridgehead) Bridgeheads;

static int cost_between(Point2 a, Point2 b) {
    const int across = abs(a.x - b.x);
    const int along = abs(a.y - b.y);
    return COST_PER_LINK * (across + along) + (across && along ? COST_OF_BEND : 0);
}

static Bridgeheads all_bridgeheads(const Net *net, const Groups *groups) {
    Bridgeheads heads = {0};
    for (int site = 0; site < net->columns * net->rows; site++) {
        if (net_sides_at_rim(net, site) == 0)
            continue;
        const Group group = groups->list.at[groups->of_site[site]];
        if (group.is_main || group.cells >= LEAST_CELLS_BEHIND_NECK)
            PUSH(heads, (Bridgehead){site, groups->of_site[site], .cost = INT32_MAX});
    }
    return heads;
}

/* Takes the group's cells out of those that wait, and offers the rest a bridge to each. */
static void join_group(const Net *net, int group, Bridgeheads *waiting) {
    Polyline joined = {0};
    int kept = 0;
    for (int i = 0; i < waiting->count; i++) {
        if (waiting->at[i].group == group)
            PUSH(joined, net_place(net, waiting->at[i].site));
        else
            waiting->at[kept++] = waiting->at[i];
    }
    waiting->count = kept;
    for (int i = 0; i < waiting->count; i++) {
        Bridgehead *head = &waiting->at[i];
        const Point2 from = net_place(net, head->site);
        for (int j = 0; j < joined.count; j++) {
            if (cost_between(from, joined.at[j]) < head->cost) {
                head->cost = cost_between(from, joined.at[j]);
                head->to = joined.at[j];
            }
        }
    }
    free(joined.at);
}

/* NULL if no more groups are to be joined. */
static const Bridgehead *cheapest(const Bridgeheads *waiting, const Groups *groups) {
    const Bridgehead *best = NULL;
    for (int i = 0; i < waiting->count; i++) {
        const Bridgehead *head = &waiting->at[i];
        const bool is_wanted = groups->list.at[head->group].is_main || head->cost <= MOST_COST_OF_NECK;
        if (is_wanted && (!best || head->cost < best->cost))
            best = head;
    }
    return best;
}

static void add_run(Bridges *bridges, Point2 a, Point2 b) {
    if (a.x != b.x || a.y != b.y)
        PUSH(*bridges, (Segment){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}});
}

static void lay_run(Net *net, Segment run) {
    for (int row = run.from.y; row <= run.to.y; row++) {
        for (int column = run.from.x; column <= run.to.x; column++) {
            Site *site = &net->sites[row * net->columns + column];
            site->has_cell = true;
            site->east |= column < run.to.x;
            site->north |= row < run.to.y;
        }
    }
}

Bridges net_join(Net *net) {
    Bridges bridges = {0};
    Groups groups = net_groups(net);
    Bridgeheads waiting = all_bridgeheads(net, &groups);
    bool *is_joined = NEW(bool, groups.list.count + 1);
    for (int group = groups_largest(&groups); group != NO_GROUP;) {
        is_joined[group] = true;
        join_group(net, group, &waiting);
        const Bridgehead *next = cheapest(&waiting, &groups);
        group = next ? next->group : NO_GROUP;
        if (next) {
            const Point2 from = net_place(net, next->site);
            const Point2 bend = {next->to.x, from.y};
            add_run(&bridges, from, bend);
            add_run(&bridges, bend, next->to);
        }
    }
    for (int site = 0; site < net->columns * net->rows; site++) {
        if (net->sites[site].has_cell && !is_joined[groups.of_site[site]])
            net_remove(net, site);
    }
    for (int i = 0; i < bridges.count; i++)
        lay_run(net, bridges.at[i]);
    free(is_joined);
    free(waiting.at);
    groups_free(&groups);
    return bridges;
}
