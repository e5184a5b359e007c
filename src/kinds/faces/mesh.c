/* Each face is meshed in its own axes, as far as the planes that halve the cube's edges, where it meets its
 * neighbours point for point. Cells and passages add floors and walls. The walls' upper edges and the bevels
 * make the outline of the skin, which is triangulated last. */
#include "geometry/triangulate.h"
#include "kinds/faces/columns.h"
#include "kinds/faces/faces.h"
#include "maze/carve.h"

enum {
    MOST_SIDE_COLUMNS = 2 * (ENTRY_STEPS + 1),
    MARK_DEPTH = 600
};

typedef struct {
    const FacesPlan *plan;
    const Grid *grid;
    const Maze *maze;
    int face;
    Mesher *mesher;
    Tiles skin; /* loose edges, each with the air on its left */
} Builder;

/* The columns along one side of a cell's diamond, anticlockwise. A passage joins the first and the last. */
typedef struct {
    Column at[MOST_SIDE_COLUMNS];
    int count;
} CellSide;

static bool is_open(const Builder *builder, int cell, int diagonal) {
    const int edge = faces_edge_along(builder->grid, cell, diagonal);
    return edge != NO_EDGE && builder->maze->open[edge];
}

/* ---- Faces and walls ---- */

static void add_quad(const Builder *builder, Point3 a, Point3 b, Point3 c, Point3 d) {
    const int face = builder->face;
    mesher_quad(builder->mesher, face_to_space(face, a), face_to_space(face, b), face_to_space(face, c),
                face_to_space(face, d));
}

static void add_triangle(const Builder *builder, Point3 a, Point3 b, Point3 c) {
    add_quad(builder, a, b, c, c);
}

static void add_skin_edge(Builder *builder, Point3 from, Point3 to) {
    PUSH(builder->skin, (Segment){{from.x, from.y}, {to.x, to.y}});
}

/* The part of a wall between two levels. The air is on the left of the way from one column to the other. */
static void add_bands(Builder *builder, const Column *from, const Column *to, int low, int high) {
    for (int level = low; level < high; level++)
        add_quad(builder, from->at[level], from->at[level + 1], to->at[level + 1], to->at[level]);
    if (high == SKIN)
        add_skin_edge(builder, from->at[SKIN], to->at[SKIN]);
}

static void add_wall(Builder *builder, const Column *from, const Column *to) {
    add_bands(builder, from, to, FLOOR, SKIN);
}

/* ---- Cells ---- */

static CellSide side_of(const Builder *builder, int cell, int diagonal) {
    const FacesPlan *plan = builder->plan;
    const Cell at = builder->grid->cells.at[cell];
    const int first = diagonal;
    const int last = (diagonal + 1) % BORDERS;
    CellSide side = {.count = 0};
    if (cell == builder->maze->start) {
        const int steps = diagonal == START_DIAGONAL ? 0 : ENTRY_STEPS;
        for (int i = 0; i <= steps; i++)
            side.at[side.count++] = entry_column(plan, at, diagonal, first, i);
        for (int i = steps; i >= 0; i--)
            side.at[side.count++] = entry_column(plan, at, diagonal, last, i);
        return side;
    }
    side.at[side.count++] = corner_column(plan, at, first);
    side.at[side.count++] = corner_column(plan, at, last);
    if (faces_needs_bar(builder->grid, builder->maze->open, cell)) {
        const bool begins_at_bar = first == BORDER_UP || first == BORDER_DOWN;
        side.at[begins_at_bar ? 0 : 1] = bar_column(plan, at, diagonal, is_open(builder, cell, diagonal));
    }
    return side;
}

static const Column *last_of(const CellSide *side) {
    return &side->at[side->count - 1];
}

/* A bar stands across the slot, from the cell's lowest corner to the tip of the wall above. It is set back
 * from the skin, so that nobody takes it for a wall. `middle` is that of the cell's floor. */
static void add_bar(Builder *builder, Cell cell, const CellSide sides[DIAGONALS], Point3 middle) {
    const Column lowest = corner_column(builder->plan, cell, BORDER_DOWN);
    const Column *round[] = {last_of(&sides[UP_RIGHT]), &sides[UP_LEFT].at[0], last_of(&sides[DOWN_LEFT]),
                             &lowest, &sides[DOWN_RIGHT].at[0]};
    const bool meets_wall[] = {true, false, true, true, false};
    const Point3 back = {middle.x, middle.y, builder->plan->height[LIP]};
    const Point3 front = {middle.x, middle.y, builder->plan->height[BAR_TOP]};
    for (int i = 0; i < COUNT_OF(round); i++) {
        const Column *from = round[i];
        const Column *to = round[(i + 1) % COUNT_OF(round)];
        add_triangle(builder, back, to->at[LIP], from->at[LIP]);
        add_triangle(builder, front, from->at[BAR_TOP], to->at[BAR_TOP]);
        if (meets_wall[i]) {
            add_triangle(builder, middle, from->at[FLOOR], to->at[FLOOR]);
            add_bands(builder, from, to, FLOOR, LIP);
            add_bands(builder, from, to, BAR_TOP, SKIN);
        } else {
            add_bands(builder, to, from, LIP, BAR_TOP);
        }
    }
}

/* The rest of the passage is added by the cell at its other end. */
static void add_half_passage(Builder *builder, int cell, int diagonal, const CellSide *side) {
    const int other = grid_across(builder->grid, faces_edge_along(builder->grid, cell, diagonal), cell);
    const CellSide facing = side_of(builder, other, (diagonal + 2) % DIAGONALS);
    add_wall(builder, &side->at[0], last_of(&facing));
    add_triangle(builder, side->at[0].at[FLOOR], last_of(&facing)->at[FLOOR], facing.at[0].at[FLOOR]);
}

/* The cube's edge stays whole, as a rail that the ball passes behind, wherever that prints. At an upright
 * edge it carries the wall inside the bend. Round the top it would be a bridge. */
static bool has_rail(int face, int border) {
    return face != FACE_TOP && face_beyond(face, border) != FACE_TOP;
}

/* The columns anticlockwise round the end of a crossing. */
typedef struct {
    const Column *right_brace, *right, *left, *left_brace;
} SlotEnd;

/* Without a brace, all that has to do with one shrinks to nothing. */
static void add_rail(Builder *builder, SlotEnd end) {
    add_bands(builder, end.right_brace, end.right, FLOOR, LIP);
    add_bands(builder, end.left, end.left_brace, FLOOR, LIP);
    add_quad(builder, end.right_brace->at[LIP], end.left_brace->at[LIP], end.left->at[LIP],
             end.right->at[LIP]);
    add_bands(builder, end.right_brace, end.left_brace, LIP, BAR_TOP);
    add_quad(builder, end.right_brace->at[BAR_TOP], end.right->at[BAR_TOP], end.left->at[BAR_TOP],
             end.left_brace->at[BAR_TOP]);
    add_bands(builder, end.right_brace, end.right, BAR_TOP, SKIN);
    add_bands(builder, end.right, end.left, BAR_TOP, SKIN);
    add_bands(builder, end.left, end.left_brace, BAR_TOP, SKIN);
}

static void add_crossing(Builder *builder, Cell cell, int border, const CellSide *side) {
    const Crossing crossing = crossing_of(builder->plan, cell, border);
    SlotEnd end;
    if (face_lean(cell.z, border) == border) {
        end = (SlotEnd){&crossing.inner_brace, &crossing.inner, &crossing.outer, &crossing.outer_brace};
        add_wall(builder, &side->at[0], end.right_brace);
        add_wall(builder, end.left_brace, &crossing.knee);
        add_wall(builder, &crossing.knee, last_of(side));
    } else {
        end = (SlotEnd){&crossing.outer_brace, &crossing.outer, &crossing.inner, &crossing.inner_brace};
        add_wall(builder, &side->at[0], &crossing.knee);
        add_wall(builder, &crossing.knee, end.right_brace);
        add_wall(builder, end.left_brace, last_of(side));
    }
    add_quad(builder, side->at[0].at[FLOOR], end.right->at[FLOOR], end.left->at[FLOOR],
             last_of(side)->at[FLOOR]);
    if (has_rail(cell.z, border)) {
        add_rail(builder, end);
        return;
    }
    const Column right_end = bevel_column(builder->plan, *end.right, border);
    const Column left_end = bevel_column(builder->plan, *end.left, border);
    add_wall(builder, end.right, &right_end);
    add_wall(builder, &left_end, end.left);
}

/* The goal's floor is a dimple, whose sides slope by 25 degrees. */
static Point3 floor_middle(const Builder *builder, int cell) {
    const FacesPlan *plan = builder->plan;
    const Cell at = builder->grid->cells.at[cell];
    const int depth = cell == builder->maze->goal ? plan->reach[FLOOR] / 3 : 0;
    return (Point3){at.x * plan->step, at.y * plan->step, plan->height[FLOOR] - depth};
}

static void add_cell(Builder *builder, int cell) {
    const Cell at = builder->grid->cells.at[cell];
    const Point3 middle = floor_middle(builder, cell);
    const Tint tint = cell == builder->maze->start  ? TINT_START
                      : cell == builder->maze->goal ? TINT_GOAL
                                                    : TINT_BODY;
    CellSide sides[DIAGONALS];
    for (int diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        sides[diagonal] = side_of(builder, cell, diagonal);
        const CellSide *side = &sides[diagonal];
        const bool is_passage = is_open(builder, cell, diagonal);
        builder->mesher->tint = tint;
        add_triangle(builder, middle, side->at[0].at[FLOOR], last_of(side)->at[FLOOR]);
        for (int i = 1; !is_passage && i < side->count; i++)
            add_wall(builder, &side->at[i - 1], &side->at[i]);
        builder->mesher->tint = TINT_BODY;

        const int border = faces_border_ahead(builder->plan->size, at, diagonal);
        if (is_passage && border == NO_BORDER)
            add_half_passage(builder, cell, diagonal, side);
        else if (is_passage)
            add_crossing(builder, at, border, side);
    }
    if (faces_needs_bar(builder->grid, builder->maze->open, cell))
        add_bar(builder, at, sides, middle);
}

/* ---- The rim and the skin ---- */

/* This face's half of the bevel, between two places that are measured leftward along the border. */
static void add_bevel(Builder *builder, int border, int from, int to) {
    const int half_skin = faces_half_skin(builder->plan);
    const int top = builder->plan->height[SKIN];
    const int middle = top - builder->plan->bevel / 2;
    const Point3 first = toward_border(border, half_skin, from, top);
    const Point3 last = toward_border(border, half_skin, to, top);
    add_quad(builder, first, toward_border(border, middle, from, middle),
             toward_border(border, middle, to, middle), last);
    add_skin_edge(builder, last, first);
}

/* This face's third of the triangle at the corner that ends a border. */
static void add_corner(const Builder *builder, int border) {
    const int half_skin = faces_half_skin(builder->plan);
    const int middle = half_skin + builder->plan->bevel / 2;
    const int centre = half_skin + builder->plan->bevel / 3;
    add_quad(builder, toward_border(border, half_skin, half_skin, builder->plan->height[SKIN]),
             toward_border(border, middle, half_skin, middle), toward_border(border, centre, centre, centre),
             toward_border(border, half_skin, middle, middle));
}

static void add_border(Builder *builder, int border) {
    const FacesPlan *plan = builder->plan;
    const int face = builder->face;
    int from = -faces_half_skin(plan);
    for (int place = 2 - plan->size; place < plan->size; place += 2) {
        const Point3 at = toward_border(border, plan->size - 1, place, 0);
        const Cell cell = {at.x, at.y, face};
        if (has_rail(face, border) ||
            !is_open(builder, faces_cell_number(plan->size, cell), face_lean(face, border)))
            continue;
        const Crossing crossing = crossing_of(plan, cell, border);
        const int inner = leftward_of(border, crossing.inner.at[LIP]);
        const int outer = leftward_of(border, crossing.outer.at[LIP]);
        add_bevel(builder, border, from, MIN(inner, outer));
        from = MAX(inner, outer);
    }
    add_bevel(builder, border, from, faces_half_skin(plan));
    add_corner(builder, border);
}

/* Four arrowheads, sunk into the posts round the goal, point at it. */
static void add_goal_marks(Builder *builder) {
    const FacesPlan *plan = builder->plan;
    const Point3 goal = floor_middle(builder, builder->maze->goal);
    const int post = plan->step - plan->reach[SKIN]; /* half its diagonal */
    const int back = plan->step - post / 10;
    const int length = post * 7 / 10;
    builder->mesher->tint = TINT_GOAL;
    for (int border = 0; border < BORDERS; border++) {
        const Point3 offsets[] = {toward_border(border, back - length, 0, 0),
                                  toward_border(border, back, -length, 0),
                                  toward_border(border, back, length, 0)};
        Column corners[COUNT_OF(offsets)] = {0};
        for (int i = 0; i < COUNT_OF(offsets); i++) {
            Point3 *at = corners[i].at;
            at[SKIN] = (Point3){goal.x + offsets[i].x, goal.y + offsets[i].y, plan->height[SKIN]};
            at[BAR_TOP] = (Point3){at[SKIN].x, at[SKIN].y, at[SKIN].z - MARK_DEPTH};
        }
        for (int i = 0; i < COUNT_OF(corners); i++)
            add_bands(builder, &corners[i], &corners[(i + 1) % COUNT_OF(corners)], BAR_TOP, SKIN);
        add_triangle(builder, corners[0].at[BAR_TOP], corners[1].at[BAR_TOP], corners[2].at[BAR_TOP]);
    }
    builder->mesher->tint = TINT_BODY;
}

/* Meshes all of a face but its skin, and returns the outline of that. */
static Outline mesh_below_skin(const Design *design, int face, Mesher *mesher) {
    Builder builder = {design->plan, &design->grid, &design->maze, face, mesher};
    for (int cell = 0; cell < design->grid.cells.count; cell++) {
        if (design->grid.cells.at[cell].z == face)
            add_cell(&builder, cell);
    }
    for (int border = 0; border < BORDERS; border++)
        add_border(&builder, border);
    if (face == FACE_TOP)
        add_goal_marks(&builder);
    return tiles_outline(&builder.skin, false);
}

/* The skin is what the walls leave, so the face is meshed to find it. */
Outline faces_skin(const Design *design, int face) {
    Mesh unused = {0};
    Mesher mesher = {.mesh = &unused};
    const Outline skin = mesh_below_skin(design, face, &mesher);
    mesher_finish(&mesher);
    mesh_free(&unused);
    return skin;
}

void faces_mesh(const Design *design, Part *part) {
    const FacesPlan *plan = design->plan;
    Mesher mesher = {.mesh = &part->mesh};
    for (int face = 0; face < FACE_COUNT; face++) {
        Outline skin = mesh_below_skin(design, face, &mesher);
        Faces triangles = triangulate(&skin);
        faces_improve(&triangles, &skin.points);
        for (int i = 0; i < triangles.count; i++) {
            Point3 corners[3];
            for (int j = 0; j < COUNT_OF(corners); j++) {
                const Point2 at = skin.points.at[triangles.at[i].v[j]];
                corners[j] = face_to_space(face, (Point3){at.x, at.y, plan->height[SKIN]});
            }
            mesher_triangle(&mesher, corners[0], corners[1], corners[2]);
        }
        free(triangles.at);
        outline_free(&skin);
    }
    mesher_finish(&mesher);
}
