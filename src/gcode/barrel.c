#include "gcode/barrel.h"

#include <assert.h>

#define COLUMN_WIDTH 0.1
#define MOST_RADII 16e6 /* a larger barrel gets wider columns */
#define THINNEST_ROW 0.04
#define MESH_ROW 0.2
#define HALF_A_LAYER 0.1
#define FAR_AWAY 1e5F

static float no_plastic(const Barrel *barrel) {
    return barrel->facing == FACING_OUT ? 0 : FAR_AWAY;
}

/* Once it has its rows. */
static void add_columns(Barrel *barrel, double radius) {
    const int rows = MAX(barrel->heights.count, 1);
    barrel->columns = (int)MAX(MIN(2 * PI * radius / COLUMN_WIDTH, MOST_RADII / rows), 8);
    const size_t count = (size_t)rows * (size_t)barrel->columns;
    barrel->radii = NEW(float, count);
    for (size_t i = 0; i < count; i++)
        barrel->radii[i] = no_plastic(barrel);
}

static int column_at(const Barrel *barrel, double angle) {
    const double turns = angle / (2 * PI);
    const int column = (int)((turns - floor(turns)) * barrel->columns);
    return MIN(column, barrel->columns - 1);
}

/* The highest row whose middle is not above that height, or -1. */
static int row_below(const Barrel *barrel, double z) {
    int low = -1;
    int high = barrel->heights.count;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (barrel->heights.at[middle] <= z)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static void draw_point(Barrel *barrel, int row, Vector point) {
    assert(row >= 0 && row < barrel->heights.count);
    const float radius = (float)sqrt(point.x * point.x + point.y * point.y);
    float *known = &barrel->radii[row * barrel->columns + column_at(barrel, atan2(point.y, point.x))];
    *known = barrel->facing == FACING_OUT ? MAX(*known, radius) : MIN(*known, radius);
}

/* In steps of less than a column, but for lines close to the axis, which are no part of the face. */
static void draw_line(Barrel *barrel, int row, Vector from, Vector to) {
    const double radius = MAX(hypot(from.x, from.y), 2);
    const double step = 0.7 * 2 * PI * radius / barrel->columns;
    const Vector way = vector_between(from, to);
    const int steps = 1 + (int)MIN(vector_length(way) / step, barrel->columns);
    for (int i = 0; i <= steps; i++)
        draw_point(barrel, row, vector_add(from, vector_scale(way, (double)i / steps)));
}

/* ---- From beads ---- */

/* A level with less wall than `least_length` is no layer, but part of a slope such as a scarf seam. */
static void add_rows_of_layers(Barrel *barrel, const Plastic *plastic, const Island *island,
                               double least_length) {
    typedef struct {
        double length, sum_of_middles; /* which are weighted by length */
    } Level;
    const int count = (int)((island->top - island->bottom) / THINNEST_ROW) + 1;
    Level *levels = NEW(Level, count);
    for (int i = 0; i < island->beads.count; i++) {
        const Bead *bead = &plastic->beads[island->beads.at[i]];
        if (!bead->is_outer_wall)
            continue;
        const double top = bead->top - island->bottom;
        Level *level = &levels[CLAMP((int)(top / THINNEST_ROW), 0, count - 1)];
        level->length += bead_length(bead);
        level->sum_of_middles += bead_length(bead) * (top - bead->height / 2);
    }
    for (const Level *level = levels; level < levels + count; level++) {
        const int rows = barrel->heights.count;
        const double middle = level->length > least_length ? level->sum_of_middles / level->length : 0;
        if (middle > (rows > 0 ? barrel->heights.at[rows - 1] : 0))
            PUSH(barrel->heights, middle);
    }
    free(levels);
}

/* Its two sides, and the tip of its round end. */
static void draw_bead(Barrel *barrel, const Bead *bead, Vector foot) {
    const int row = row_below(barrel, bead->top - foot.z);
    if (row < 0)
        return;
    const Vector from = {bead->x0 - foot.x, bead->y0 - foot.y, 0};
    const Vector to = {bead->x1 - foot.x, bead->y1 - foot.y, 0};
    const Vector ahead = vector_scale(vector_unit(vector_between(from, to)), bead->width / 2);
    for (int side = -1; side <= 1; side += 2) {
        const Vector aside = {-ahead.y * side, ahead.x * side, 0};
        draw_line(barrel, row, vector_add(from, aside), vector_add(to, aside));
        draw_line(barrel, row, vector_add(to, aside), vector_add(to, ahead));
    }
}

Barrel barrel_of_beads(const Plastic *plastic, const Island *island, Vector foot, double radius,
                       Facing facing) {
    Barrel barrel = {.facing = facing};
    add_rows_of_layers(&barrel, plastic, island, PI * radius);
    add_columns(&barrel, radius);
    for (int i = 0; i < island->beads.count; i++) {
        const Bead *bead = &plastic->beads[island->beads.at[i]];
        if (bead->is_outer_wall)
            draw_bead(&barrel, bead, foot);
    }
    for (int i = 0; i < plastic->count; i++) {
        const Bead *bead = &plastic->beads[i];
        if (bead->role != BEAD_MODEL && bead->top <= island->top &&
            hypot(bead->x0 - foot.x, bead->y0 - foot.y) < radius)
            draw_bead(&barrel, bead, foot);
    }
    return barrel;
}

/* ---- From a mesh ---- */

static void draw_triangle(Barrel *barrel, const Vector corners[3]) {
    const double low = MIN(MIN(corners[0].z, corners[1].z), corners[2].z);
    const double high = MAX(MAX(corners[0].z, corners[1].z), corners[2].z);
    for (int row = row_below(barrel, high); row >= 0 && barrel->heights.at[row] > low; row--) {
        const double z = barrel->heights.at[row];
        Vector ends[3];
        int count = 0;
        for (int i = 0; i < 3; i++) {
            const Vector a = corners[i];
            const Vector b = corners[(i + 1) % 3];
            if ((a.z < z) != (b.z < z))
                ends[count++] = vector_add(a, vector_scale(vector_between(a, b), (z - a.z) / (b.z - a.z)));
        }
        if (count == 2)
            draw_line(barrel, row, ends[0], ends[1]);
    }
}

Barrel barrel_of_mesh(const Mesh *mesh, Facing facing) {
    const double scale = 1 / mesh_units_per_mm(mesh);
    const Box bounds = mesh_bounds(mesh);
    Barrel barrel = {.facing = facing};
    for (int row = 0; (row + 0.5) * MESH_ROW < bounds.high.z * scale; row++)
        PUSH(barrel.heights, (row + 0.5) * MESH_ROW);
    assert(barrel.heights.at);
    add_columns(&barrel, bounds.high.x * scale);
    for (int i = 0; i < mesh->triangles.count; i++) {
        Vector corners[3];
        for (int corner = 0; corner < 3; corner++)
            corners[corner] =
                vector_scale(point_vector(mesh->vertices.at[mesh->triangles.at[i].v[corner]]), scale);
        draw_triangle(&barrel, corners);
    }
    return barrel;
}

void barrel_free(Barrel *barrel) {
    free(barrel->heights.at);
    free(barrel->radii);
    *barrel = (Barrel){0};
}

/* ---- Reading it ---- */

double barrel_radius(const Barrel *barrel, double angle, double z) {
    const double *heights = barrel->heights.at;
    const int last = barrel->heights.count - 1;
    z += barrel->lift;
    if (last < 0 || z < heights[0] - HALF_A_LAYER || z > heights[last] + HALF_A_LAYER)
        return no_plastic(barrel);
    const float *column =
        barrel->radii + column_at(barrel, barrel->turn + (barrel->is_mirrored ? -angle : angle));
    const int row = row_below(barrel, z);
    if (row < 0 || row == last)
        return column[(size_t)MAX(row, 0) * (size_t)barrel->columns];
    const double below = column[(size_t)row * (size_t)barrel->columns];
    const double above = column[(size_t)(row + 1) * (size_t)barrel->columns];
    return below + (above - below) * (z - heights[row]) / (heights[row + 1] - heights[row]);
}

double barrel_column_angle(const Barrel *barrel, int column) {
    const double angle = 2 * PI * (column + 0.5) / barrel->columns - barrel->turn;
    return barrel->is_mirrored ? -angle : angle;
}
