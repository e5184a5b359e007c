#include "formats/threemf/scan.h"

#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/text.h"
#include "formats/threemf/skim.h"
#include "formats/threemf/threemf.h"

#define NUMBER_CHARACTERS "0123456789+-.eE \t\r\n"

typedef struct {
    SavedModel *model;
    const char *part; /* the one being read */
    bool with_meshes;
    SavedObject *object; /* the one being read, or NULL */
    json_t *metadata_of; /* where the text of the open <metadata> goes, or NULL */
    char *metadata_name;
} Scan;

static bool is(const char *name, const char *wanted) {
    return strcmp(name, wanted) == 0;
}

static bool in_main_part(const Scan *scan) {
    return text_loosely_equals(scan->part, scan->model->main_part);
}

/* A package names its parts from its root, and a ZIP file without the slash. The caller frees it. */
static char *entry_name(const char *path) {
    return copy_string(path + (*path == '/'));
}

static char *copy_attribute(const XmlElement *element, const char *name) {
    const char *value = xml_attribute(element, name);
    return value ? copy_string(value) : NULL;
}

static bool holds_numbers(const char *text, int count) {
    if (text[strspn(text, NUMBER_CHARACTERS)] != '\0')
        return false;
    for (int i = 0; i < count; i++) {
        double unused = 0;
        if (!number_read_real(&text, &unused))
            return false;
    }
    return *text == '\0';
}

static void add_bare_attribute(Buffer *out, const char *opening, const char *value) {
    buffer_add_text(out, opening);
    buffer_add_text(out, text_skip_spaces(value));
    buffer_add_text(out, "\"");
}

static bool read_vertex(SavedObject *object, const XmlElement *element, Error *error) {
    static const char *const axes[] = {"x", "y", "z"};
    static const char *const openings[] = {"<vertex x=\"", " y=\"", " z=\""};
    if (object->triangle_count > 0)
        return fail(error, "object %d has a vertex after its triangles", object->id);
    for (int axis = 0; axis < 3; axis++) {
        const char *value = xml_attribute(element, axes[axis]);
        if (!value)
            return fail(error, "a vertex has no %s", axes[axis]);
        if (!holds_numbers(value, 1))
            return fail(error, "a vertex has %s=\"%.40s\", which is not a number with a point for decimals",
                        axes[axis], value);
        add_bare_attribute(&object->bare_vertices, openings[axis], value);
    }
    buffer_add_text(&object->bare_vertices, "/>");
    object->vertex_count++;
    return true;
}

static bool read_triangle(SavedObject *object, const XmlElement *element, Error *error) {
    static const char *const names[] = {"v1", "v2", "v3"};
    int corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = saved_number(element, names[i]);
        if (corners[i] < 0)
            return fail(error, "a triangle has no whole number for %s", names[i]);
        if (corners[i] >= object->vertex_count)
            return fail(error, "a triangle names vertex %d, but object %d has only %d, counted from 0",
                        corners[i], object->id, object->vertex_count);
    }
    saved_add_triangle(object, corners);
    return true;
}

static bool read_placing(const Scan *scan, const XmlElement *element, Placings *placings, Error *error) {
    enum {
        TRANSFORM_NUMBERS = 12
    };
    const int id = saved_number(element, "objectid");
    const char *transform = xml_attribute(element, "transform");
    if (id < 0)
        return fail(error, "its <%s> has no whole number for objectid", element->name);
    if (transform && !holds_numbers(transform, TRANSFORM_NUMBERS))
        return fail(error, "the transform \"%.120s\" is not %d numbers with a point for decimals", transform,
                    TRANSFORM_NUMBERS);
    const char *path = xml_attribute(element, "path"); /* of the production extension */
    const char *printable = xml_attribute(element, "printable");
    const bool switched_off = printable && (is(printable, "0") || is(printable, "false"));
    PUSH(*placings, (Placing){.model_part = entry_name(path ? path : scan->part),
                              .id = id,
                              .transform = copy_attribute(element, "transform"),
                              .marking.use = switched_off ? USE_NOT_PRINTED : USE_PRINTED});
    return true;
}

static bool begin_object(Scan *scan, const XmlElement *element, Error *error) {
    const int id = saved_number(element, "id");
    if (id < 0)
        return fail(error, "an object has no whole number for its id");
    scan->object = saved_model_add(scan->model, scan->part, id);
    if (!scan->object)
        return fail(error, "two objects have the id %d", id);
    scan->object->name = copy_attribute(element, "name");
    const char *type = xml_attribute(element, "type");
    if (type && (is(type, "support") || is(type, "solidsupport")))
        scan->object->marking.use = USE_SUPPORT;
    return true;
}

static void begin_metadata(Scan *scan, const XmlElement *element) {
    free(scan->metadata_name);
    scan->metadata_name = copy_attribute(element, "name");
    scan->metadata_of = NULL;
    if (scan->object) {
        scan->metadata_of = scan->object->metadata;
    } else if (is(element->parent, "model") && in_main_part(scan)) {
        scan->metadata_of = scan->model->metadata;
        if (scan->model->objects.count == 0)
            scan->model->has_metadata_first = true;
    }
}

static bool read_unit(SavedModel *model, const XmlElement *element, Error *error) {
    static const char *const units[] = {"micron", "millimeter", "centimeter", "inch", "foot", "meter"};
    const char *unit = xml_attribute(element, "unit");
    if (!unit)
        return true;
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (is(unit, units[i])) {
            model->unit = copy_string(unit);
            return true;
        }
    }
    return fail(error, "its unit \"%.40s\" is not one of 3MF's, such as millimeter", unit);
}

static bool on_open(void *context, const XmlElement *element, Error *error) {
    Scan *scan = context;
    const char *name = element->name;
    if (scan->object && is(name, "triangle"))
        return !scan->with_meshes || read_triangle(scan->object, element, error);
    if (scan->object && is(name, "vertex"))
        return !scan->with_meshes || read_vertex(scan->object, element, error);
    if (scan->object && is(name, "component"))
        return read_placing(scan, element, &scan->object->components, error);
    if (is(name, "object"))
        return begin_object(scan, element, error);
    if (is(name, "item") && is(element->parent, "build") && in_main_part(scan))
        return read_placing(scan, element, &scan->model->build, error);
    if (is(element->parent, "") && in_main_part(scan))
        return read_unit(scan->model, element, error);
    if (is(name, "metadata"))
        begin_metadata(scan, element);
    return true;
}

static bool on_close(void *context, const char *name, const char *text, Error *error) {
    (void)error;
    Scan *scan = context;
    if (is(name, "object"))
        scan->object = NULL;
    if (is(name, "metadata") && scan->metadata_of && scan->metadata_name)
        metadata_add(scan->metadata_of, scan->metadata_name, text);
    return true;
}

static size_t on_list(void *context, const char *name, const char *text) {
    const Scan *scan = context;
    if (!scan->object)
        return 0;
    return is(name, "vertices") ? skim_vertices(scan->object, text) : skim_triangles(scan->object, text);
}

static bool scan_text(const Buffer *text, const char *part, bool with_meshes, SavedModel *model,
                      Error *error) {
    Scan scan = {.model = model, .part = part, .with_meshes = with_meshes};
    static const char *const lists[] = {"vertices", "triangles", NULL};
    const bool done = xml_visit(text, &(XmlVisitor){on_open, on_close, &scan, lists, on_list}, error);
    free(scan.metadata_name);
    return done;
}

typedef struct {
    ZipReader *package;
    bool with_meshes;
    bool *is_scanned; /* for each entry */
    size_t unpacked;
} Parts;

static bool scan_part_once(Parts *parts, const char *name, SavedModel *model, Error *error) {
    const int entry = zip_reader_find(parts->package, name);
    if (entry < 0)
        return fail(error, "its model part %.200s is missing", name);
    if (parts->is_scanned[entry])
        return true;
    parts->is_scanned[entry] = true;
    Buffer text = {0};
    bool done = zip_reader_read(parts->package, entry, &text, error);
    parts->unpacked += text.size;
    if (done && parts->unpacked > 2 * (size_t)MAX_INPUT_BYTES)
        done = fail(error, "unpacks to more than the limit of %d MB in all", 2 * MAX_INPUT_MB);
    if (done && !scan_text(&text, name, parts->with_meshes, model, error)) {
        error_add_context(error, "%s", name);
        done = false;
    }
    buffer_free(&text);
    return done;
}

/* The list of placings does not move, though scanning a part may move the object that owns it. */
static bool find_placed_objects(Parts *parts, Placings placings, SavedModel *model, Error *error) {
    for (Placing *placing = placings.at; placing && placing < placings.at + placings.count; placing++) {
        if (!scan_part_once(parts, placing->model_part, model, error))
            return false;
        const SavedObject *object = saved_model_find(model, placing->model_part, placing->id);
        if (!object)
            return fail(error, "it places object %d, which %.200s does not hold", placing->id,
                        placing->model_part);
        placing->object = (int)(object - model->objects.at);
    }
    return true;
}

static bool scan_parts(Parts *parts, SavedModel *model, Error *error) {
    if (!scan_part_once(parts, model->main_part, model, error) ||
        !find_placed_objects(parts, model->build, model, error))
        return false;
    for (int i = 0; i < model->objects.count; i++) {
        if (!find_placed_objects(parts, model->objects.at[i].components, model, error))
            return false;
    }
    return true;
}

static bool on_relationship(void *context, const XmlElement *element, Error *error) {
    (void)error;
    SavedModel *model = context;
    const char *type = xml_attribute(element, "Type");
    const char *target = xml_attribute(element, "Target");
    if (!model->main_part && type && target && text_loosely_ends_with(type, "/3dmodel"))
        model->main_part = entry_name(target);
    return true;
}

static bool find_main_part(ZipReader *package, SavedModel *model, Error *error) {
    const int entry = zip_reader_find(package, "_rels/.rels");
    if (entry < 0)
        return fail(error, "a ZIP file, but not a 3MF");
    if (!xml_visit_entry(package, entry, &(XmlVisitor){.open = on_relationship, .context = model}, error))
        return false;
    if (!model->main_part)
        return fail(error, "a ZIP file, but not a 3MF: it names no model");
    return true;
}

bool threemf_scan(ZipReader *package, bool with_meshes, SavedModel *model, Error *error) {
    *model = (SavedModel){.metadata = json_object()};
    if (!find_main_part(package, model, error))
        return false;
    Parts parts = {package, with_meshes, NEW(bool, zip_reader_count(package))};
    bool done = scan_parts(&parts, model, error);
    free(parts.is_scanned);
    for (int i = 0; done && i < SLICER_COUNT; i++) {
        if (SLICERS[i]->mark_saved)
            done = SLICERS[i]->mark_saved(package, model, error);
    }
    return done;
}

bool threemf_scan_start(ZipReader *package, SavedModel *model) {
    enum {
        START_SIZE = 1 << 20
    };
    *model = (SavedModel){.main_part = copy_string(MODEL_PART), .metadata = json_object()};
    const int entry = zip_reader_find(package, MODEL_PART);
    Buffer start = {0};
    Error passed_over;
    const bool is_large = entry >= 0 &&
                          zip_reader_read_start(package, entry, START_SIZE, &start, &passed_over) &&
                          start.size == START_SIZE;
    if (is_large)
        scan_text(&start, MODEL_PART, false, model, &passed_over);
    buffer_free(&start);
    return is_large;
}
