/* The net of an outline tray: the sites of a square lattice that hold a cell, and the links between them
 * where a passage may be carved. scad/net.scad builds the same, step for step. */
#pragma once

#include "kinds/tray/plan.h"
#include "kinds/tray/shapes/outline/raster.h"

enum {
    STEPS_PER_CELL = 4, /* of the raster that a net is read from */
    NO_GROUP = -1
};

typedef struct {
    bool has_cell;
    bool east, north; /* a link to that neighbour, which then has a cell too */
    int piece;        /* of the figure, or NO_PIECE on a bridge */
} Site;

/* Release it with free() on `sites`. */
typedef struct {
    int columns, rows;
    Point2 offset; /* of the first site, in the raster */
    Site *sites;   /* row by row */
} Net;

/* Cells that are linked to each other, and to no more. */
typedef struct {
    int cells, piece;
    bool is_main; /* the largest in its piece */
} Group;

/* They are in the order of their first sites. Release them with groups_free(). */
typedef struct {
    LIST(Group) list;
    int *of_site; /* NO_GROUP where there is no cell */
} Groups;

/* A straight run of a bridge, between two sites' columns and rows. The caller frees `at`. */
typedef LIST(Segment) Bridges;

/* ---- net.c ---- */

/* Of the 16 ways to lay a lattice on the raster, the one whose main groups have the most cells. A link needs
 * all its points clear. */
Net net_of(const Raster *raster);

Net net_copy(const Net *net);

/* The site at a column and row; an empty one beyond the net. */
Site net_site(const Net *net, int column, int row);

/* The column and row of a site's number. */
Point2 net_place(const Net *net, int site);

/* Whether the site has a link in a heading of maze/grid.h. */
bool net_has_link(const Net *net, Point2 place, int heading);

/* How many sides of its cell have no link; 0 if it has no cell. */
int net_sides_at_rim(const Net *net, int site);

/* Whether four links surround the post to the north-east of a site. If not, the post is part of the rim. */
bool net_has_free_post(const Net *net, int column, int row);

/* Whether any cell lies in that piece of the figure. */
bool net_enters_piece(const Net *net, int piece);

/* Takes a cell away, with its links. */
void net_remove(Net *net, int site);

Groups net_groups(const Net *net);
void groups_free(Groups *groups);

/* The number of the first of the largest; 0 if there is none. */
int groups_largest(const Groups *groups);

/* ---- bridges.c ---- */

/* Makes one group of the net. It adds bridges to the main group of every piece, and across short necks to
 * other groups. Cells that no bridge reaches are removed. */
Bridges net_join(Net *net);

/* ---- screws.c ---- */

/* Spreads the plan's screws along the rim, and takes the cells round them out of a net that is one group. It
 * stays one. False if there is no room for all of them. */
bool net_place_screws(Net *net, const TrayFigure *figure, TrayPlan *plan);
