/* What OrcaSlicer and Bambu Studio say of a saved file's objects: their settings, and what each of their
 * parts is for. A part is a component of the object, or else the object's own mesh.
 *
 *     <object id="2">
 *       <metadata key="layer_height" value="0.15"/>
 *       <part id="1" subtype="normal_part">
 *         <metadata key="name" value="maze-round-7 {recipe}"/>
 */
#include <string.h>

#include "base/text.h"
#include "slicers/orca/orca.h"

/* What tells our body of PVA from a model. */
typedef struct {
    bool has_own_filament, has_no_walls, has_thin_bottom;
} PartSettings;

typedef struct {
    SavedModel *model;
    SavedObject *object; /* the one being described, or NULL if the model lacks it */
    int parts_seen;      /* of that object */
    Marking *part;       /* the same for a part */
    PartSettings settings;
} Reading;

/* The slicers print a subtype that they do not know. */
static Use use_of_subtype(const char *subtype) {
    if (strcmp(subtype, "negative_part") == 0)
        return USE_NEGATIVE;
    if (strcmp(subtype, "modifier_part") == 0)
        return USE_MODIFIER;
    if (strcmp(subtype, "support_blocker") == 0 || strcmp(subtype, "support_enforcer") == 0)
        return USE_SUPPORT_MARK;
    return USE_PRINTED;
}

/* Copies of a part share one mesh, and so one id. The slicers therefore try the component in the same place
 * first. NULL if the object has no such part. */
static Marking *find_part(SavedObject *object, int place, int id) {
    enum {
        MOST_SEARCHED = 1000 /* bounds the work; the slicers write parts in order */
    };
    Placings *components = &object->components;
    if (components->count == 0)
        return id == object->id ? &object->marking : NULL;
    if (place < components->count && components->at[place].id == id)
        return &components->at[place].marking;
    for (int i = 0; i < MIN(components->count, MOST_SEARCHED); i++) {
        if (components->at[i].id == id)
            return &components->at[i].marking;
    }
    return NULL;
}

static void open_part(Reading *reading, const XmlElement *element) {
    const char *subtype = xml_attribute(element, "subtype");
    reading->part = find_part(reading->object, reading->parts_seen, saved_number(element, "id"));
    reading->parts_seen++;
    reading->settings = (PartSettings){0};
    if (reading->part && subtype && reading->part->use == USE_PRINTED)
        reading->part->use = use_of_subtype(subtype);
}

static void take_part_setting(Reading *reading, const char *key, const char *value) {
    if (strcmp(key, "name") == 0)
        marking_set_name(reading->part, value);
    else if (strcmp(key, "extruder") == 0)
        reading->settings.has_own_filament = strcmp(value, "0") != 0;
    else if (strcmp(key, "wall_loops") == 0)
        reading->settings.has_no_walls = strcmp(value, "0") == 0;
    else if (strcmp(key, "bottom_shell_layers") == 0)
        reading->settings.has_thin_bottom = strcmp(value, "1") == 0;
}

static void take_object_setting(SavedObject *object, const char *key, const char *value) {
    if (strcmp(key, "name") != 0)
        metadata_add_setting(object->metadata, ORCA_SLICER.name, key, value);
    else if (!object->name)
        object->name = copy_string(value);
}

static bool on_open(void *context, const XmlElement *element, Error *error) {
    (void)error;
    Reading *reading = context;
    if (strcmp(element->name, "object") == 0) {
        SavedModel *model = reading->model;
        *reading = (Reading){model, saved_model_find(model, model->main_part, saved_number(element, "id"))};
    }
    if (!reading->object)
        return true;
    if (strcmp(element->name, "part") == 0)
        open_part(reading, element);

    const char *key = xml_attribute(element, "key");
    const char *value = xml_attribute(element, "value");
    if (strcmp(element->name, "metadata") != 0 || !key || !value)
        return true;
    if (strcmp(element->parent, "object") == 0)
        take_object_setting(reading->object, key, value);
    else if (strcmp(element->parent, "part") == 0 && reading->part)
        take_part_setting(reading, key, value);
    return true;
}

/* It is a support blocker. Releases up to 0.2 made it a part with its own filament: the user may rename that,
 * and importing only the geometry wipes its settings, so either sign will do. */
static bool is_our_soluble_body(const Reading *reading) {
    const Marking *part = reading->part;
    const PartSettings *settings = &reading->settings;
    const bool has_our_name = part->name && text_loosely_ends_with(part->name, SUPPORT_NAME_ENDING);
    if (part->use == USE_SUPPORT_MARK)
        return has_our_name;
    if (part->use != USE_PRINTED || !settings->has_own_filament || reading->object->components.count < 2)
        return false;
    return has_our_name || (settings->has_no_walls && settings->has_thin_bottom);
}

static bool on_close(void *context, const char *name, const char *text, Error *error) {
    (void)text, (void)error;
    Reading *reading = context;
    if (strcmp(name, "part") != 0 || !reading->part)
        return true;
    if (is_our_soluble_body(reading))
        reading->part->use = USE_SOLUBLE_BODY;
    reading->part = NULL;
    return true;
}

bool orca_mark_saved(ZipReader *package, SavedModel *model, Error *error) {
    const int entry = zip_reader_find(package, ORCA_OBJECTS_PART);
    if (entry < 0)
        return true;
    Reading reading = {.model = model};
    const XmlVisitor visitor = {.open = on_open, .close = on_close, .context = &reading};
    return xml_visit_entry(package, entry, &visitor, error);
}
