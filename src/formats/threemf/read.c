/* The scan says what each body is for, and lib3mf gives its vertices where they are placed. */
#include "formats/threemf/read.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "formats/threemf/bare.h"
#include "formats/threemf/bodies.h"
#include "formats/threemf/scan.h"

static bool is_printed(const SavedBody *body) {
    return body->use == USE_PRINTED && body->count > 0;
}

/* Only a slicer can cut one mesh out of another. */
static bool refuse_negatives(const SavedBodies *bodies, Error *error) {
    for (int i = 0; i < bodies->count; i++) {
        const SavedBody *body = &bodies->at[i];
        if (body->use != USE_NEGATIVE || body->count == 0)
            continue;
        char *which = body->name ? format_string("'%.80s'", body->name)
                                 : format_string("in object %d", body->item_object->id);
        error_set(
            error, STATUS_FAILED,
            "it has a negative volume (%s), which only a slicer can cut out; "
            "make the hole in the model itself, or export it from the slicer as one STL with the hole cut",
            which);
        free(which);
        return false;
    }
    return true;
}

static void say_what_is_left_out(const SavedModel *model, const SavedBodies *bodies, ModelFile *file,
                                 Warnings *warnings) {
    static const char *const nouns[USE_COUNT] = {[USE_SUPPORT] = "support object",
                                                 [USE_SUPPORT_MARK] = "support blocker or enforcer volume",
                                                 [USE_MODIFIER] = "modifier",
                                                 [USE_NOT_PRINTED] = "unprintable item"};
    int counts[USE_COUNT] = {0};
    for (int i = 0; i < bodies->count; i++) {
        if (bodies->at[i].count > 0)
            counts[bodies->at[i].use]++;
    }
    file->has_pva_body = counts[USE_SOLUBLE_BODY] > 0;
    for (int use = 0; use < USE_COUNT; use++) {
        if (nouns[use] && counts[use] > 0)
            warn(warnings, "left out %d %s%s, which a slicer does not print as part of the model",
                 counts[use], nouns[use], plural(counts[use]));
    }
    int collapsed = 0;
    for (int i = 0; i < model->objects.count; i++)
        collapsed += model->objects.at[i].collapsed.count;
    if (collapsed > 0)
        warn(warnings, "left out %d triangle%s with a repeated vertex, as slicers do", collapsed,
             plural(collapsed));
}

/* A body's triangles, and the run of points that they use. A mirror would turn it inside out, so there two
 * corners of each triangle change places. */
static Soup soup_of_body(const Soup *mesh, const SavedBody *body) {
    const Triangle *triangles = body->object->triangles.at + body->first;
    const bool mirrored = vector_dot(vector_cross(mesh->axes[0], mesh->axes[1]), mesh->axes[2]) < 0;
    const int second = mirrored ? 2 : 1;
    const int third = mirrored ? 1 : 2;
    int lowest = mesh->points.count;
    int highest = 0;
    for (int i = 0; i < body->count; i++) {
        for (int corner = 0; corner < 3; corner++) {
            lowest = MIN(lowest, triangles[i].v[corner]);
            highest = MAX(highest, triangles[i].v[corner]);
        }
    }
    Soup soup = {0};
    memcpy(soup.axes, mesh->axes, sizeof soup.axes);
    for (int i = lowest; i <= highest; i++)
        PUSH(soup.points, mesh->points.at[i]);
    for (int i = 0; i < body->count; i++) {
        const int *v = triangles[i].v;
        PUSH(soup.triangles, (Triangle){{v[0] - lowest, v[second] - lowest, v[third] - lowest}, TINT_BODY});
    }
    return soup;
}

static json_t *settings_of(const SavedModel *model, const SavedBody *body) {
    json_t *settings = json_copy(model->metadata);
    json_object_update(settings, body->object->metadata);
    json_object_update_missing(settings, body->item_object->metadata);
    return settings;
}

static bool take_printed(const SavedModel *model, const SavedBodies *bodies, const Soups *meshes,
                         Soups *soups, ModelFile *file, Error *error) {
    int64_t points = 0;
    for (const SavedBody *body = bodies->at; body < bodies->at + bodies->count; body++) {
        if (!is_printed(body))
            continue;
        if (body->mesh >= meshes->count || meshes->at[body->mesh].points.count != body->object->vertex_count)
            return fail(error, "lib3mf left out some of its vertices");
        PUSH(*soups, soup_of_body(&meshes->at[body->mesh], body));
        PUSH(file->bodies, (Body){.recipe = body->recipe ? copy_string(body->recipe) : NULL});
        if (!file->settings)
            file->settings = settings_of(model, body);
        points += soups->at[soups->count - 1].points.count;
        if (points > MAX_READ_TRIANGLES)
            return fail(error, "its volumes add up to more than the limit of %d vertices",
                        MAX_READ_TRIANGLES);
    }
    return true;
}

static bool has_anything_to_print(const SavedModel *model, const SavedBodies *bodies, Error *error) {
    bool has_triangles = false;
    for (int i = 0; i < bodies->count; i++) {
        if (is_printed(&bodies->at[i]))
            return true;
        if (bodies->at[i].count > 0)
            has_triangles = true;
    }
    if (has_triangles)
        return fail(error,
                    "holds nothing that a slicer would print: only supports, modifiers or unprintable items");
    if (model->build.count == 0)
        return fail(error, "holds no triangles to print: its <build> places no object");
    return fail(error, "holds no triangles");
}

static bool read_bodies(const SavedModel *model, const SavedBodies *bodies, PackageReader *read_package,
                        Soups *soups, ModelFile *file, Error *error) {
    if (!refuse_negatives(bodies, error) || !has_anything_to_print(model, bodies, error))
        return false;
    Buffer bare = {0};
    Soups meshes = {0};
    bool done = threemf_bare_package(model, &bare, error) && read_package(&bare, &meshes, error);
    if (done)
        done = take_printed(model, bodies, &meshes, soups, file, error);
    soups_free(&meshes);
    buffer_free(&bare);
    return done;
}

static bool has_changes_at_heights(ZipReader *package) {
    for (int i = 0; i < zip_reader_count(package); i++) {
        if (strstr(zip_reader_name(package, i), "custom_gcode_per_"))
            return true;
    }
    return false;
}

bool threemf_read_model(const Buffer *bytes, PackageReader *read_package, Soups *soups, ModelFile *file,
                        Warnings *warnings, Error *error) {
    ZipReader *package = zip_reader_open(bytes, error);
    if (!package)
        return false;
    SavedModel model;
    SavedBodies bodies = {0};
    bool done = threemf_scan(package, true, &model, error) && saved_bodies(&model, &bodies, error);
    if (done)
        done = read_bodies(&model, &bodies, read_package, soups, file, error);
    if (done)
        say_what_is_left_out(&model, &bodies, file, warnings);
    file->has_own_changes = has_changes_at_heights(package);
    free(bodies.at);
    saved_model_free(&model);
    zip_reader_close(package);
    return done;
}
