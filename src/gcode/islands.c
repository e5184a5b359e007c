/* Beads are drawn on a grid of squares, and squares that touch make one island. */
#include "gcode/islands.h"

#include <assert.h>

#include "base/number.h"
#include "geometry/footprint.h"

enum {
    EMPTY = -2,
    UNCLAIMED = -1
};

typedef struct {
    double left, front, square;
    int columns, rows;
    int *island; /* of each square */
    double lowest_top;
} Map;

static bool is_model(const Bead *bead) {
    return bead->role == BEAD_MODEL;
}

static bool is_outlined(const Map *map, const Bead *bead) {
    const double first_layers = 0.25;
    return is_model(bead) && bead->top > map->lowest_top + first_layers;
}

/* It has a border of empty squares, so that each drawn one has eight neighbours. */
static Map map_around(const Plastic *plastic) {
    const double finest_square = 0.5;
    const double most_squares_across = 2000;
    Vector low = {INFINITY, INFINITY, INFINITY};
    Vector high = {-INFINITY, -INFINITY, 0};
    for (int i = 0; i < plastic->count; i++) {
        const Bead *bead = &plastic->beads[i];
        if (!is_model(bead))
            continue;
        low.x = MIN(low.x, MIN(bead->x0, bead->x1));
        low.y = MIN(low.y, MIN(bead->y0, bead->y1));
        low.z = MIN(low.z, bead->top);
        high.x = MAX(high.x, MAX(bead->x0, bead->x1));
        high.y = MAX(high.y, MAX(bead->y0, bead->y1));
    }
    if (low.x > high.x)
        return (Map){0};
    const double square = MAX(finest_square, MAX(high.x - low.x, high.y - low.y) / most_squares_across);
    const int border = 2;
    Map map = {.left = low.x - border * square,
               .front = low.y - border * square,
               .square = square,
               .columns = (int)((high.x - low.x) / square) + 2 * border + 1,
               .rows = (int)((high.y - low.y) / square) + 2 * border + 1,
               .lowest_top = low.z};
    map.island = filled_ints((size_t)map.columns * (size_t)map.rows, EMPTY);
    return map;
}

static int square_at(const Map *map, double x, double y) {
    const int row = (int)((y - map->front) / map->square);
    const int column = (int)((x - map->left) / map->square);
    assert(row > 0 && row < map->rows - 1 && column > 0 && column < map->columns - 1);
    return row * map->columns + column;
}

static void draw(Map *map, const Bead *bead) {
    const double run_x = (double)bead->x1 - bead->x0;
    const double run_y = (double)bead->y1 - bead->y0;
    const int steps = 1 + (int)(MAX(fabs(run_x), fabs(run_y)) / map->square);
    for (int i = 0; i <= steps; i++)
        map->island[square_at(map, bead->x0 + run_x * i / steps, bead->y0 + run_y * i / steps)] = UNCLAIMED;
}

static void claim(Map *map, int first, int island) {
    IntList waiting = {0};
    map->island[first] = island;
    PUSH(waiting, first);
    while (waiting.count > 0) {
        const int square = waiting.at[--waiting.count];
        for (int row = -1; row <= 1; row++) {
            for (int column = -1; column <= 1; column++) {
                const int neighbour = square + row * map->columns + column;
                if (map->island[neighbour] == UNCLAIMED) {
                    map->island[neighbour] = island;
                    PUSH(waiting, neighbour);
                }
            }
        }
    }
    free(waiting.at);
}

static bool is_at_shore(const Map *map, int square) {
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            if (map->island[square + row * map->columns + column] == EMPTY)
                return true;
        }
    }
    return false;
}

static void add_end(const Map *map, Island *island, double x, double y) {
    enum {
        MOST_POINTS_AT_ONCE = 1 << 16
    };
    if (!is_at_shore(map, square_at(map, x, y)))
        return;
    PUSH(island->hull, (Point2){(int)lround(x * MICRONS_PER_MM), (int)lround(y * MICRONS_PER_MM)});
    if (island->hull.count % MOST_POINTS_AT_ONCE == 0)
        footprint_make_convex(&island->hull);
}

static void measure(const Map *map, const Plastic *plastic, int number, Islands *islands) {
    const Bead *bead = &plastic->beads[number];
    const int index = map->island[square_at(map, bead->x0, bead->y0)];
    if (index == EMPTY)
        return;
    Island *island = &islands->at[index];
    PUSH(island->beads, number);
    island->bottom = MIN(island->bottom, bead->top - bead->height);
    island->top = MAX(island->top, bead->top);
    if (is_outlined(map, bead)) {
        add_end(map, island, bead->x0, bead->y0);
        add_end(map, island, bead->x1, bead->y1);
    }
}

Islands islands_of(const Plastic *plastic) {
    Islands islands = {0};
    Map map = map_around(plastic);
    if (!map.island)
        return islands;
    for (int i = 0; i < plastic->count; i++) {
        if (is_outlined(&map, &plastic->beads[i]))
            draw(&map, &plastic->beads[i]);
    }
    for (int square = 0; square < map.columns * map.rows; square++) {
        if (map.island[square] == UNCLAIMED) {
            claim(&map, square, islands.count);
            PUSH(islands, (Island){.bottom = INFINITY, .top = -INFINITY});
        }
    }
    for (int i = 0; i < plastic->count && islands.at; i++) {
        if (is_model(&plastic->beads[i]))
            measure(&map, plastic, i, &islands);
    }
    for (int i = 0; i < islands.count; i++)
        footprint_make_convex(&islands.at[i].hull);
    free(map.island);
    return islands;
}

void islands_free(Islands *islands) {
    for (int i = 0; i < islands->count; i++) {
        free(islands->at[i].hull.at);
        free(islands->at[i].beads.at);
    }
    free(islands->at);
}

bool island_is_at(const Island *island, Vector point) {
    for (int x = -1; x <= 1 && island->hull.count >= 3; x++) {
        for (int y = -1; y <= 1; y++) {
            const Point2 near = {(int)lround((point.x + x) * MICRONS_PER_MM),
                                 (int)lround((point.y + y) * MICRONS_PER_MM)};
            if (polygon_holds(&island->hull, near))
                return true;
        }
    }
    return false;
}
