/* The dimensions of a tray, in microns. Counts of cells come from integer and exactly rounded arithmetic
 * only, which scad/plan.scad repeats step for step. */
#pragma once

#include "kinds/tray/options.h"
#include "kinds/tray/screws.h"
#include "maze/maze.h"

typedef struct TrayShape TrayShape;
typedef struct Lid Lid;
typedef struct OutlinePlan OutlinePlan;

enum {
    MAX_SCREWS = 24,
    ADVICE_STEP = 100 /* an advised length is a multiple of this */
};

/* Release what it holds with tray_plan_free(). */
typedef struct {
    const TrayShape *shape;
    const Lid *lid;
    int ball;
    int channel; /* its width; under a sheet, its depth too */
    int wall, base, height;
    int foot_chamfer, top_chamfer; /* the heights of the edge's chamfers; the top's is as wide */
    int foot_inset;
    bool narrow_doors; /* no door is wider than a channel, even if its cell is */

    /* The shape fills in those of these that it has. */
    int pitch;        /* from one ring or cell to the next */
    int width, depth; /* outside */
    int goal_room;    /* the diameter that the goal's mark may take */
    int rings;        /* of cells, around the middle one */
    int hub;          /* the radius of a round middle cell */
    int outer_cells;  /* in the outermost ring */
    int columns, rows;
    OutlinePlan *outline;

    const ScrewSize *screw;
    int screw_count;
    Point2 screws[MAX_SCREWS];
    int screw_length, bore_depth;

    int tab_x, tab_half_width, tab_shoulder, tab_reach; /* lettering.c has a sketch; all 0 without a tab */

    /* Lips only. */
    int entry;                 /* the diameter of the hole that the ball is pressed through */
    int flare_foot, flare_top; /* heights */

    bool is_cramped; /* it was refused for want of room */
} TrayPlan;

/* ---- For shapes and lids ---- */

/* A length to advise, rounded up to a tenth of a millimetre. */
int advised_length(int microns);

/* Both return false. What would suit a cramped tray is for advice.h to find. */
bool refuse_as_cramped(TrayPlan *plan, Error *error);
bool refuse_large_diameter(const Recipe *recipe, int most, Error *error);

/* The point that is `ahead` of another in the direction of an angle, and `left` of that line. */
Point2 point_moved(Point2 from, double angle, double ahead, double left);

/* The point `part` steps of `whole` along the way from a to b. */
Point2 point_between(Point2 a, Point2 b, int part, int whole);
