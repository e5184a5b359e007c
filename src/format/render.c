/* A shaded view of a mesh, through a depth buffer. */
#include <float.h>

#include "base/number.h"
#include "format/image.h"

typedef struct {
    float x, y, depth; /* in samples; a greater depth is nearer */
} Projected;

typedef struct {
    int size;
    float *depth;
    int *triangle; /* the nearest one, plus one */
} Samples;

typedef struct {
    Vector right, up, toward;
    bool flat;
    Box box;
} View;

/* Trays are seen from high up, so that their channels show. */
static View view_of(const Mesh *mesh) {
    const Box box = mesh_bounds(mesh);
    const bool flat = 3.0 * (box.high.z - (double)box.low.z) <
                      MIN(box.high.x - (double)box.low.x, box.high.y - (double)box.low.y);
    const double turn = (flat ? 12 : 33) * PI / 180;
    const double rise = (flat ? 62 : 27) * PI / 180;
    View view = {.right = {cos(turn), sin(turn), 0},
                 .toward = {sin(turn) * cos(rise), -cos(turn) * cos(rise), sin(rise)},
                 .flat = flat,
                 .box = box};
    view.up = vector_cross(view.toward, view.right);
    return view;
}

static Projected *project(const Mesh *mesh, const View *view, int size) {
    Projected *points = NEW(Projected, mesh->vertices.count);
    Projected low = {FLT_MAX, FLT_MAX, 0};
    Projected high = {-FLT_MAX, -FLT_MAX, 0};
    for (int i = 0; i < mesh->vertices.count; i++) {
        const Vector v = point_vector(mesh->vertices.at[i]);
        const Projected p = {(float)vector_dot(v, view->right), (float)-vector_dot(v, view->up),
                             (float)vector_dot(v, view->toward)};
        low = (Projected){MIN(low.x, p.x), MIN(low.y, p.y), 0};
        high = (Projected){MAX(high.x, p.x), MAX(high.y, p.y), 0};
        points[i] = p;
    }
    const float scale = 0.96F * (float)size / MAX(MAX(high.x - low.x, high.y - low.y), 1);
    const float middle = (float)(size - 1) / 2;
    for (int i = 0; i < mesh->vertices.count; i++) {
        points[i].x = (points[i].x - (low.x + high.x) / 2) * scale + middle;
        points[i].y = (points[i].y - (low.y + high.y) / 2) * scale + middle;
    }
    return points;
}

static float edge_side(Projected a, Projected b, float x, float y) {
    return (a.y - y) * (b.x - x) - (a.x - x) * (b.y - y);
}

static void fill_triangle(const Samples *samples, int number, Projected a, Projected b, Projected c) {
    const float area = edge_side(a, b, c.x, c.y);
    if (area <= 0)
        return;
    const int left = (int)(MIN(MIN(a.x, b.x), c.x) + 0.999F);
    const int right = (int)MAX(MAX(a.x, b.x), c.x);
    const int bottom = (int)MAX(MAX(a.y, b.y), c.y);
    for (int y = (int)(MIN(MIN(a.y, b.y), c.y) + 0.999F); y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const float to_a = edge_side(b, c, (float)x, (float)y);
            const float to_b = edge_side(c, a, (float)x, (float)y);
            const float to_c = edge_side(a, b, (float)x, (float)y);
            if (MIN(MIN(to_a, to_b), to_c) < 0)
                continue;
            const float depth = a.depth + (to_b * (b.depth - a.depth) + to_c * (c.depth - a.depth)) / area;
            const int at = y * samples->size + x;
            if (!samples->triangle[at] || depth > samples->depth[at]) {
                samples->depth[at] = depth;
                samples->triangle[at] = number + 1;
            }
        }
    }
}

/* Light falls from the upper left. What lies deep in a tray or a cube is dimmed, as if in shadow. */
static Vector shade(const Mesh *mesh, const View *view, const Triangle *triangle) {
    const Vector light = vector_unit(
        vector_add(vector_add(view->toward, vector_scale(view->up, 0.8)), vector_scale(view->right, -0.55)));
    const Vector normal = vector_unit(mesh_normal(mesh, triangle));
    Vector sum = {0};
    for (int corner = 0; corner < 3; corner++)
        sum = vector_add(sum, point_vector(mesh->vertices.at[triangle->v[corner]]));
    const Vector below_top = vector_between(vector_scale(sum, 1.0 / 3), point_vector(view->box.high));
    const Vector size = vector_between(point_vector(view->box.low), point_vector(view->box.high));
    const double buried = view->flat ? below_top.z / MAX(size.z, 1)
                                     : 4 * MIN(MIN(below_top.x, size.y - below_top.y), below_top.z) /
                                           MAX(MAX(size.x, size.y), MAX(size.z, 1));
    const double shadow = triangle->tint == TINT_BODY ? 1 - 0.55 * MIN(buried, 1) : 1;
    const double level = (0.42 + 0.72 * MAX(vector_dot(normal, light), 0)) * shadow;
    const Colour colour = tint_colour(triangle->tint);
    return (Vector){MIN(colour.red * level, 255), MIN(colour.green * level, 255),
                    MIN(colour.blue * level, 255)};
}

Image image_of_mesh(const Mesh *mesh, int size, int samples_across) {
    const View view = view_of(mesh);
    const int across = size * samples_across;
    const Samples samples = {across, NEW(float, across *across), NEW(int, across *across)};
    Projected *points = project(mesh, &view, across);
    for (int i = 0; i < mesh->triangles.count; i++) {
        const int *v = mesh->triangles.at[i].v;
        fill_triangle(&samples, i, points[v[0]], points[v[1]], points[v[2]]);
    }
    const Image image = {size, size, NEW(Colour, size * size)};
    int shaded = 0;
    Vector colour = {0};
    for (int pixel = 0; pixel < size * size; pixel++) {
        Vector sum = {0};
        int covered = 0;
        for (int i = 0; i < samples_across * samples_across; i++) {
            const int seen = samples.triangle[(pixel / size * samples_across + i / samples_across) * across +
                                              pixel % size * samples_across + i % samples_across];
            if (!seen)
                continue;
            if (seen != shaded)
                colour = shade(mesh, &view, &mesh->triangles.at[seen - 1]);
            shaded = seen;
            sum = vector_add(sum, colour);
            covered++;
        }
        sum = vector_scale(sum, 1.0 / MAX(covered, 1));
        image.pixels[pixel] = (Colour){(uint8_t)sum.x, (uint8_t)sum.y, (uint8_t)sum.z,
                                       (uint8_t)(255 * covered / MAX(samples_across * samples_across, 1))};
    }
    free(points);
    free(samples.depth);
    free(samples.triangle);
    return image;
}
