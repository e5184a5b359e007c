#include "formats/model_file.h"

#include "container/zip_read.h"
#include "formats/threemf/read.h"

void soups_free(Soups *soups) {
    for (int i = 0; i < soups->count; i++) {
        free(soups->at[i].points.at);
        free(soups->at[i].triangles.at);
    }
    free(soups->at);
    *soups = (Soups){0};
}

void model_file_free(ModelFile *file) {
    mesh_free(&file->mesh);
    for (int i = 0; i < file->bodies.count; i++)
        free(file->bodies.at[i].recipe);
    free(file->bodies.at);
    json_decref(file->settings);
    *file = (ModelFile){0};
}

/* A vertex that no triangle names is not printed, however far off it lies. */
static void drop_unused_points(Soup *soup) {
    enum {
        UNUSED = -1
    };
    int *new_place = filled_ints((size_t)soup->points.count, UNUSED);
    for (int i = 0; i < soup->triangles.count; i++) {
        for (int corner = 0; corner < 3; corner++)
            new_place[soup->triangles.at[i].v[corner]] = 0;
    }
    int kept = 0;
    for (int i = 0; i < soup->points.count; i++) {
        if (new_place[i] == UNUSED)
            continue;
        soup->points.at[kept] = soup->points.at[i];
        new_place[i] = kept++;
    }
    soup->points.count = kept;
    for (int i = 0; i < soup->triangles.count; i++) {
        int *corners = soup->triangles.at[i].v;
        for (int corner = 0; corner < 3; corner++)
            corners[corner] = new_place[corners[corner]];
    }
    free(new_place);
}

/* Finds the middle of the model's base, and a grid that is finer than a float for anything that fits a
 * printer. */
static bool choose_grid(const Soups *soups, Vector *middle, int *finer, Error *error) {
    const double longest_on_fine_grid = 1e4;
    const double kilometre = 1e6;
    Vector low = {INFINITY, INFINITY, INFINITY};
    Vector high = vector_scale(low, -1);
    for (const Soup *soup = soups->at; soup < soups->at + soups->count; soup++) {
        for (int i = 0; i < soup->points.count; i++) {
            const Vector p = soup->points.at[i];
            if (!isfinite(p.x + p.y + p.z))
                return fail(error, "a coordinate is not a number");
            low = (Vector){MIN(low.x, p.x), MIN(low.y, p.y), MIN(low.z, p.z)};
            high = (Vector){MAX(high.x, p.x), MAX(high.y, p.y), MAX(high.z, p.z)};
        }
    }
    if (low.x > high.x)
        return fail(error, "holds no triangles");
    const double longest = MAX(MAX(high.x - low.x, high.y - low.y), high.z - low.z);
    if (longest > kilometre)
        return fail(error, "the model is %.3g mm long, past the limit of a kilometre; are its units right?",
                    longest);
    *middle = (Vector){(low.x + high.x) / 2, (low.y + high.y) / 2, low.z};
    *finer = longest <= longest_on_fine_grid ? 2 : 0;
    return true;
}

/* An STL, and a 3MF that Cura saved, do not say which corners are the same, so those at one point are welded.
 */
static void add_on_grid(const Soup *soup, Vector middle, Mesh *mesh) {
    const bool weld = soup->points.count == 3 * soup->triangles.count;
    const double units = mesh_units_per_mm(mesh);
    const Vector shift = {round(middle.x * units), round(middle.y * units), round(middle.z * units)};
    int *vertex = NEW(int, soup->points.count);
    Mesher mesher = {.mesh = mesh};
    for (int i = 0; i < soup->points.count; i++) {
        const Vector v = vector_between(shift, vector_scale(soup->points.at[i], units));
        const Point3 point = {(int)lround(v.x), (int)lround(v.y), (int)lround(v.z)};
        if (weld) {
            vertex[i] = mesher_vertex(&mesher, point);
        } else {
            vertex[i] = mesh->vertices.count;
            PUSH(mesh->vertices, point);
        }
    }
    for (int i = 0; i < soup->triangles.count; i++) {
        const int *v = soup->triangles.at[i].v;
        mesher_join(&mesher, vertex[v[0]], vertex[v[1]], vertex[v[2]]);
    }
    mesher_finish(&mesher);
    free(vertex);
}

/* There is a soup for each of the file's bodies. */
static bool put_on_grid(Soups *soups, ModelFile *file, Error *error) {
    if (soups->count == 0)
        return fail(error, "holds no triangles");
    for (int i = 0; i < soups->count; i++)
        drop_unused_points(&soups->at[i]);
    Mesh *mesh = &file->mesh;
    Vector middle = {0};
    if (!choose_grid(soups, &middle, &mesh->finer, error))
        return false;
    for (int i = 0; i < soups->count; i++) {
        const Soup *soup = &soups->at[i];
        Body *body = &file->bodies.at[i];
        body->first = mesh->triangles.count;
        add_on_grid(soup, middle, mesh);
        body->count = mesh->triangles.count - body->first;
        file->collapsed += soup->triangles.count - body->count;
        for (int axis = 0; axis < 3; axis++)
            body->axes[axis] = soup->axes[axis];
    }
    if (mesh->triangles.count == 0)
        return fail(error, "holds no triangles with any area");
    mesh_move(mesh, mesh_centring(mesh));
    return true;
}

static bool read_stl(const Buffer *bytes, Soups *soups, ModelFile *file, Error *error) {
    Buffer copy = {0};
    buffer_add(&copy, bytes->data, bytes->size);
    PUSH(*soups, (Soup){.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}});
    PUSH(file->bodies, (Body){0});
    const bool done = stl_parse(&copy, &soups->at[0], error);
    buffer_free(&copy);
    return done;
}

bool model_file_read(const InputFile *input, PackageReader *read_package, ModelFile *file, Warnings *warnings,
                     Error *error) {
    *file = (ModelFile){0};
    Soups soups = {0};
    bool done = false;
    if (input->bytes.size == 0)
        error_set(error, STATUS_FAILED, "the file is empty");
    else if (has_zip_signature(&input->bytes))
        done = threemf_read_model(&input->bytes, read_package, &soups, file, warnings, error);
    else
        done = read_stl(&input->bytes, &soups, file, error);
    if (done)
        done = put_on_grid(&soups, file, error);
    if (!done)
        error_add_context(error, "%s", input->name);
    soups_free(&soups);
    return done;
}

bool model_file_find_toys(const ModelFile *file, StoredToys *found, Error *error) {
    const char **recipes = NEW(const char *, file->bodies.count);
    for (int i = 0; i < file->bodies.count; i++)
        recipes[i] = file->bodies.at[i].count > 0 ? file->bodies.at[i].recipe : NULL;
    const bool done = stored_toys_find(recipes, file->bodies.count, found, error);
    free(recipes);
    return done;
}
