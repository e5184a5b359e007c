#include "engine/check/plate_list.h"

#include <string.h>

#include "base/json.h"
#include "base/text.h"

bool is_plate_list(const InputFile *file) {
    const char *text = buffer_text(&file->bytes);
    return *text_skip_spaces(text) == '{' && strstr(text, "\"recipes\"");
}

static bool read_extruder(json_t *extruder, StatedTool *tool) {
    const double thickest = 10;
    const double farthest = 1000;
    json_t *soluble = NULL;
    json_t *offset = NULL;
    if (json_unpack(extruder, "{s?F s?o s?o}", "diameter", &tool->diameter, "soluble", &soluble, "offset",
                    &offset) != 0)
        return false;
    if (offset && json_unpack(offset, "[FF!]", &tool->offset.x, &tool->offset.y) != 0)
        return false;
    tool->has_offset = offset != NULL;
    tool->has_solubility = soluble != NULL;
    tool->is_soluble = json_is_true(soluble);
    return (!soluble || json_is_boolean(soluble)) && tool->diameter >= 0 && tool->diameter <= thickest &&
           vector_length(tool->offset) <= farthest;
}

static bool read_extruders(json_t *extruders, StatedTool *tools, Error *error) {
    if (extruders && (!json_is_array(extruders) || json_array_size(extruders) > MAX_TOOLS))
        return fail(error, "\"extruders\" must be a list of at most %d", MAX_TOOLS);
    for (size_t i = 0; i < json_array_size(extruders); i++) {
        if (!read_extruder(json_array_get(extruders, i), &tools[i]))
            return fail(error, "extruder %d has an impossible diameter, solubility or offset", (int)i + 1);
    }
    return true;
}

static bool read_recipes(json_t *recipes, StoredToys *toys, Error *error) {
    const int count = (int)json_array_size(recipes);
    const char **texts = NEW(const char *, count);
    bool are_texts = json_is_array(recipes);
    for (int i = 0; i < count && are_texts; i++) {
        texts[i] = json_string_value(json_array_get(recipes, (size_t)i));
        are_texts = texts[i] != NULL;
    }
    const bool done = are_texts ? stored_toys_find(texts, count, toys, error)
                                : fail(error, "\"recipes\" must be a list of texts");
    free(texts);
    return done;
}

bool plate_list_read(const InputFile *file, StoredToys *toys, StatedTool *tools, Error *error) {
    *toys = (StoredToys){0};
    json_t *list = json_parse(buffer_text(&file->bytes), error);
    const bool done = list && read_extruders(json_object_get(list, "extruders"), tools, error) &&
                      read_recipes(json_object_get(list, "recipes"), toys, error);
    json_decref(list);
    if (!done)
        error_add_context(error, "%s", file->name);
    return done;
}
