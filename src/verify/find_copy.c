/* A guess at the copy's place is tested with probes: points of the designed surface, which must then lie on
 * the mesh's surface too. The first guess is that the copy fills the mesh's bounds. The others come from
 * edges: if an edge of the mesh is the copy of a parallel edge of the design, their lengths give the scale
 * and their ends the move. Lengths are millimetres. */
#include "verify/find_copy.h"

#include "verify/mesh_tree.h"

enum {
    PROBES = 256,
    FEW_MISSES = PROBES / 8,  /* which lettering or some damage may cause */
    MOST_MISSES = PROBES / 2, /* for a copy whose outer faces were swallowed by what it was merged with */
    SAMPLED_TRIANGLES = 16    /* whose edges are sought; several, since merging does away with some edges */
};

/* It takes a point of the design to the mesh: each coordinate is scaled, and then the point is moved. */
typedef struct {
    Vector scale, move;
} Guess;

typedef struct {
    MeshTree tree;
    Vector probes[PROBES];
    Guess best;
    int fewest_misses; /* that a guess must beat */
} Search;

static Vector scaled(Vector point, Vector scale) {
    return (Vector){point.x * scale.x, point.y * scale.y, point.z * scale.z};
}

static Vector guessed_place(Guess guess, Vector point) {
    return vector_add(scaled(point, guess.scale), guess.move);
}

static Vector in_mm(const Mesh *mesh, Point3 point) {
    return vector_scale(point_vector(point), 1 / mesh_units_per_mm(mesh));
}

static Vector corner_of(const Mesh *mesh, int triangle, int corner) {
    return in_mm(mesh, mesh->vertices.at[mesh->triangles.at[triangle].v[corner % 3]]);
}

/* Steps of the golden ratio spread any number of samples evenly over the list of triangles. */
static int sampled_triangle(const Mesh *mesh, int sample) {
    const double golden_ratio = 1.6180339887;
    return (int)(fmod(sample * golden_ratio, 1) * mesh->triangles.count);
}

static Vector middle_of_triangle(const Mesh *mesh, int triangle) {
    Vector sum = {0};
    for (int corner = 0; corner < 3; corner++)
        sum = vector_add(sum, corner_of(mesh, triangle, corner));
    return vector_scale(sum, 1.0 / 3);
}

/* Keeps the guess if it is the best so far. Nearly all are wrong, so one is given up as soon as its misses
 * are well ahead of its hits. */
static void try_guess(Search *search, Guess guess) {
    const int hopeless_lead = 5;
    const double tolerance = 0.03 * guess.scale.x;
    int misses = 0;
    for (int i = 0; i < PROBES; i++) {
        Vector nearest;
        if (!mesh_tree_nearest(&search->tree, guessed_place(guess, search->probes[i]), tolerance, &nearest))
            misses++;
        const int hits = i + 1 - misses;
        if (misses >= search->fewest_misses || misses - hits >= hopeless_lead)
            return;
    }
    search->best = guess;
    search->fewest_misses = misses;
}

/* Tries each edge of the mesh that may be the copy of this one. */
static void try_edges_like(Search *search, Vector from, Vector to) {
    const double least_scale = 0.1;
    const double most_slant = 0.001; /* radians */
    const Mesh *mesh = search->tree.mesh;
    const double mm_per_unit = 1 / search->tree.units_per_mm;
    const Vector way = vector_unit(vector_between(from, to));
    const double length = vector_length(vector_between(from, to));
    for (int i = 0; i < mesh->triangles.count && search->fewest_misses > 0; i++) {
        const int *corners = mesh->triangles.at[i].v;
        for (int corner = 0; corner < 3; corner++) {
            const Vector start = vector_scale(point_vector(mesh->vertices.at[corners[corner]]), mm_per_unit);
            const Vector end =
                vector_scale(point_vector(mesh->vertices.at[corners[(corner + 1) % 3]]), mm_per_unit);
            const Vector edge = vector_between(start, end);
            const double along = vector_dot(edge, way);
            const double scale = along / length;
            if (scale >= least_scale && vector_length(vector_cross(edge, way)) <= most_slant * along)
                try_guess(search,
                          (Guess){{scale, scale, scale}, vector_between(vector_scale(from, scale), start)});
        }
    }
}

/* False if no guess is better than `filling`, the one that the copy fills the mesh's bounds. */
static bool find_better_guess(const Mesh *designed, const Mesh *mesh, Guess filling, Guess *better) {
    Search search = {.tree = mesh_tree_of(mesh), .fewest_misses = MOST_MISSES};
    for (int i = 0; i < PROBES; i++)
        search.probes[i] = middle_of_triangle(designed, sampled_triangle(designed, i));
    try_guess(&search, filling);
    const int misses_if_filling = search.fewest_misses;
    for (int i = 0; i < SAMPLED_TRIANGLES && misses_if_filling > FEW_MISSES; i++) {
        const int triangle = sampled_triangle(designed, i);
        for (int corner = 0; corner < 3; corner++)
            try_edges_like(&search, corner_of(designed, triangle, corner),
                           corner_of(designed, triangle, corner + 1));
    }
    bvh_free(&search.tree.bvh);
    *better = search.best;
    return search.fewest_misses < misses_if_filling;
}

static Point3 in_units(const Mesh *mesh, Vector point) {
    const Vector units = vector_scale(point, mesh_units_per_mm(mesh));
    return (Point3){(int)lround(units.x), (int)lround(units.y), (int)lround(units.z)};
}

Box find_copy(const Mesh *designed, const Mesh *mesh) {
    const double rounding = 0.01;
    const Box whole = mesh_bounds(mesh);
    const Vector size = mesh_size_mm(mesh);
    const Vector true_size = mesh_size_mm(designed);
    if (vector_length(vector_between(true_size, size)) < rounding)
        return whole;
    const Box true_bounds = mesh_bounds(designed);
    const Vector low = in_mm(designed, true_bounds.low);
    const Vector high = in_mm(designed, true_bounds.high);
    const Vector stretch = {size.x / true_size.x, size.y / true_size.y, size.z / true_size.z};
    const Guess filling = {stretch, vector_between(scaled(low, stretch), in_mm(mesh, whole.low))};
    Guess better;
    if (!find_better_guess(designed, mesh, filling, &better))
        return whole;
    return (Box){in_units(mesh, guessed_place(better, low)), in_units(mesh, guessed_place(better, high))};
}
