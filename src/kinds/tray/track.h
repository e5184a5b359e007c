/* A maze's track: the lines along the middle of its channels, as nodes joined by straight links and by arcs
 * round the middle of the tray. */
#pragma once

#include "kinds/tray/plan.h"

enum {
    MOST_WAYS = 6
};

typedef enum {
    BEND_CLOCKWISE = -1,
    BEND_NONE = 0,
    BEND_ANTICLOCKWISE = 1
} Bend;

/* One end of a link. */
typedef struct {
    int to;         /* the node at the other end */
    double heading; /* in which it leaves its node, in radians from +x */
    Bend bend;
} TrackWay;

typedef struct {
    Point2 at;
    int way_count;
    TrackWay ways[MOST_WAYS];
} TrackNode;

/* The first nodes are the centres of the cells, by their numbers. The caller frees `at`. */
typedef LIST(TrackNode) Track;

/* For shapes. The bend is that of the way from one node to the other. */
int track_add_node(Track *track, Point2 at);
void track_link(Track *track, int from, int to, Bend bend);
