#include "kinds/tray/shapes/outline/net.h"

#include <string.h>

Site net_site(const Net *net, int column, int row) {
    if (column < 0 || row < 0 || column >= net->columns || row >= net->rows)
        return (Site){.piece = NO_PIECE};
    return net->sites[row * net->columns + column];
}

Point2 net_place(const Net *net, int site) {
    return (Point2){site % net->columns, site / net->columns};
}

bool net_has_link(const Net *net, Point2 place, int heading) {
    const Site first = net_site(net, place.x - (heading == WEST), place.y - (heading == SOUTH));
    return heading == EAST || heading == WEST ? first.east : first.north;
}

int net_sides_at_rim(const Net *net, int site) {
    int sides = 0;
    for (int heading = EAST; net->sites[site].has_cell && heading <= SOUTH; heading++)
        sides += !net_has_link(net, net_place(net, site), heading);
    return sides;
}

bool net_has_free_post(const Net *net, int column, int row) {
    const Site site = net_site(net, column, row);
    return site.east && site.north && net_site(net, column + 1, row).north &&
           net_site(net, column, row + 1).east;
}

bool net_enters_piece(const Net *net, int piece) {
    for (int site = 0; site < net->columns * net->rows; site++) {
        if (net->sites[site].piece == piece)
            return true;
    }
    return false;
}

void net_remove(Net *net, int site) {
    const Point2 place = net_place(net, site);
    net->sites[site] = (Site){.piece = NO_PIECE};
    if (place.x > 0)
        net->sites[site - 1].east = false;
    if (place.y > 0)
        net->sites[site - net->columns].north = false;
}

Net net_copy(const Net *net) {
    const size_t count = (size_t)net->columns * (size_t)net->rows;
    Net copy = *net;
    copy.sites = memcpy(NEW(Site, count), net->sites, count * sizeof(Site));
    return copy;
}

/* ---- Groups ---- */

/* Gives a group's number to all the sites that are linked to its first, and counts them. */
static int flood(const Net *net, int first, int group, int *of_site) {
    const int steps[] = {[EAST] = 1, [WEST] = -1, [NORTH] = net->columns, [SOUTH] = -net->columns};
    IntList reached = {0};
    PUSH(reached, first);
    of_site[first] = group;
    for (int i = 0; i < reached.count; i++) {
        const int site = reached.at[i];
        for (int heading = EAST; heading <= SOUTH; heading++) {
            const int next = site + steps[heading];
            if (net_has_link(net, net_place(net, site), heading) && of_site[next] == NO_GROUP) {
                of_site[next] = group;
                PUSH(reached, next);
            }
        }
    }
    free(reached.at);
    return reached.count;
}

/* The first of equals stays the main one. */
static void add_group(Groups *groups, IntList *mains, Group group) {
    int rival = 0;
    while (rival < mains->count && groups->list.at[mains->at[rival]].piece != group.piece)
        rival++;
    group.is_main = rival == mains->count || group.cells > groups->list.at[mains->at[rival]].cells;
    if (rival == mains->count) {
        PUSH(*mains, groups->list.count);
    } else if (group.is_main) {
        groups->list.at[mains->at[rival]].is_main = false;
        mains->at[rival] = groups->list.count;
    }
    PUSH(groups->list, group);
}

Groups net_groups(const Net *net) {
    const int count = net->columns * net->rows;
    Groups groups = {.of_site = filled_ints((size_t)count, NO_GROUP)};
    IntList mains = {0};
    for (int site = 0; site < count; site++) {
        if (net->sites[site].has_cell && groups.of_site[site] == NO_GROUP) {
            const int cells = flood(net, site, groups.list.count, groups.of_site);
            add_group(&groups, &mains, (Group){cells, net->sites[site].piece});
        }
    }
    free(mains.at);
    return groups;
}

int groups_largest(const Groups *groups) {
    int largest = 0;
    for (int i = 0; i < groups->list.count; i++) {
        if (groups->list.at[i].cells > groups->list.at[largest].cells)
            largest = i;
    }
    return largest;
}

void groups_free(Groups *groups) {
    free(groups->list.at);
    free(groups->of_site);
    *groups = (Groups){0};
}

/* ---- Reading a net from a raster ---- */

static bool is_clear_run(const Raster *raster, Point2 from, Point2 direction) {
    for (int i = 0; i <= STEPS_PER_CELL; i++) {
        if (raster_piece(raster, from.x + i * direction.x, from.y + i * direction.y) == NO_PIECE)
            return false;
    }
    return true;
}

static Net net_at(const Raster *raster, Point2 offset) {
    Net net = {raster->columns / STEPS_PER_CELL + 1, raster->rows / STEPS_PER_CELL + 1, offset};
    net.sites = NEW(Site, net.columns * net.rows);
    for (int site = 0; site < net.columns * net.rows; site++) {
        const Point2 place = net_place(&net, site);
        const Point2 point = {offset.x + STEPS_PER_CELL * place.x, offset.y + STEPS_PER_CELL * place.y};
        const int piece = raster_piece(raster, point.x, point.y);
        net.sites[site] = (Site){.has_cell = piece != NO_PIECE,
                                 .east = is_clear_run(raster, point, (Point2){1, 0}),
                                 .north = is_clear_run(raster, point, (Point2){0, 1}),
                                 .piece = piece};
    }
    return net;
}

/* A piece that has a maze at all is worth some cells more. */
static int worth_of(const Net *net) {
    enum {
        PER_PIECE = 4
    };
    Groups groups = net_groups(net);
    int worth = 0;
    for (int i = 0; i < groups.list.count; i++) {
        if (groups.list.at[i].is_main)
            worth += groups.list.at[i].cells + PER_PIECE;
    }
    groups_free(&groups);
    return worth;
}

Net net_of(const Raster *raster) {
    Point2 best = {0, 0};
    int most = 0;
    for (int y = 0; y < STEPS_PER_CELL; y++) {
        for (int x = 0; x < STEPS_PER_CELL; x++) {
            const Net net = net_at(raster, (Point2){x, y});
            const int worth = worth_of(&net);
            if (worth > most) {
                most = worth;
                best = net.offset;
            }
            free(net.sites);
        }
    }
    return net_at(raster, best);
}
