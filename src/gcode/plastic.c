#include "gcode/plastic.h"

#include <assert.h>

static Bounds bounds_of(const void *beads, int number) {
    const Bead *bead = (const Bead *)beads + number;
    const float half = bead->width / 2;
    return (Bounds){
        {MIN(bead->x0, bead->x1) - half, MIN(bead->y0, bead->y1) - half, bead->top - bead->height},
        {MAX(bead->x0, bead->x1) + half, MAX(bead->y0, bead->y1) + half, bead->top}};
}

Plastic plastic_of(Toolpaths *toolpaths) {
    Beads *beads = &toolpaths->beads;
    int kept = 0;
    for (int i = 0; i < beads->count; i++) {
        if (!toolpaths->tools[beads->at[i].tool].is_soluble)
            beads->at[kept++] = beads->at[i];
    }
    beads->count = kept;
    return (Plastic){beads->at, kept, bvh_of(beads->at, kept, bounds_of)};
}

void plastic_free(Plastic *plastic) {
    bvh_free(&plastic->bvh);
}

typedef struct {
    const Plastic *plastic;
    Vector from;
    unsigned roles;
    Touch nearest;
    double reach2; /* the square of its gap; 0 ends the search, once a bead holds the point */
} Search;

/* A bead is all that lies within half its height of a flat core: its line, widened by what its width
 * exceeds its height by. One that is narrower than its layer is high is a round thread. */
static void consider(void *context, int number) {
    Search *search = context;
    const Bead *bead = &search->plastic->beads[number];
    if (!(ONLY(bead->role) & search->roles))
        return;
    const double rounding = MIN(bead->height, bead->width) / 2.0;
    const double up = search->from.z - (bead->top - rounding);
    const double run_x = bead->x1 - bead->x0;
    const double run_y = bead->y1 - bead->y0;
    const double squared_length = run_x * run_x + run_y * run_y;
    double x = search->from.x - bead->x0;
    double y = search->from.y - bead->y0;
    if (squared_length > 0) {
        const double share = (x * run_x + y * run_y) / squared_length;
        const double along = CLAMP(share, 0, 1);
        x -= along * run_x;
        y -= along * run_y;
    }
    const double from_line = sqrt(x * x + y * y);
    const double from_core = MAX(from_line - (bead->width / 2.0 - rounding), 0);
    const double gap = sqrt(from_core * from_core + up * up) - rounding;
    if (gap >= search->nearest.gap)
        return;
    const double outward = from_line > 0 ? from_core / from_line : 0;
    search->nearest = (Touch){bead, gap, {x * outward, y * outward, up}};
    search->reach2 = gap > 0 ? gap * gap : 0;
}

bool plastic_nearest(const Plastic *plastic, Vector from, double reach, unsigned roles, Touch *touch) {
    assert(reach > 0);
    Search search = {plastic, from, roles, {.gap = reach}, reach * reach};
    bvh_visit_near(&plastic->bvh, from, &search.reach2, consider, &search);
    *touch = search.nearest;
    touch->away = vector_unit(touch->away);
    return touch->bead != NULL;
}

static bool nearest_of_any_role(const void *plastic, Vector from, double reach, Contact *contact) {
    Touch touch;
    const bool found = plastic_nearest(plastic, from, reach, ANY_ROLE, &touch);
    *contact = (Contact){touch.gap, touch.away};
    return found;
}

Surface plastic_surface(const Plastic *plastic) {
    const double ripple = 0.01; /* of a wall, from the rounding of the G-code's numbers */
    return (Surface){.solid = plastic, .nearest = nearest_of_any_role, .tolerance = ripple};
}
