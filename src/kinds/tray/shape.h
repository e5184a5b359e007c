/* What differs between the shapes of tray. Each has a file in shapes/, and a row in kinds/shapes.c. */
#pragma once

#include "geometry/outline.h"
#include "kinds/tray/track.h"

enum {
    MIN_RINGS = 2
};

struct TrayShape {
    /* Settles the options that only this shape has. May be NULL. */
    bool (*finish)(Recipe *recipe, Error *error);
    /* Fills in the size, the counts of cells and the places of the screws, or says what would fit. */
    bool (*plan)(const Recipe *recipe, TrayPlan *plan, Error *error);
    /* Releases what that has allocated, also for a refused plan. May be NULL. */
    void (*free_plan)(TrayPlan *plan);
    /* Leaves out the cells that a screw's boss takes up. */
    Grid (*grid)(const TrayPlan *plan);

    Point2 (*centre)(const TrayPlan *plan, Cell cell);
    /* For a cell on the border: the angle in which a wall lies half a channel from its centre. */
    double (*toward_rim)(const TrayPlan *plan, Cell cell);
    /* Adds a cell's room, and the doors of the open edges that start at it. */
    void (*add_floor)(const TrayPlan *plan, const Grid *grid, const bool *open, int cell, Tiles *tiles);
    /* Adds the tray's edge, moved outward by `offset`. Every offset gives as many points. A shape that
     * has a label_box() is asked for the edge itself only. */
    void (*add_edge)(const TrayPlan *plan, int offset, Outline *outline);
    /* For a shape that is not convex, and else NULL: the box in its underside where such words can be set
     * largest, and the x of the middle of its tab. */
    Box (*label_box)(const TrayPlan *plan, const char *words, bool with_seed);
    int (*tab_place)(const TrayPlan *plan);
    /* Adds the turns of a path in `cell`, between two neighbours or NO_CELL. NULL means just its centre. */
    void (*add_turns)(const TrayPlan *plan, const Grid *grid, int before, int cell, int after,
                      Polyline *path);
    /* Links the nodes of a track along the open edges. NULL means straight from centre to centre. */
    void (*link_track)(const TrayPlan *plan, const Grid *grid, const bool *open, Track *track);
    /* The width of the slot between lips, in percent of the ball, by the number of channels that meet at a
     * node. Slots that meet leave an opening that is wider than any of them. So the more there are, the
     * narrower each must be, for that opening to stay under 85% of the ball. */
    int slot_percents[MOST_WAYS + 1];
    /* The edge stands for a true circle, and has no corners. */
    bool is_circle;
    /* A room's corners at the rim are rounded off. */
    bool has_round_rooms;

    /* Moves are told by the names of their headings. Where those are NULL, they are told as turns, from the
     * headings' angles in degrees. */
    const char *const *heading_names;
    const int *heading_angles;
};

extern const int SQUARE_HEADING_ANGLES[];
extern const TrayShape RECT_TRAY; /* the fit test's plugs have this shape */
