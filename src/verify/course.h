/* What a ball or a lid must be able to do in a toy, as its kind states it. Lengths are microns, in the kind's
 * own coordinates. */
#pragma once

#include <stdbool.h>

#include "base/memory.h"
#include "geometry/point.h"

/* A plane that is square to one of the axes. */
typedef struct {
    Point3 point;
    Point3 normal; /* a unit step to the side that the ball is on */
} Plane;

typedef LIST(Plane) Planes;

/* What lies between a cell and one of its neighbours. */
typedef struct {
    int neighbour;
    bool is_open; /* and else there is a wall */
    bool is_bent; /* the ball does not go straight there, but by way of `bend` */
    Point3 bend;
} Side;

typedef struct {
    Point3 centre; /* of the ball in it */
    int first_side, side_count;
} CourseCell;

/* A hole that leads straight from a cell to the open air. */
typedef struct {
    Point3 centre; /* of the ball in that cell */
    Point3 way;    /* a unit step outward */
    int width;     /* of the column round that line which the hole lies in */
    bool is_exit;  /* and else it is an entrance */
} Port;

/* The ball must get from the start to the goal and out through every port. It must leave the toy nowhere
 * else, and pass no wall, nor any other place where the design has plastic. */
typedef struct {
    LIST(Point3) route;     /* of its centre, from the start to the goal */
    LIST(CourseCell) cells; /* numbered as in the maze; one that it should not reach has no sides */
    LIST(Side) sides;
    int start, goal; /* cells */
    LIST(Port) ports;
    Planes covers; /* sheets that hold it in, and are not printed */
    Planes floors; /* of channels that lie in the toy's faces; plastic behind all of them is floor */
    int channel;   /* the width of a passage */
    /* If this is not 0, a ball of that share of the real one's diameter must stay in too, but for the hole
     * that the real one is pressed in by. */
    int held_percent;
    Port entry;
} BallCourse;

/* Where a lid is on its body. Its own mesh is turned over (x, -y, -z), turned about Z, and raised. */
typedef struct {
    double degrees;
    int z;
} Pose;

/* The poses on a straight line between two. */
typedef struct {
    Pose from, to;
} Sweep;

/* The lid must click shut, come off along the way, and be stopped by every wall. */
typedef struct {
    LIST(Pose) way; /* from closed to open; the first move is the click, and none is lower than the first */
    LIST(Sweep) walls; /* any other way must cross one of these */
    int radius;        /* at which lid and body meet */
    int height;        /* of the body */
    int nub_depth;     /* from the lid's top down to its nubs, one of which is on the X axis */
    int play;          /* by which the lid can be pushed sideways */
    int click;         /* by which it must give to pass the click */
} LidCourse;

static inline void ball_course_free(BallCourse *course) {
    free(course->route.at);
    free(course->cells.at);
    free(course->sides.at);
    free(course->ports.at);
    free(course->covers.at);
    free(course->floors.at);
    *course = (BallCourse){0};
}

static inline void lid_course_free(LidCourse *course) {
    free(course->way.at);
    free(course->walls.at);
    *course = (LidCourse){0};
}

/* Whether the toy's own shape keeps the ball in for good, as lips do. */
static inline bool ball_course_is_captive(const BallCourse *course) {
    return course->ports.count == 0 && course->covers.count == 0;
}
