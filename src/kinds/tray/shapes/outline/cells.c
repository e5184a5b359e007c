/* The cells of an outline tray, and their floor.
 *
 * A net keeps a disc round each cell's centre, and a strip along each link, a wall's thickness from the edge.
 * So a room is square but where a closed corner points at the rim, and there it follows the disc. The ball
 * rolls through every part of such a floor, as it does under lips. */
#include <assert.h>

#include "base/number.h"
#include "kinds/tray/shapes/outline/outline.h"

/* ---- The grid ---- */

static int squared_distance(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static int farthest_from(const Grid *grid, int from) {
    const Cell *cells = grid->cells.at;
    int farthest = from;
    for (int i = 0; i < grid->cells.count; i++) {
        if (squared_distance(cells[i], cells[from]) > squared_distance(cells[farthest], cells[from]))
            farthest = i;
    }
    return farthest;
}

/* The start is the left one of two cells that lie far apart, so that a name is played as it is read. The goal
 * is always on the border, so only the start and the rim's cells that are farthest from it count as that. */
static void choose_ends(const Net *net, Grid *grid) {
    const int least_percent_of_square = 72; /* 85% of the distance */
    Cell *cells = grid->cells.at;
    const int one = farthest_from(grid, 0);
    const int other = farthest_from(grid, one);
    grid->anchor = cells[other].x < cells[one].x ? other : one;
    const Cell start = cells[grid->anchor];
    const int most = squared_distance(cells[farthest_from(grid, grid->anchor)], start);
    for (int i = 0; i < grid->cells.count; i++) {
        const bool is_far = 100 * squared_distance(cells[i], start) >= least_percent_of_square * most;
        cells[i].on_border = i == grid->anchor ||
                             (is_far && net_sides_at_rim(net, cells[i].y * net->columns + cells[i].x) > 0);
    }
}

/* A post has the number of the site to its south-west. */
static int post_at(const Net *net, int column, int row) {
    return net_has_free_post(net, column, row) ? row * net->columns + column : NO_CORNER;
}

Grid outline_grid(const TrayPlan *plan) {
    const Net *net = &plan->outline->net;
    const int sites = net->columns * net->rows;
    Grid grid = {.corner_count = sites};
    int *cell_at = NEW(int, sites);
    for (int site = 0; site < sites; site++) {
        cell_at[site] = grid.cells.count;
        if (net->sites[site].has_cell)
            PUSH(grid.cells, (Cell){net_place(net, site).x, net_place(net, site).y});
    }
    assert(grid.cells.count > 0);
    for (int site = 0; site < sites; site++) {
        const Point2 at = net_place(net, site);
        const int north_east = post_at(net, at.x, at.y);
        if (net->sites[site].east)
            PUSH(grid.edges,
                 (Edge){cell_at[site], cell_at[site + 1], EAST, {post_at(net, at.x, at.y - 1), north_east}});
        if (net->sites[site].north)
            PUSH(grid.edges, (Edge){cell_at[site],
                                    cell_at[site + net->columns],
                                    NORTH,
                                    {post_at(net, at.x - 1, at.y), north_east}});
    }
    free(cell_at);
    choose_ends(net, &grid);
    grid_finish(&grid, NULL);
    return grid;
}

Point2 outline_centre(const TrayPlan *plan, Cell cell) {
    const Point2 origin = plan->outline->origin;
    return (Point2){origin.x + cell.x * plan->pitch, origin.y + cell.y * plan->pitch};
}

/* The headings anticlockwise, a quarter of a turn apart. */
static const int AROUND[] = {EAST, NORTH, WEST, SOUTH};

double outline_toward_rim(const TrayPlan *plan, Cell cell) {
    int quarters = COUNT_OF(AROUND) - 1;
    while (quarters > 0 && net_has_link(&plan->outline->net, (Point2){cell.x, cell.y}, AROUND[quarters]))
        quarters--;
    return quarters * PI / 2;
}

/* ---- The floor ---- */

static void add_rounded_corner(Point2 centre, int radius, int quarter, Polyline *room) {
    const int steps = arc_steps(radius, PI / 2);
    for (int i = 0; i <= steps; i++)
        PUSH(*room, point_moved(centre, (quarter + (double)i / steps) * PI / 2, radius, 0));
}

void outline_add_floor(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Tiles *tiles) {
    const Cell at = grid->cells.at[cell];
    bool is_open[COUNT_OF(AROUND)] = {false};
    FOR_EDGES_OF (grid, cell, edge)
        is_open[grid_heading(grid, edge, cell)] = open[edge];

    const Point2 centre = outline_centre(plan, at);
    const int half = plan->channel / 2;
    const Point2 low = {centre.x - half, centre.y - half};
    const Point2 high = {centre.x + half, centre.y + half};
    const Point2 corners[] = {high, {low.x, high.y}, low, {high.x, low.y}};
    Polyline room = {0};
    for (int quarter = 0; quarter < COUNT_OF(corners); quarter++) {
        const Point2 corner = corners[quarter];
        const bool is_closed =
            !is_open[AROUND[quarter]] && !is_open[AROUND[(quarter + 1) % COUNT_OF(AROUND)]];
        const bool is_at_rim =
            !net_has_free_post(&plan->outline->net, at.x - (corner.x == low.x), at.y - (corner.y == low.y));
        if (is_closed && is_at_rim)
            add_rounded_corner(centre, half, quarter, &room);
        else
            PUSH(room, corner);
    }
    tiles_add(tiles, room.at, room.count);
    free(room.at);
    if (is_open[EAST])
        tiles_add_box(tiles, (Point2){high.x, low.y}, (Point2){low.x + plan->pitch, high.y});
    if (is_open[NORTH])
        tiles_add_box(tiles, (Point2){low.x, high.y}, (Point2){high.x, low.y + plan->pitch});
}
