/* A shaded view of some meshes, through a depth buffer. */
#include <assert.h>
#include <float.h>

#include "base/number.h"
#include "drawing/image.h"
#include "geometry/ground.h"

/* Where the camera stands, in degrees: round from the front, and up from the bed. */
typedef struct {
    double turn, rise;
} Camera;

/* A flat model is seen from high up, so that a tray's channels show. */
static const Camera FLAT_CAMERA = {12, 62};
static const Camera TALL_CAMERA = {33, 27};
static const double FLAT_WIDTH_PER_HEIGHT = 3;
static const float SHARE_OF_PICTURE = 0.96F;

/* The light comes from the upper left. Its direction is in the picture's axes: right, down and nearer. */
static const float TO_LIGHT[] = {-0.3946F, -0.574F, 0.7175F};

/* Full shadow begins this share of its longest side into a tall model, and at a flat one's underside. */
static const double FULL_SHADOW_DEPTH = 0.25;

/* Levels of light. */
enum {
    LEVELS = 256,
    FULL_LIGHT = 200, /* at which a tint has its own colour */
    AMBIENT_LIGHT = 84,
    DIRECT_LIGHT = 144,
    DEEPEST_SHADOW_PERCENT = 55 /* of the light is lost */
};

/* A sample is a depth whose low bits have given way to a shade, so the nearer of two is the greater.
 * A shade is a tint times LEVELS, plus a level of light. An empty sample is 0. */
enum {
    SHADES = 8 * LEVELS,
    LEAST_DEPTH = 1 << 29, /* with room on both sides for errors of rounding */
    DEPTHS = 1 << 30,
    LANES = 4 /* samples that are filled at once */
};

_Static_assert(TINT_COUNT <= SHADES / LEVELS, "every tint has its shades");

typedef struct {
    int across;
    int32_t *at;
} Samples;

/* ---- Projecting ---- */

typedef struct {
    float x, y, depth; /* a greater depth is nearer */
    int shadow;        /* 0 on the faces that the camera sees, and LEVELS or more in full shadow */
} Projected;

typedef struct {
    Vector right, up, toward;
    bool flat;
    Vector low, high; /* the box round the scene */
    double shadow_per_unit;
    float depths_per_sample; /* once it is projected */
} View;

static Vector in_scene(const PlacedMesh *placed, Vector x_axis, Vector point) {
    return (Vector){placed->at.x + point.x * x_axis.x - point.y * x_axis.y,
                    placed->at.y + point.x * x_axis.y + point.y * x_axis.x, point.z};
}

static void find_box(PlacedMeshes scene, View *view) {
    Vector low = {DBL_MAX, DBL_MAX, DBL_MAX};
    Vector high = vector_scale(low, -1);
    for (const PlacedMesh *placed = scene.at; placed < scene.at + scene.count; placed++) {
        const Box box = mesh_bounds(placed->mesh);
        const Point3 corners[] = {
            box.low, {box.low.x, box.high.y, box.low.z}, {box.high.x, box.low.y, box.high.z}, box.high};
        for (int i = 0; i < COUNT_OF(corners); i++) {
            const Vector p = in_scene(placed, direction_vector(placed->turn), point_vector(corners[i]));
            low = (Vector){MIN(low.x, p.x), MIN(low.y, p.y), MIN(low.z, p.z)};
            high = (Vector){MAX(high.x, p.x), MAX(high.y, p.y), MAX(high.z, p.z)};
        }
    }
    view->low = low;
    view->high = high;
}

static View view_of(PlacedMeshes scene) {
    View view = {0};
    find_box(scene, &view);
    const Vector size = vector_between(view.low, view.high);
    view.flat = FLAT_WIDTH_PER_HEIGHT * size.z < MIN(size.x, size.y);
    const double longest_side = MAX(MAX(size.x, size.y), size.z);
    const double shadow_depth = view.flat ? size.z : FULL_SHADOW_DEPTH * longest_side;
    view.shadow_per_unit = LEVELS / MAX(shadow_depth, 1);
    const Camera camera = view.flat ? FLAT_CAMERA : TALL_CAMERA;
    const double turn = camera.turn * PI / 180;
    const double rise = camera.rise * PI / 180;
    view.right = (Vector){cos(turn), sin(turn), 0};
    view.toward = (Vector){sin(turn) * cos(rise), -cos(turn) * cos(rise), sin(rise)};
    view.up = vector_cross(view.toward, view.right);
    return view;
}

static Projected projected(const View *view, Vector point) {
    const Vector to_high = vector_between(point, view->high);
    const double behind_front = point.y - view->low.y;
    const double behind = view->flat ? to_high.z : MIN(MIN(to_high.x, behind_front), to_high.z);
    return (Projected){(float)vector_dot(point, view->right), (float)-vector_dot(point, view->up),
                       (float)vector_dot(point, view->toward), (int)(behind * view->shadow_per_unit)};
}

/* The vertices of one mesh after another, fitted to the picture and to its range of depths. The caller frees
 * them. */
static Projected *project(PlacedMeshes scene, View *view, int across) {
    int count = 0;
    for (int i = 0; i < scene.count; i++)
        count += scene.at[i].mesh->vertices.count;
    Projected *points = NEW(Projected, count);
    Projected *next = points;
    Projected low = {FLT_MAX, FLT_MAX, FLT_MAX};
    Projected high = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (const PlacedMesh *placed = scene.at; placed < scene.at + scene.count; placed++) {
        const Vector x_axis = direction_vector(placed->turn);
        for (int i = 0; i < placed->mesh->vertices.count; i++) {
            const Projected p =
                projected(view, in_scene(placed, x_axis, point_vector(placed->mesh->vertices.at[i])));
            low = (Projected){MIN(low.x, p.x), MIN(low.y, p.y), MIN(low.depth, p.depth)};
            high = (Projected){MAX(high.x, p.x), MAX(high.y, p.y), MAX(high.depth, p.depth)};
            *next++ = p;
        }
    }
    const float scale = SHARE_OF_PICTURE * (float)across / MAX(MAX(high.x - low.x, high.y - low.y), 1);
    const float depth_scale = DEPTHS / MAX(high.depth - low.depth, 1);
    const float middle = (float)(across - 1) / 2;
    for (int i = 0; i < count; i++) {
        points[i].x = (points[i].x - (low.x + high.x) / 2) * scale + middle;
        points[i].y = (points[i].y - (low.y + high.y) / 2) * scale + middle;
        points[i].depth = (points[i].depth - low.depth) * depth_scale + LEAST_DEPTH;
    }
    view->depths_per_sample = depth_scale / scale;
    return points;
}

/* ---- Drawing a triangle ---- */

/* Twice the area in the picture. It is negative for a triangle that faces away. */
static float signed_area(Projected a, Projected b, Projected c) {
    return (a.y - c.y) * (b.x - c.x) - (a.x - c.x) * (b.y - c.y);
}

/* Whether a triangle faces the camera, and is more than a line, and crosses a row of samples. */
static bool may_show(Projected a, Projected b, Projected c) {
    const float least_area = 1e-4F;
    const bool is_between_rows = ((int)a.y == (int)b.y) & ((int)b.y == (int)c.y);
    return (signed_area(a, b, c) > least_area) & !is_between_rows;
}

/* In the picture's axes, and as long as twice the triangle's area. */
typedef struct {
    float x, y, depth;
} Normal;

static Normal normal_of(Projected a, Projected b, Projected c) {
    return (Normal){(b.depth - a.depth) * (c.y - a.y) + (c.depth - a.depth) * (a.y - b.y),
                    (b.depth - a.depth) * (a.x - c.x) + (c.depth - a.depth) * (b.x - a.x),
                    signed_area(a, b, c)};
}

/* What lies deep in the body is dimmed, as if in shadow. The marks of the start and the goal stay bright. */
static int shade_of(const View *view, Normal normal, Tint tint, int shadow) {
    const float z = normal.depth * view->depths_per_sample;
    const float toward_light = normal.x * TO_LIGHT[0] + normal.y * TO_LIGHT[1] + z * TO_LIGHT[2];
    const int direct =
        (int)(DIRECT_LIGHT * toward_light / sqrtf(normal.x * normal.x + normal.y * normal.y + z * z));
    const int light = AMBIENT_LIGHT + MAX(direct, 0);
    const int dimming = tint == TINT_BODY ? MIN(shadow, LEVELS) * DEEPEST_SHADOW_PERCENT : 0;
    return (int)tint * LEVELS + light - light * dimming / (100 * LEVELS);
}

/* An edge's x in each row, with FRACTION_BITS below the point. It is worked out from the edge's top, so that
 * the triangles on its two sides agree and leave no crack. */
typedef struct {
    int64_t in_row_0, per_row;
} Line;

enum {
    FRACTION_BITS = 16
};

static Line line_of(Projected top, Projected bottom) {
    const float height_if_level = 1e-6F;
    const float one = 1 << FRACTION_BITS;
    const int64_t per_row = (int64_t)(one * (bottom.x - top.x) / (bottom.y - top.y + height_if_level));
    return (Line){(int64_t)(one * top.x - (double)per_row * top.y), per_row};
}

/* The first column past the line. */
static int column_after(Line line, int y) {
    return (int)((line.in_row_0 + line.per_row * y) >> FRACTION_BITS) + 1;
}

/* Most spans are a few samples long, and the processor cannot guess how many. So they are filled in groups
 * with no branch, which compilers turn into vector instructions. */
static void fill_span(int32_t *row, int count, uint32_t depth, uint32_t step, int shade) {
    do {
#pragma GCC unroll 1 /* unrolled, it is not vectorised */
        for (int lane = 0; lane < LANES; lane++) {
            const int32_t mask = lane < count ? ~0 : 0;
            const int32_t sample = (int32_t)((depth + lane * step) / SHADES * SHADES + shade) & mask;
            row[lane] = MAX(row[lane], sample);
        }
        row += LANES;
        depth += LANES * step;
        count -= LANES;
    } while (count > 0);
}

/* Fills scan lines. With the corners sorted from the top, each line runs from the long edge ac to one of the
 * short edges, ab or bc. */
static void fill_triangle(Samples samples, const Projected *corners[3], Normal normal, int shade) {
    /* A corner's place is the number of corners above it. */
    const float ys[] = {corners[0]->y, corners[1]->y, corners[2]->y};
    const Projected *sorted[] = {corners[0], corners[1], corners[2]};
    sorted[(ys[1] < ys[0]) + (ys[2] < ys[0])] = corners[0];
    sorted[(ys[0] <= ys[1]) + (ys[2] < ys[1])] = corners[1];
    sorted[(ys[0] <= ys[2]) + (ys[1] <= ys[2])] = corners[2];
    const Projected a = *sorted[0];
    const Projected b = *sorted[1];
    const Projected c = *sorted[2];
    const Line long_edge = line_of(a, c);
    const Line short_edges[] = {line_of(a, b), line_of(b, c)};

    /* Depths are counted from the sample above and to the left of a. Outside the triangle they may wrap
     * round. */
    const Point2 origin = {(int)a.x, (int)a.y};
    const float depth_per_x = -normal.x / normal.depth;
    const float depth_per_y = -normal.y / normal.depth;
    const uint32_t per_x = (uint32_t)(int64_t)depth_per_x;
    const uint32_t per_y = (uint32_t)(int64_t)depth_per_y;
    const uint32_t at_origin = (uint32_t)(int64_t)(a.depth - depth_per_x * (a.x - (float)origin.x) -
                                                   depth_per_y * (a.y - (float)origin.y));
    for (int y = origin.y + 1; y <= (int)c.y; y++) {
        const int one_end = column_after(long_edge, y);
        const int other_end = column_after(short_edges[y > (int)b.y], y);
        const int first = MIN(one_end, other_end);
        const uint32_t depth =
            at_origin + per_x * (uint32_t)(first - origin.x) + per_y * (uint32_t)(y - origin.y);
        fill_span(samples.at + y * samples.across + first, abs(one_end - other_end), depth, per_x, shade);
    }
}

static void draw_mesh(Samples samples, const View *view, const Mesh *mesh, const Projected *points,
                      bool is_fine) {
    for (int i = 0; i < mesh->triangles.count; i++) {
        const Triangle triangle = mesh->triangles.at[i];
        const Projected *a = &points[triangle.v[0]];
        const Projected *b = &points[triangle.v[1]];
        const Projected *c = &points[triangle.v[2]];
        if ((triangle.is_enclosed && !is_fine) || !may_show(*a, *b, *c))
            continue;
        const Normal normal = normal_of(*a, *b, *c);
        const int shade = shade_of(view, normal, triangle.tint, (a->shadow + b->shadow + c->shadow) / 3);
        fill_triangle(samples, (const Projected *[]){a, b, c}, normal, shade);
    }
}

/* ---- From samples to pixels ---- */

/* Gives each shade its colour. That of an empty sample is clear. */
static void mix_palette(Colour palette[SHADES]) {
    for (int shade = 0; shade < TINT_COUNT * LEVELS; shade++) {
        const Colour colour = tint_colour((Tint)(shade / LEVELS));
        const int level = shade % LEVELS;
        palette[shade] = (Colour){(uint8_t)MIN(colour.red * level / FULL_LIGHT, 255),
                                  (uint8_t)MIN(colour.green * level / FULL_LIGHT, 255),
                                  (uint8_t)MIN(colour.blue * level / FULL_LIGHT, 255), 255};
    }
    palette[0] = (Colour){0};
}

/* The colour of a pixel, from the square of `count` by `count` samples that starts at `first`. */
static Colour average(const int32_t *first, int across, int count, const Colour palette[SHADES]) {
    int red = 0;
    int green = 0;
    int blue = 0;
    int covered = 0;
    for (int y = 0; y < count; y++) {
        for (int x = 0; x < count; x++) {
            const Colour colour = palette[(uint32_t)first[y * across + x] % SHADES];
            red += colour.red;
            green += colour.green;
            blue += colour.blue;
            covered += colour.alpha > 0;
        }
    }
    if (!covered)
        return (Colour){0};
    return (Colour){red / covered, green / covered, blue / covered, 255 * covered / (count * count)};
}

Image image_of_scene(PlacedMeshes scene, int size, int samples_across) {
    assert(scene.count > 0 && size > 0 && samples_across > 0);
    const int across = size * samples_across;
    const Samples samples = {across, NEW(int32_t, across * across + LANES)};
    View view = view_of(scene);
    Projected *points = project(scene, &view, across);
    const Projected *of_mesh = points;
    for (int i = 0; i < scene.count; i++) {
        draw_mesh(samples, &view, scene.at[i].mesh, of_mesh, samples_across > 1);
        of_mesh += scene.at[i].mesh->vertices.count;
    }
    free(points);

    Colour palette[SHADES];
    mix_palette(palette);
    const Image image = {size, size, NEW(Colour, size * size)};
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            image.pixels[y * size + x] =
                average(samples.at + (y * across + x) * samples_across, across, samples_across, palette);
    free(samples.at);
    return image;
}

Image image_of_mesh(const Mesh *mesh, int size, int samples_across) {
    return image_of_scene((PlacedMeshes){&(PlacedMesh){mesh}, 1}, size, samples_across);
}
