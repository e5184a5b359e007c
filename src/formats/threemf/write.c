/* A 3MF that every slicer reads, with each one's settings for each object. */
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "design/colour_change.h"
#include "design/label.h"
#include "drawing/image.h"
#include "formats/formats.h"
#include "formats/label_picture.h"
#include "formats/threemf/threemf.h"
#include "geometry/ground.h"
#include "recipe/complaints.h"
#include "recipe/stored.h"
#include "slicers/project.h"
#include "version.h"

#define ID(number) (number_text(number, 0).text)

static bool accepts(const Plate *plate, Error *error) {
    if (plate->print.slicer || !plate_has_overhangs(plate, OVERHANGS_SOLUBLE))
        return true;
    error_about_option(error, &plate->recipe, "slicer", NULL,
                       "a 3MF with PVA supports differs between slicers");
    for (int i = 0; i < SLICER_COUNT; i++)
        error_add_remedy(error, "slicer", SLICERS[i]->name);
    return false;
}

/* How a word's first letter is written, so that a search for the word fails. */
typedef void Disguise(char letter, Buffer *out);

static void in_lower_case(char letter, Buffer *out) {
    buffer_add_text(out, text_make_lower((char[]){letter, '\0'}));
}

static void as_json_escape(char letter, Buffer *out) {
    buffer_printf(out, "\\u%04x", letter);
}

static bool starts_with_forbidden_word(const char *text) {
    for (int i = 0; i < SLICER_COUNT; i++) {
        const char *word = SLICERS[i]->forbidden_word;
        if (word && strncmp(text, word, strlen(word)) == 0)
            return true;
    }
    return false;
}

/* The user's text as metadata may hold it. The caller frees it. */
static char *without_forbidden_words(const char *text, Disguise *disguise) {
    Buffer out = {0};
    buffer_add_text(&out, "");
    for (const char *at = text; *at; at++) {
        if (starts_with_forbidden_word(at))
            disguise(*at, &out);
        else
            buffer_add(&out, at, 1);
    }
    return out.data;
}

static char *recipe_as_metadata(const Recipe *recipe) {
    char *stored = recipe_stored_text(recipe);
    char *metadata = without_forbidden_words(stored, as_json_escape);
    free(stored);
    return metadata;
}

static FileObjects number_objects(const Plate *plate, bool centres_meshes) {
    FileObjects objects = {0};
    int last_id = MATERIALS_ID;
    for (int i = 0; i < plate->objects.count; i++) {
        const PlateObject *on_plate = &plate->objects.at[i];
        FileObject object = {.design = on_plate->design, .part = on_plate->part, .mesh_id = last_id + 1};
        object.item_id = object.mesh_id;
        if (object.part->support.triangles.count) {
            object.support_id = object.mesh_id + 1;
            object.item_id = object.mesh_id + 2;
        } else if (centres_meshes) {
            object.lift = mesh_bounds(&object.part->mesh).high.z / 2;
        }
        /* A toy of one part stays a whole toy, and so gains the ring if it is remade with a snap-on lid. */
        const Recipe *toy = &object.design->recipe;
        const Recipe of_part =
            object.design->parts.count > 1 ? recipe_for_part(toy, object.part->role) : *toy;
        object.recipe = recipe_as_metadata(&of_part);
        last_id = object.item_id;
        PUSH(objects, object);
    }
    return objects;
}

static void free_objects(FileObjects *objects) {
    for (int i = 0; i < objects->count; i++)
        free(objects->at[i].recipe);
    free(objects->at);
}

/* The model part: libxml2's text, with the rows of the meshes spliced in. */
typedef struct {
    const Plate *plate;
    ZipWriter *package;
    Xml *xml;
    Buffer text;
    size_t spliced; /* how much of the text is in the package */
    MeshRows *rows; /* room for each mesh's, which must last until the package is finished */
    const Spellings *spellings;
} Model;

static void splice_text(Model *model, size_t end) {
    zip_writer_add_bytes(model->package, model->text.data + model->spliced, end - model->spliced);
    model->spliced = end;
}

static void splice_rows(Model *model, const char *element, PieceMaker *make, int count) {
    xml_open(model->xml, element, NULL);
    splice_text(model, xml_mark(model->xml));
    zip_writer_add_items(model->package, make, model->rows, count);
    xml_close(model->xml);
}

static void write_mesh(Model *model, MeshRows rows) {
    rows.spellings = model->spellings;
    *model->rows = rows;
    xml_open(model->xml, "mesh", NULL);
    splice_rows(model, "vertices", make_vertex_rows, rows.mesh->vertices.count);
    splice_rows(model, "triangles", make_triangle_rows, rows.mesh->triangles.count);
    xml_close(model->xml);
    model->rows++;
}

static void open_mesh_object(Xml *xml, int id, const char *name, Tint tint) {
    xml_open(
        xml, "object",
        ATTRIBUTES("id", ID(id), "name", name, "type", "model", "pid", ID(MATERIALS_ID), "pindex", ID(tint)));
}

static void write_recipe(Xml *xml, const char *recipe) {
    xml_element(xml, "metadata", ATTRIBUTES("name", RECIPE_METADATA, "preserve", "1"), recipe);
}

static void write_body(Model *model, const FileObject *object) {
    const Part *part = object->part;
    const Slicer *chosen = model->plate->print.slicer;
    const bool is_painted = part->overhangs == OVERHANGS_SOLUBLE && chosen;
    open_mesh_object(model->xml, object->mesh_id, part->name, TINT_BODY);
    xml_open(model->xml, "metadatagroup", NULL);
    write_recipe(model->xml, object->recipe);
    for (int i = 0; i < SLICER_COUNT; i++) {
        if (SLICERS[i]->write_mesh_metadata)
            SLICERS[i]->write_mesh_metadata(model->plate, object, model->xml);
    }
    xml_close(model->xml);
    write_mesh(model, (MeshRows){&part->mesh, is_painted ? chosen->support_paint : NULL, object->lift});
    xml_close(model->xml);
}

static void write_support(Model *model, const FileObject *object) {
    char *name = format_string("%s" SUPPORT_NAME_ENDING, object->part->name);
    open_mesh_object(model->xml, object->support_id, name, TINT_PVA);
    free(name);
    xml_open(model->xml, "metadatagroup", NULL);
    for (int i = 0; i < SLICER_COUNT; i++) {
        if (SLICERS[i]->write_support_metadata)
            SLICERS[i]->write_support_metadata(model->plate, object, model->xml);
    }
    xml_close(model->xml);
    write_mesh(model, (MeshRows){&object->part->support, NULL});
    xml_close(model->xml);
}

/* Slicers drop separate items to the bed one by one, so a body and its support must be one group. */
static void write_group(Xml *xml, const FileObject *object) {
    xml_open(xml, "object",
             ATTRIBUTES("id", ID(object->item_id), "name", object->part->name, "type", "model"));
    xml_open(xml, "components", NULL);
    xml_element(xml, "component", ATTRIBUTES("objectid", ID(object->mesh_id)), NULL);
    xml_element(xml, "component", ATTRIBUTES("objectid", ID(object->support_id)), NULL);
    xml_close(xml);
    xml_close(xml);
}

static void open_model(Xml *xml) {
    static const char *const core[] = {
        "unit",  "millimeter", "xml:lang",
        "en-US", "xmlns",      "http://schemas.microsoft.com/3dmanufacturing/core/2015/02"};
    LIST(const char *) attributes = {0};
    for (int i = 0; i < COUNT_OF(core); i++)
        PUSH(attributes, core[i]);
    for (int i = 0; i < SLICER_COUNT; i++) {
        if (SLICERS[i]->namespace_attribute) {
            PUSH(attributes, SLICERS[i]->namespace_attribute);
            PUSH(attributes, SLICERS[i]->namespace_name);
        }
    }
    PUSH(attributes, "xmlns:mazesmith");
    PUSH(attributes, "urn:mazesmith:3mf");
    PUSH(attributes, NULL);
    xml_open(xml, "model", attributes.at);
    free(attributes.at);
}

/* The plate's recipe comes before the meshes, so that it can be read without them. */
static void write_metadata(Xml *xml, const Plate *plate) {
    char *title = without_forbidden_words(plate->objects.at[0].part->name, in_lower_case);
    xml_element(xml, "metadata", ATTRIBUTES("name", "Title"), title);
    free(title);
    xml_element(xml, "metadata", ATTRIBUTES("name", "Application"), "Mazesmith " MAZESMITH_VERSION);
    for (int i = 0; i < SLICER_COUNT; i++) {
        if (SLICERS[i]->write_model_metadata)
            SLICERS[i]->write_model_metadata(plate, xml);
    }
    char *recipe = recipe_as_metadata(&plate->recipe);
    write_recipe(xml, recipe);
    free(recipe);
    xml_element(xml, "metadata", ATTRIBUTES("name", OBJECT_RECIPES_METADATA, "preserve", "1"), "1");
}

static void write_materials(Xml *xml) {
    static const char *const names[TINT_COUNT] = {"Maze", "Start", "Goal", "Support", "Second colour"};
    xml_open(xml, "basematerials", ATTRIBUTES("id", ID(MATERIALS_ID)));
    for (int tint = 0; tint < TINT_COUNT; tint++) {
        const ColourText colour = colour_text(tint_colour((Tint)tint));
        xml_element(xml, "base", ATTRIBUTES("name", names[tint], "displaycolor", colour.text), NULL);
    }
    xml_close(xml);
}

/* The rows of a matrix: where X, Y and Z point, and then the origin. The caller frees it. */
static char *transform_of(const FileObject *object) {
    const Part *part = object->part;
    const Vector x_axis = vector_scale(direction_vector(part->turn), 1e7);
    const NumberText cosine = number_text(llround(x_axis.x), 7);
    const NumberText sine = number_text(llround(x_axis.y), 7);
    const NumberText minus_sine = number_text(-llround(x_axis.y), 7);
    return format_string("%s %s 0 %s %s 0 0 0 1 %s %s %s", cosine.text, sine.text, minus_sine.text,
                         cosine.text, MM(part->at.x), MM(part->at.y),
                         number_text(object->lift, 3 + part->mesh.finer).text);
}

static void write_build(Xml *xml, const FileObjects *objects) {
    xml_open(xml, "build", NULL);
    for (int i = 0; i < objects->count; i++) {
        const FileObject *object = &objects->at[i];
        char *move = transform_of(object);
        xml_element(xml, "item", ATTRIBUTES("objectid", ID(object->item_id), "transform", move), NULL);
        free(move);
    }
    xml_close(xml);
}

static void add_model(ZipWriter *package, const Plate *plate, const FileObjects *objects, MeshRows *rows,
                      const Spellings *spellings) {
    Model model = {.plate = plate, .package = package, .rows = rows, .spellings = spellings};
    model.xml = xml_begin(&model.text);
    zip_writer_begin_part(package, MODEL_PART);
    open_model(model.xml);
    write_metadata(model.xml, plate);
    xml_open(model.xml, "resources", NULL);
    write_materials(model.xml);
    for (int i = 0; i < objects->count; i++) {
        const FileObject *object = &objects->at[i];
        write_body(&model, object);
        if (object->support_id) {
            write_support(&model, object);
            write_group(model.xml, object);
        }
    }
    xml_close(model.xml);
    write_build(model.xml, objects);
    xml_end(model.xml);
    splice_text(&model, model.text.size);
    buffer_free(&model.text);
}

static void make_thumbnail(const void *plate, int first, int count, Buffer *out) {
    (void)first, (void)count;
    Mesh scratch = {0};
    const PlacedMeshes scene = plate_preview(plate, &scratch);
    image_write_thumbnail(scene, true, out);
    free(scene.at);
    mesh_free(&scratch);
}

static bool write_3mf(const Plate *plate, Buffer *out, Error *error) {
    const ProjectKind *project_kind =
        project_is_written(plate->project) ? plate->project->slicer->project : NULL;
    FileObjects objects = number_objects(plate, project_kind && project_kind->expects_centred_meshes);
    MeshRows *rows = NEW(MeshRows, 2 * objects.count);
    Spellings *spellings = spell_groups();
    ZipWriter package = {0};
    threemf_begin_package(&package, project_kind ? project_kind->content_types : NULL, true);
    zip_writer_begin_part(&package, THUMBNAIL_PART);
    zip_writer_add_items(&package, make_thumbnail, plate, 1);
    if (design_labelled_part(plate->designs)) {
        Buffer picture = {0};
        label_picture_write(design_labelled_part(plate->designs), &picture);
        zip_writer_add_part(&package, LABEL_PICTURE_PART, &picture);
    }
    add_model(&package, plate, &objects, rows, spellings);
    for (int i = 0; i < SLICER_COUNT; i++) {
        if (SLICERS[i]->add_parts)
            SLICERS[i]->add_parts(plate, &objects, &package);
    }
    if (project_kind)
        project_kind->add_parts(plate->project, &package);
    const bool done = zip_writer_finish(&package, plate->progress, out, error);
    free(spellings);
    free(rows);
    free_objects(&objects);
    return done;
}

const Format THREEMF_FORMAT = {
    .extension = ".3mf",
    .features = IS_PRINTED,
    .help = "ready to print, with its settings, a thumbnail and the recipe",
    .holds = HOLDS_PLATE,
    .holds_settings = true,
    .accepts = accepts,
    .write = write_3mf,
};
