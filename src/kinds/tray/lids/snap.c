/* A printed ring that holds a clear sheet, and snaps under a chamfer of the tray's rim. It prints upside
 * down, on its lip. In section, with the tray to the left:
 *
 *                 +--+  top
 *          bead  <   |
 *                 |  |  hook: where the tray's chamfer begins
 *                 |  |
 *        +--------+  |
 *        +-----------+  lip, against the sheet
 */
#include <assert.h>

#include "base/number.h"
#include "kinds/tray/lid.h"
#include "kinds/tray/mesh.h"
#include "recipe/complaints.h"

enum {
    CHAMFER = 1000,
    LEAST_BASE = 1200,
    THICKNESS = 1200,
    LIP_WIDTH = 1500,
};

static bool finish(Recipe *recipe, Warnings *warnings, Error *error) {
    (void)warnings;
    return forbid_screws(recipe, "a snap-on ring needs no screws", error) && forbid_entry(recipe, error);
}

static bool check_base(const Recipe *recipe, TrayPlan *plan, Error *error) {
    (void)plan;
    if (tray_options(recipe)->base < LEAST_BASE)
        return refuse_option(error, recipe, "base", MM(LEAST_BASE),
                             "this is too thin for a snap-on ring to hook under");
    return true;
}

/* A point of the section, as offsets from the tray's edge. Corners cannot flex, so the bead fades out toward
 * them, and there the offset differs. */
typedef struct {
    int offset, corner_offset, z;
} SectionPoint;

typedef LIST(Point3) Ring;

static Point3 quarters_along(Point2 a, Point2 b, int quarters, int z) {
    return (Point3){a.x + (b.x - a.x) * quarters / 4, a.y + (b.y - a.y) * quarters / 4, z};
}

/* The loop that a point of the section runs along. The middle half of each straight side has the bead. */
static Ring ring_of(const TrayPlan *plan, SectionPoint point) {
    Outline sides = tray_edge(plan, point.offset);
    Outline corners = tray_edge(plan, point.corner_offset);
    Ring ring = {0};
    for (int i = 0; i < sides.points.count; i++) {
        const Point2 from = sides.points.at[i];
        const Point2 to = sides.points.at[(i + 1) % sides.points.count];
        if (plan->shape->is_circle) {
            PUSH(ring, (Point3){from.x, from.y, point.z});
        } else {
            PUSH(ring, (Point3){corners.points.at[i].x, corners.points.at[i].y, point.z});
            PUSH(ring, quarters_along(from, to, 1, point.z));
            PUSH(ring, quarters_along(from, to, 3, point.z));
        }
    }
    outline_free(&sides);
    outline_free(&corners);
    return ring;
}

/* How far the bead stands out. With the usual gap, it stretches the ring of a round tray by about 0.7% on its
 * way over the tray. */
static int bead_height(const TrayPlan *plan) {
    enum {
        USUAL_GAP = 200,
        WIDTH_PER_OVERLAP = 300,
        LEAST_OVERLAP = 250,
        MOST_OVERLAP = 500
    };
    const int overlap = MIN(plan->width, plan->depth) / WIDTH_PER_OVERLAP;
    return USUAL_GAP + CLAMP(overlap, LEAST_OVERLAP, MOST_OVERLAP);
}

static void mesh_ring(const TrayOptions *options, const TrayPlan *plan, Mesh *mesh) {
    const int gap = options->snap_gap;
    const int bead = bead_height(plan);
    const int hook_z = THICKNESS + options->sheet + plan->height - CHAMFER;
    const int top_z = hook_z + 2 * bead;
    const int outside = gap + THICKNESS;
    const SectionPoint section[] = {
        {-LIP_WIDTH, -LIP_WIDTH, 0},
        {outside, outside, 0},
        {outside, outside, top_z},
        {gap, gap, top_z},
        {gap - bead, gap, hook_z + bead},
        {gap, gap, hook_z},
        {gap, gap, THICKNESS},
        {-LIP_WIDTH, -LIP_WIDTH, THICKNESS},
    };
    Mesher mesher = {.mesh = mesh};
    for (int i = 0; i < COUNT_OF(section); i++) {
        Ring from = ring_of(plan, section[i]);
        Ring to = ring_of(plan, section[(i + 1) % COUNT_OF(section)]);
        assert(from.count == to.count);
        mesher_band(&mesher, from.at, to.at, from.count);
        free(from.at);
        free(to.at);
    }
    mesher_finish(&mesher);
}

const Lid SNAP_LID = {
    .name = "snap",
    .has_sheet = true,
    .chamfer = CHAMFER,
    .is_printed = true,
    .finish = finish,
    .plan = check_base,
    .mesh = mesh_ring,
};
