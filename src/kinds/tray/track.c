#include "kinds/tray/track.h"

#include <assert.h>
#include <math.h>

#include "base/number.h"

int track_add_node(Track *track, Point2 at) {
    PUSH(*track, (TrackNode){.at = at});
    return track->count - 1;
}

static void add_way(Track *track, int from, int to, Bend bend) {
    assert(track->at && from < track->count && to < track->count);
    TrackNode *node = &track->at[from];
    const Point2 there = track->at[to].at;
    const double heading = bend == BEND_NONE ? atan2(there.y - node->at.y, there.x - node->at.x)
                                             : atan2(node->at.y, node->at.x) + bend * PI / 2;
    assert(node->way_count < MOST_WAYS);
    node->ways[node->way_count++] = (TrackWay){to, heading, bend};
}

void track_link(Track *track, int from, int to, Bend bend) {
    add_way(track, from, to, bend);
    add_way(track, to, from, (Bend)-bend);
}
