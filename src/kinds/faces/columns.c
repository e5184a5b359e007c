#include "kinds/faces/columns.h"

#include <assert.h>

#include "base/number.h"
#include "kinds/ball.h"

Point3 toward_border(int border, int outward, int leftward, int height) {
    const Point2 out = border_step(border);
    return (Point3){outward * out.x - leftward * out.y, outward * out.y + leftward * out.x, height};
}

int leftward_of(int border, Point3 point) {
    const Point2 out = border_step(border);
    return point.y * out.x - point.x * out.y;
}

static Point3 from_cell(const FacesPlan *plan, Cell cell, Point3 offset) {
    return (Point3){cell.x * plan->step + offset.x, cell.y * plan->step + offset.y, offset.z};
}

Column corner_column(const FacesPlan *plan, Cell cell, int border) {
    Column column;
    for (int level = 0; level < LEVELS; level++)
        column.at[level] =
            from_cell(plan, cell, toward_border(border, plan->reach[level], 0, plan->height[level]));
    return column;
}

/* Above the bar the wall's tip is cut flat, since a sharp ridge makes PrusaSlicer 2.5 abort. Below it the
 * skin keeps its plain corner. */
Column bar_column(const FacesPlan *plan, Cell cell, int diagonal, bool is_open) {
    const Point2 way = diagonal_step(diagonal);
    Column column;
    for (int level = 0; level < LEVELS; level++) {
        const int from_middle = plan->reach[level] + (is_open ? HALF_BAR : -HALF_BAR);
        column.at[level] =
            from_cell(plan, cell, (Point3){way.x * HALF_BAR, way.y * from_middle, plan->height[level]});
    }
    if (way.y < 0)
        column.at[SKIN] = corner_column(plan, cell, BORDER_DOWN).at[SKIN];
    return column;
}

/* ---- The entry ---- */

/* Where a circle round the start has that corner of the cell: the two beside the passage slide along the
 * slot's walls. */
static double entry_corner_angle(const FacesPlan *plan, int border, double radius) {
    const double toward_slot = PI / 4 - asin(plan->reach[LIP] / sqrt(2) / radius);
    if (border == START_DIAGONAL)
        return toward_slot;
    return border == (START_DIAGONAL + 1) % BORDERS ? -toward_slot : 0;
}

static Point3 entry_offset(const FacesPlan *plan, int diagonal, int border, int steps, double radius) {
    const double at_corner = entry_corner_angle(plan, border, radius);
    const double at_middle = border == diagonal ? PI / 4 : -PI / 4;
    const double angle = at_corner + (at_middle - at_corner) * steps / ENTRY_STEPS;
    return toward_border(border, steady_round(radius * cos(angle)), steady_round(radius * sin(angle)), 0);
}

/* The hole has the throat that the fit test's ladder tries. */
Column entry_column(const FacesPlan *plan, Cell cell, int diagonal, int border, int steps) {
    assert(steps >= 0 && steps <= ENTRY_STEPS);
    const int throat_top = plan->height[LIP] + ENTRY_THROAT;
    const int funnel = plan->height[SKIN] - throat_top;
    const Point3 hole = entry_offset(plan, diagonal, border, steps, plan->entry / 2.0);
    const Point3 rim = entry_offset(plan, diagonal, border, steps, plan->entry / 2.0 + funnel);
    /* The hole's lower edge lies in the flare of the nearest closed side. */
    int toward_side = 0;
    for (int side = 0; side < DIAGONALS; side++) {
        if (side != START_DIAGONAL)
            toward_side = MAX(toward_side, hole.x * diagonal_step(side).x + hole.y * diagonal_step(side).y);
    }
    const double into_flare = (toward_side - plan->reach[LIP]) / sqrt(2);

    Column column = corner_column(plan, cell, border);
    column.at[LIP] =
        from_cell(plan, cell, (Point3){hole.x, hole.y, plan->height[LIP] - (int)lround(into_flare)});
    column.at[BAR_TOP] = from_cell(plan, cell, (Point3){hole.x, hole.y, throat_top});
    column.at[SKIN] = from_cell(plan, cell, (Point3){rim.x, rim.y, plan->height[SKIN]});
    return column;
}

/* ---- Crossings ---- */

Crossing crossing_of(const FacesPlan *plan, Cell cell, int border) {
    const int lean = face_lean(cell.z, border) == border ? 1 : -1;
    const int farthest = plan->step + plan->reach[WALL_FOOT]; /* that the outer wall gets along the edge */
    const bool is_upright = cell.z < FACE_TOP && face_beyond(cell.z, border) < FACE_TOP;
    const int brace = is_upright ? plan->height[SKIN] - plan->height[LIP] : 0;
    Crossing crossing;
    for (int level = 0; level < LEVELS; level++) {
        const int height = plan->height[level];
        const int reach = plan->reach[level];
        const int to_end = plan->height[MIN(level, LIP)] - faces_outer_row(plan);
        const int to_knee = MIN(to_end, farthest - reach);
        const int to_brace = level == LIP || level == BAR_TOP ? to_end - brace : to_end;
        const int outer_side = lean * (to_knee + reach);
        crossing.inner.at[level] =
            from_cell(plan, cell, toward_border(border, to_end, lean * (to_end - reach), height));
        crossing.inner_brace.at[level] =
            from_cell(plan, cell, toward_border(border, to_brace, lean * (to_brace - reach), height));
        crossing.knee.at[level] = from_cell(plan, cell, toward_border(border, to_knee, outer_side, height));
        crossing.outer.at[level] = from_cell(plan, cell, toward_border(border, to_end, outer_side, height));
        crossing.outer_brace.at[level] =
            from_cell(plan, cell, toward_border(border, to_brace, outer_side, height));
    }
    return crossing;
}

Column bevel_column(const FacesPlan *plan, Column column, int border) {
    const int leftward = leftward_of(border, column.at[LIP]);
    const int middle = plan->height[SKIN] - plan->bevel / 2;
    column.at[BAR_TOP] = toward_border(border, middle, leftward, middle);
    column.at[SKIN] = toward_border(border, faces_half_skin(plan), leftward, plan->height[SKIN]);
    return column;
}
