/* What Cura says of a saved file's objects. It is all in their own metadata. */
#include "base/text.h"
#include "slicers/cura/cura.h"

static bool has_value(const SavedObject *object, const char *name, const char *wanted) {
    const char *value = metadata_value(object->metadata, name);
    return value && text_loosely_equals(text_skip_spaces(value), wanted);
}

/* Cura renames objects, so ours is known by its settings: no model has an extruder of its own, no walls and a
 * bottom of one layer. */
static bool is_our_soluble_body(const SavedObject *object) {
    return metadata_value(object->metadata, "cura:extruder_nr") &&
           has_value(object, "cura:wall_line_count", "0") &&
           has_value(object, "cura:initial_bottom_layers", "1") &&
           has_value(object, "cura:meshfix_union_all", "False");
}

static Use use_of(const SavedObject *object) {
    if (has_value(object, "cura:anti_overhang_mesh", "True"))
        return USE_SUPPORT_MARK;
    if (has_value(object, "cura:support_mesh", "True"))
        return USE_SUPPORT;
    if (has_value(object, "cura:infill_mesh", "True") || has_value(object, "cura:cutting_mesh", "True"))
        return USE_MODIFIER;
    if (is_our_soluble_body(object))
        return USE_SOLUBLE_BODY;
    return object->marking.use;
}

bool cura_mark_saved(ZipReader *package, SavedModel *model, Error *error) {
    (void)package, (void)error;
    for (int i = 0; i < model->objects.count; i++) {
        SavedObject *object = &model->objects.at[i];
        if (object->components.count == 0) /* the settings of a group do not reach its children */
            object->marking.use = use_of(object);
    }
    return true;
}
