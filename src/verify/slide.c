/* The lid is moved in small steps along its way, where it must be clear, and along each wall, where it must
 * not. */
#include "verify/slide.h"

#include <assert.h>

#include "base/number.h"

enum {
    WAY_STEP = 100,    /* microns; less than any wall is thick */
    CLICK_SLACK = 100, /* by which the lid may have to give more than was designed */
    SIDEWAYS_DIRECTIONS = 8,
};

static const double MM_PER_MICRON = 1.0 / MICRONS_PER_MM;

typedef struct {
    const LidCourse *course;
    const LidFit *fit;
} Slide;

static Pose pose_along(Sweep sweep, double share) {
    return (Pose){sweep.from.degrees + (sweep.to.degrees - sweep.from.degrees) * share,
                  sweep.from.z + (int)lround((sweep.to.z - sweep.from.z) * share)};
}

static bool touches(const Slide *slide, Pose pose, Strain strain, Vector *hit) {
    const LidFit *fit = slide->fit;
    return fit->touch(fit->parts, pose.degrees * PI / 180, pose.z * fit->z_per_micron, strain, hit);
}

static Vector nub_at(const Slide *slide, Pose pose) {
    const double radius = slide->course->radius * MM_PER_MICRON;
    return (Vector){radius * cos(pose.degrees * PI / 180), radius * sin(pose.degrees * PI / 180),
                    (pose.z - slide->course->nub_depth) * slide->fit->z_per_micron};
}

/* How many steps of at most that many microns a sweep takes. */
static int steps_along(const Slide *slide, Sweep sweep, int step) {
    const double turn = (sweep.to.degrees - sweep.from.degrees) * PI / 180;
    return 1 + (int)(hypot(turn * slide->course->radius, sweep.to.z - sweep.from.z) / step);
}

static bool touches_along(const Slide *slide, Sweep sweep, Strain strain, Vector *hit) {
    const int steps = steps_along(slide, sweep, WAY_STEP);
    for (int i = 0; i <= steps; i++) {
        if (touches(slide, pose_along(sweep, (double)i / steps), strain, hit))
            return true;
    }
    return false;
}

/* Whether the lid is clear anywhere along a wall, upright or pushed aside. A gap that would pass it is at
 * least as wide as its play, so that is the step. */
static bool has_gap(const Slide *slide, Sweep wall, Vector *place) {
    const int play = slide->course->play;
    const int steps = steps_along(slide, wall, play);
    for (int direction = 0; direction <= SIDEWAYS_DIRECTIONS; direction++) {
        const double angle = 2 * PI * direction / SIDEWAYS_DIRECTIONS + wall.from.degrees * PI / 180;
        const double push = direction == 0 ? 0 : play * MM_PER_MICRON;
        const Strain aside = {push * cos(angle), push * sin(angle), 0};
        for (int i = 0; i <= steps; i++) {
            const Pose pose = pose_along(wall, (double)i / steps);
            if (!touches(slide, pose, aside, place)) {
                *place = nub_at(slide, pose);
                return true;
            }
        }
    }
    return false;
}

Verdict slide_lid(const LidFit *fit, const LidCourse *course, Progress progress) {
    assert(course->way.count >= 2 && course->play > 0);
    const Slide *slide = &(Slide){course, fit};
    const Pose *way = course->way.at;
    const int moves = course->way.count - 1;
    Vector place;
    if (touches(slide, way[0], (Strain){0}, &place))
        return (Verdict){.cause = CAUSE_NO_ROOM, .place = place};
    const Strain giving = {.swell = (course->click + CLICK_SLACK) * MM_PER_MICRON};
    for (int i = 0; i < moves && progress_show(progress, "Sliding the lid", 100 * i / moves); i++) {
        if (touches_along(slide, (Sweep){way[i], way[i + 1]}, i == 0 ? giving : (Strain){0}, &place))
            return (Verdict){.cause = CAUSE_STOPPED, .place = place, .share_of_way = (double)i / moves};
    }
    const int walls = course->walls.count;
    for (int i = 0; i < walls && progress_show(progress, "Trying the walls", 100 * i / walls); i++) {
        if (has_gap(slide, course->walls.at[i], &place))
            return (Verdict){.cause = CAUSE_SKIPS_WALL, .place = place};
    }
    if (!touches_along(slide, (Sweep){way[0], way[1]}, (Strain){0}, &place))
        return (Verdict){.cause = CAUSE_NO_CLICK, .place = nub_at(slide, way[0])};
    return (Verdict){.cause = CAUSE_NONE};
}
