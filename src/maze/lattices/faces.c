/* Cells are numbered face by face, along x and then y. */
#include "maze/lattices/faces.h"

#include <assert.h>

#include "maze/carve.h"

typedef struct {
    Point3 right, up, outward;
    int beyond[BORDERS];
    /* Crossings of the upright edges run downhill, so that their sharp end is a floor and not a ceiling. */
    int leans[BORDERS];
    /* They are dealt so that a crossing has opposite headings at its two ends, as every edge must. */
    int headings[DIAGONALS];
} Layout;

// clang-format off
#define UPRIGHT_LEANS {DOWN_RIGHT, UP_RIGHT, DOWN_LEFT, DOWN_LEFT}
#define LEVEL_LEANS {UP_RIGHT, UP_LEFT, DOWN_LEFT, DOWN_RIGHT}

static const Layout LAYOUTS[FACE_COUNT] = {
    [FACE_FRONT] = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {FACE_RIGHT, FACE_TOP, FACE_LEFT, FACE_BOTTOM}, UPRIGHT_LEANS, {1, 3, 0, 2}},
    [FACE_RIGHT] = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {FACE_BACK, FACE_TOP, FACE_FRONT, FACE_BOTTOM}, UPRIGHT_LEANS, {2, 1, 3, 0}},
    [FACE_BACK] = {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}, {FACE_LEFT, FACE_TOP, FACE_RIGHT, FACE_BOTTOM}, UPRIGHT_LEANS, {0, 2, 1, 3}},
    [FACE_LEFT] = {{0, -1, 0}, {0, 0, 1}, {-1, 0, 0}, {FACE_FRONT, FACE_TOP, FACE_BACK, FACE_BOTTOM}, UPRIGHT_LEANS, {3, 0, 2, 1}},
    [FACE_TOP] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {FACE_RIGHT, FACE_BACK, FACE_LEFT, FACE_FRONT}, LEVEL_LEANS, {3, 1, 2, 0}},
    [FACE_BOTTOM] = {{1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {FACE_RIGHT, FACE_FRONT, FACE_LEFT, FACE_BACK}, LEVEL_LEANS, {2, 1, 3, 0}},
};

/* Orders in which a way from the near half of the top can pass the other faces, and end in the far half. */
static const int TOURS[][FACE_COUNT - 1] = {
    {FACE_FRONT, FACE_RIGHT, FACE_BOTTOM, FACE_BACK, FACE_LEFT},
    {FACE_FRONT, FACE_RIGHT, FACE_BOTTOM, FACE_LEFT, FACE_BACK},
    {FACE_FRONT, FACE_RIGHT, FACE_BACK, FACE_BOTTOM, FACE_LEFT},
    {FACE_FRONT, FACE_LEFT, FACE_BOTTOM, FACE_BACK, FACE_RIGHT},
    {FACE_FRONT, FACE_LEFT, FACE_BOTTOM, FACE_RIGHT, FACE_BACK},
    {FACE_FRONT, FACE_LEFT, FACE_BACK, FACE_BOTTOM, FACE_RIGHT},
    {FACE_RIGHT, FACE_FRONT, FACE_LEFT, FACE_BOTTOM, FACE_BACK},
};
// clang-format on

/* ---- Faces ---- */

Point3 face_to_space(int face, Point3 point) {
    const Layout *axes = &LAYOUTS[face];
    return (Point3){point.x * axes->right.x + point.y * axes->up.x + point.z * axes->outward.x,
                    point.x * axes->right.y + point.y * axes->up.y + point.z * axes->outward.y,
                    point.x * axes->right.z + point.y * axes->up.z + point.z * axes->outward.z};
}

int face_beyond(int face, int border) {
    return LAYOUTS[face].beyond[border];
}

int face_lean(int face, int border) {
    return LAYOUTS[face].leans[border];
}

Point2 border_step(int border) {
    static const Point2 steps[BORDERS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return steps[border];
}

Point2 diagonal_step(int diagonal) {
    static const Point2 steps[DIAGONALS] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    return steps[diagonal];
}

/* ---- Cells ---- */

/* Of a cell or a corner among all the points of its face. Cells have the odd numbers. */
static int point_number(int size, int x, int y) {
    return (y + size - 1) * (2 * size - 1) + x + size - 1;
}

static int cells_per_face(int size) {
    return 2 * size * (size - 1);
}

int faces_cell_number(int size, Cell cell) {
    assert(abs(cell.x) < size && abs(cell.y) < size && (cell.x + cell.y) % 2);
    return cell.z * cells_per_face(size) + point_number(size, cell.x, cell.y) / 2;
}

int faces_border_ahead(int size, Cell cell, int diagonal) {
    const Point2 step = diagonal_step(diagonal);
    if (abs(cell.x + step.x) == size)
        return step.x > 0 ? BORDER_RIGHT : BORDER_LEFT;
    if (abs(cell.y + step.y) == size)
        return step.y > 0 ? BORDER_UP : BORDER_DOWN;
    return NO_BORDER;
}

int faces_edge_along(const Grid *grid, int cell, int diagonal) {
    const int heading = LAYOUTS[grid->cells.at[cell].z].headings[diagonal];
    FOR_EDGES_OF (grid, cell, edge) {
        if (grid_heading(grid, edge, cell) == heading)
            return edge;
    }
    return NO_EDGE;
}

int faces_diagonal_to(const Grid *grid, int cell, int neighbour) {
    const int edge = grid_edge_between(grid, cell, neighbour);
    int diagonal = 0;
    while (faces_edge_along(grid, cell, diagonal) != edge) {
        diagonal++;
        assert(diagonal < DIAGONALS);
    }
    return diagonal;
}

/* False unless the cell is on an upright face, and has both. */
static bool find_upper_edges(const Grid *grid, int cell, EdgePair *pair) {
    *pair = (EdgePair){faces_edge_along(grid, cell, UP_RIGHT), faces_edge_along(grid, cell, UP_LEFT)};
    return grid->cells.at[cell].z < FACE_TOP && pair->first != NO_EDGE && pair->second != NO_EDGE;
}

bool faces_needs_bar(const Grid *grid, const bool *open, int cell) {
    EdgePair upper;
    return find_upper_edges(grid, cell, &upper) && open[upper.first] && open[upper.second];
}

/* ---- The grid ---- */

static int dot(Point3 a, Point3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static int corner_at(int size, int face, int x, int y) {
    if (MAX(abs(x), abs(y)) == size - 1)
        return NO_CORNER;
    return face * (cells_per_face(size) + 1) + point_number(size, x, y) / 2;
}

/* Its `b` is NO_CELL where there is no passage. */
static Edge edge_from(int size, Cell cell, int diagonal) {
    Edge edge = {
        faces_cell_number(size, cell), NO_CELL, LAYOUTS[cell.z].headings[diagonal], {NO_CORNER, NO_CORNER}};
    const int border = faces_border_ahead(size, cell, diagonal);
    if (border == NO_BORDER) {
        const Cell next = {cell.x + diagonal_step(diagonal).x, cell.y + diagonal_step(diagonal).y, cell.z};
        edge.b = faces_cell_number(size, next);
        edge.corners[0] = corner_at(size, cell.z, next.x, cell.y);
        edge.corners[1] = corner_at(size, cell.z, cell.x, next.y);
        return edge;
    }
    const int beyond = face_beyond(cell.z, border);
    const bool is_for_label = MIN(cell.z, beyond) == FACE_FRONT && MAX(cell.z, beyond) == FACE_BOTTOM;
    if (diagonal != face_lean(cell.z, border) || is_for_label)
        return edge;
    const Point2 out = border_step(border);
    const Point3 image = face_to_space(cell.z, (Point3){cell.x + out.x, cell.y + out.y, size - 1});
    edge.b = faces_cell_number(
        size, (Cell){dot(image, LAYOUTS[beyond].right), dot(image, LAYOUTS[beyond].up), beyond});
    return edge;
}

static void add_cells(int size, Grid *grid) {
    for (int face = 0; face < FACE_COUNT; face++) {
        for (int y = 1 - size; y < size; y++) {
            for (int x = 1 - size; x < size; x++) {
                const bool may_be_goal = face == FACE_TOP && y > 0 && MAX(abs(x), y) < size - 1;
                if ((x + y) % 2)
                    PUSH(grid->cells, (Cell){x, y, face, .on_border = may_be_goal});
            }
        }
    }
}

static void add_edges(int size, Grid *grid) {
    const int after_start = edge_from(size, grid->cells.at[grid->anchor], START_DIAGONAL).b;
    for (int cell = 0; cell < grid->cells.count; cell++) {
        for (int diagonal = 0; diagonal < DIAGONALS; diagonal++) {
            const Edge edge = edge_from(size, grid->cells.at[cell], diagonal);
            const bool touches_start = edge.a == grid->anchor || edge.b == grid->anchor;
            if (edge.b > cell && (!touches_start || edge.a == after_start))
                PUSH(grid->edges, edge);
        }
    }
}

/* How many faces a tour has left behind when it comes to this cell. */
static int stage_of(const int *tour, Cell cell) {
    if (cell.z == FACE_TOP)
        return cell.y < 0 ? 0 : FACE_COUNT;
    int place = 0;
    while (tour[place] != cell.z)
        place++;
    return place + 1;
}

static void add_tours(Grid *grid) {
    for (int i = 0; i < COUNT_OF(TOURS); i++) {
        bool *shortcuts = NEW(bool, grid->edges.count);
        for (int edge = 0; edge < grid->edges.count; edge++) {
            const Cell a = grid->cells.at[grid->edges.at[edge].a];
            const Cell b = grid->cells.at[grid->edges.at[edge].b];
            shortcuts[edge] = abs(stage_of(TOURS[i], a) - stage_of(TOURS[i], b)) > 1;
        }
        PUSH(grid->tours, (Tour){shortcuts});
    }
}

Grid grid_faces(int size) {
    assert(size >= 3);
    Grid grid = {.corner_count = FACE_COUNT * (cells_per_face(size) + 1),
                 .anchor = faces_cell_number(size, (Cell){size - 3, 2 - size, FACE_TOP}),
                 .ends_in_dead_end = true};
    add_cells(size, &grid);
    add_edges(size, &grid);
    grid_finish(&grid, NULL);
    add_tours(&grid);
    for (int cell = 0; cell < grid.cells.count; cell++) {
        EdgePair upper;
        if (find_upper_edges(&grid, cell, &upper))
            PUSH(grid.costly_pairs, upper);
    }
    return grid;
}
