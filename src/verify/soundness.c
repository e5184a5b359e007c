#include "verify/soundness.h"

#include <limits.h>

#include "base/platform.h"

/* ---- Edges ---- */

/* A half-edge is one triangle's side of an edge. It is listed under the lower of its two vertices as a
 * single number: twice the higher vertex, plus one if it runs toward that. */
static int half_edge(int from, int to) {
    return 2 * MAX(from, to) + (from < to);
}

/* Judges the half-edges listed under one vertex. A sound edge has one in each direction. `tallies` has a
 * count for each number that a half-edge can have, and is all zeros before and after. */
static void judge_edges(const int *halves, int count, int *tallies, Soundness *soundness) {
    for (int i = 0; i < count; i++)
        tallies[halves[i]]++;
    for (int i = 0; i < count; i++) {
        int *both_ways = &tallies[halves[i] & ~1];
        if (both_ways[0] != both_ways[1])
            soundness->open_edges++;
        else if (both_ways[0] > 1)
            soundness->crowded_edges++;
        both_ways[0] = both_ways[1] = 0;
    }
}

/* For each vertex, where its list of half-edges starts if the lists lie end to end. The caller frees them. */
static int *list_starts(const Mesh *mesh) {
    int *start = NEW(int, mesh->vertices.count + 1);
    for (int i = 0; i < mesh->triangles.count; i++) {
        const Triangle triangle = mesh->triangles.at[i];
        for (int corner = 0; corner < 3; corner++) {
            const int from = triangle.v[corner];
            const int to = triangle.v[(corner + 1) % 3];
            start[MIN(from, to) + 1] += from != to;
        }
    }
    for (int vertex = 0; vertex < mesh->vertices.count; vertex++)
        start[vertex + 1] += start[vertex];
    return start;
}

static void check_edges(const Mesh *mesh, Soundness *soundness) {
    int *end = list_starts(mesh); /* each list is empty so far, and ends where it starts */
    int *halves = NEW(int, 3 * (size_t)mesh->triangles.count);
    for (int i = 0; i < mesh->triangles.count; i++) {
        const Triangle triangle = mesh->triangles.at[i];
        for (int corner = 0; corner < 3; corner++) {
            const int from = triangle.v[corner];
            const int to = triangle.v[(corner + 1) % 3];
            if (from != to)
                halves[end[MIN(from, to)]++] = half_edge(from, to);
        }
    }
    int *tallies = NEW(int, 2 * (size_t)mesh->vertices.count);
    int start = 0;
    for (int vertex = 0; vertex < mesh->vertices.count; vertex++) {
        judge_edges(halves + start, end[vertex] - start, tallies, soundness);
        start = end[vertex];
    }
    free(tallies);
    free(halves);
    free(end);
}

/* ---- Shells ---- */

/* The "find" of a union-find, with path halving. */
static int root_of(int *parent, int vertex) {
    while (parent[vertex] != vertex) {
        parent[vertex] = parent[parent[vertex]];
        vertex = parent[vertex];
    }
    return vertex;
}

/* Gives each vertex the number of its shell, from 0, and returns how many there are. A vertex of no triangle
 * is a shell by itself. */
static int number_shells(const Mesh *mesh, int *shell_of) {
    int *parent = shell_of;
    for (int vertex = 0; vertex < mesh->vertices.count; vertex++)
        parent[vertex] = vertex;
    for (int i = 0; i < mesh->triangles.count; i++) {
        const int *v = mesh->triangles.at[i].v;
        const int roots[] = {root_of(parent, v[0]), root_of(parent, v[1]), root_of(parent, v[2])};
        parent[roots[0]] = parent[roots[1]] = parent[roots[2]] = MIN(MIN(roots[0], roots[1]), roots[2]);
    }
    int count = 0;
    /* A parent is lower than its child, and so has the number of its shell by the child's turn. */
    for (int vertex = 0; vertex < mesh->vertices.count; vertex++)
        shell_of[vertex] = parent[vertex] == vertex ? count++ : shell_of[parent[vertex]];
    return count;
}

typedef struct {
    bool has_faces;
    double six_volumes; /* negative if it faces inward, as a hollow does */
    Box box;
} Shell;

/* The caller frees them. */
static Shell *shells_with_boxes(const Mesh *mesh, const int *shell_of, int count) {
    Shell *shells = NEW(Shell, count);
    for (int i = 0; i < count; i++)
        shells[i].box = (Box){{INT_MAX, INT_MAX, INT_MAX}, {INT_MIN, INT_MIN, INT_MIN}};
    for (int vertex = 0; vertex < mesh->vertices.count; vertex++)
        box_include(&shells[shell_of[vertex]].box, mesh->vertices.at[vertex]);
    return shells;
}

static bool holds(Box outer, Box inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
           outer.high.x >= inner.high.x && outer.high.y >= inner.high.y && outer.high.z >= inner.high.z;
}

/* A solid shell whose box holds `hollow`, or -1. The search starts at shell `first` and wraps round. */
static int find_holder(const Shell *shells, int count, Box hollow, int first) {
    for (int i = 0; i < count; i++) {
        const int holder = (first + i) % count;
        if (shells[holder].six_volumes > 0 && holds(shells[holder].box, hollow))
            return holder;
    }
    return -1;
}

static bool has_stray_hollow(const Shell *shells, int count) {
    int holder = 0; /* hollows in a row mostly share one, so the last is tried first */
    for (int hollow = 0; hollow < count; hollow++) {
        if (shells[hollow].six_volumes >= 0)
            continue;
        holder = find_holder(shells, count, shells[hollow].box, holder);
        if (holder < 0)
            return true;
    }
    return false;
}

/* ---- Faces ---- */

/* Adds each shell's volume to it, and measures the surface. */
static void measure_faces(const Mesh *mesh, const int *shell_of, Shell *shells, int bed_z,
                          Soundness *soundness) {
    const double least_slope = 0.1;
    /* A ceiling this near the bed, such as that of cut lettering, is bridged and has no room for supports. */
    const double lowest_overhang_mm = 0.61;
    const double units = mesh_units_per_mm(mesh);
    const int lowest_overhang_z = bed_z + (int)(lowest_overhang_mm * units);
    SurfaceAreas sums = {0}; /* of normals, which are twice as long as their areas */
    double whole = 0;
    double steep = 0;
    int steep_top = bed_z;
    for (int i = 0; i < mesh->triangles.count; i++) {
        const Triangle *triangle = &mesh->triangles.at[i];
        const Point3 corner = mesh->vertices.at[triangle->v[0]];
        const Vector normal = mesh_normal(mesh, triangle);
        Shell *shell = &shells[shell_of[triangle->v[0]]];
        shell->has_faces = true;
        shell->six_volumes +=
            vector_dot(vector_between(point_vector(shell->box.low), point_vector(corner)), normal);

        const double size = vector_length(normal);
        const double upright = sqrt(normal.x * normal.x + normal.y * normal.y);
        const double level = fabs(normal.z);
        whole += size;
        sums.upright += upright;
        sums.level += level;
        if (size == 0)
            soundness->zero_area++;
        if (level > least_slope * upright)
            sums.sloped += upright;
        if (normal_is_steep(normal) && mesh_is_off_bed(mesh, triangle, lowest_overhang_z)) {
            steep += size;
            for (int k = 0; k < 3; k++)
                steep_top = MAX(steep_top, mesh->vertices.at[triangle->v[k]].z);
        }
    }
    const double mm2 = 2 * units * units;
    soundness->areas = (SurfaceAreas){sums.upright / mm2, sums.level / mm2, sums.sloped / mm2};
    soundness->steep_share = whole > 0 ? steep / whole : 0;
    soundness->steep_top_mm = (steep_top - bed_z) / units;
}

static void check_faces(const Mesh *mesh, Soundness *soundness) {
    int *shell_of = NEW(int, mesh->vertices.count);
    const int count = number_shells(mesh, shell_of);
    Shell *shells = shells_with_boxes(mesh, shell_of, count);
    int bed_z = count ? shells[0].box.low.z : 0;
    for (int i = 1; i < count; i++)
        bed_z = MIN(bed_z, shells[i].box.low.z);
    measure_faces(mesh, shell_of, shells, bed_z, soundness);
    for (int i = 0; i < count; i++) {
        soundness->shells += shells[i].has_faces;
        soundness->volume_mm3 += shells[i].six_volumes / 6 / pow(mesh_units_per_mm(mesh), 3);
    }
    soundness->inside_out = soundness->volume_mm3 < 0 || has_stray_hollow(shells, count);
    free(shells);
    free(shell_of);
}

/* ---- The whole ---- */

/* They run side by side, and each fills in its own fields. */
static void (*const PASSES[])(const Mesh *mesh, Soundness *soundness) = {check_faces, check_edges};

typedef struct {
    const Mesh *mesh;
    Soundness soundness;
} Survey;

static void run_pass(void *context, int pass, bool on_caller) {
    (void)on_caller;
    Survey *survey = context;
    PASSES[pass](survey->mesh, &survey->soundness);
}

Soundness soundness_of(const Mesh *mesh) {
    enum {
        WORTH_A_THREAD = 10000 /* triangles */
    };
    Survey survey = {.mesh = mesh};
    if (mesh->triangles.count >= WORTH_A_THREAD) {
        os_in_parallel(COUNT_OF(PASSES), run_pass, &survey);
    } else {
        for (int pass = 0; pass < COUNT_OF(PASSES); pass++)
            run_pass(&survey, pass, true);
    }
    return survey.soundness;
}

bool soundness_is_solid(const Soundness *soundness, Error *error) {
    if (soundness->open_edges)
        return fail(
            error,
            "the mesh is open: %d edges have no triangle on their other side, or one that is turned over",
            soundness->open_edges);
    if (soundness->inside_out)
        return fail(error, "the mesh is inside out: its triangles face inward");
    if (soundness->volume_mm3 <= 0)
        return fail(error, "the mesh has no volume");
    return true;
}

bool soundness_is_perfect(const Soundness *soundness, Error *error) {
    if (!soundness_is_solid(soundness, error))
        return false;
    if (soundness->zero_area || soundness->crowded_edges)
        return fail(error, "the mesh has %d triangles without area and %d edges with more than two triangles",
                    soundness->zero_area, soundness->crowded_edges);
    return true;
}

void soundness_warn_if_steep(const Soundness *soundness, Warnings *warnings) {
    const double least_share = 0.01;
    if (soundness->steep_share >= least_share)
        warn(warnings, "%.1f%% of the surface overhangs by more than 45 degrees, and needs supports",
             100 * soundness->steep_share);
}

double soundness_grams(const Soundness *soundness) {
    const double pla_grams_per_cm3 = 1.24;
    return soundness->volume_mm3 * pla_grams_per_cm3 / 1000;
}
