#include "slicers/cura/workspace.h"

#include <libxml/xpath.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "base/text_file.h"
#include "container/xml_read.h"

#define CONTAINER_ENDING ".inst.cfg"
#define DEFINITION_ENDING ".def.json"
#define MATERIAL_ENDING ".xml.fdm_material"

/* Places in a stack, as of Cura 4.4. */
enum {
    USER_CHANGES = 0,
    MATERIAL = 4,
    DEFINITION = 7
};

bool cura_workspace_wants(const char *name) {
    static const char *const endings[] = {".cfg", DEFINITION_ENDING, MATERIAL_ENDING, "/packages.json",
                                          "/version.ini"};
    if (!text_starts_with(name, CURA_FOLDER) || strpbrk(name + strlen(CURA_FOLDER), "/\\"))
        return false;
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_loosely_ends_with(name, endings[i]))
            return true;
    return false;
}

static bool parse_part(CuraPart *part, Error *error) {
    if (!text_decode(&part->text, error))
        return false;
    if (text_loosely_ends_with(part->name, ".cfg")) {
        part->config = cura_config_parse(part->text.data, error);
        buffer_free(&part->text);
        return part->config != NULL;
    }
    if (!text_loosely_ends_with(part->name, DEFINITION_ENDING))
        return true;
    json_error_t cause;
    part->definition = json_loadb(buffer_text(&part->text), part->text.size, 0, &cause);
    return part->definition || fail(error, "line %d: %s", cause.line, cause.text);
}

bool cura_workspace_add(CuraWorkspace *workspace, const char *name, Buffer *contents, Error *error) {
    PUSH(workspace->parts, (CuraPart){.name = copy_string(name), .text = *contents});
    *contents = (Buffer){0};
    const int last = workspace->parts.count - 1;
    for (int i = 0; i < last; i++)
        if (!strcmp(workspace->parts.at[i].name, name))
            return fail(error, "holds %.200s twice", name);
    const bool done = parse_part(&workspace->parts.at[last], error);
    if (!done)
        error_add_context(error, "%.200s", name);
    return done;
}

void cura_workspace_free(CuraWorkspace *workspace) {
    for (int i = 0; i < workspace->parts.count; i++) {
        CuraPart *part = &workspace->parts.at[i];
        free(part->name);
        buffer_free(&part->text);
        json_decref(part->config);
        json_decref(part->definition);
    }
    free(workspace->parts.at);
    *workspace = (CuraWorkspace){0};
}

static bool has_metadata(const json_t *config, const char *key, const char *wanted) {
    const char *value = cura_config_get(config, "metadata", key);
    return value && text_loosely_equals(value, wanted);
}

static json_t *find_stack(const CuraWorkspace *workspace, const char *type, const char *position) {
    for (int i = 0; i < workspace->parts.count; i++) {
        json_t *config = workspace->parts.at[i].config;
        if (has_metadata(config, "type", type) && (!position || has_metadata(config, "position", position)))
            return config;
    }
    return NULL;
}

json_t *cura_printer_stack(const CuraWorkspace *workspace) {
    return find_stack(workspace, "machine", NULL);
}

json_t *cura_extruder_stack(const CuraWorkspace *workspace, int position) {
    return find_stack(workspace, "extruder_train", number_text(position, 0).text);
}

static const char *container_id(const json_t *stack, int place) {
    const char *id = cura_config_get(stack, "containers", number_text(place, 0).text);
    return id ? id : "";
}

/* An empty part if there is none of that name. */
static CuraPart find_part(const CuraWorkspace *workspace, const char *id, const char *ending) {
    char *name = format_string(CURA_FOLDER "%s%s", id, ending);
    CuraPart found = {0};
    for (int i = 0; i < workspace->parts.count; i++)
        if (!strcmp(workspace->parts.at[i].name, name))
            found = workspace->parts.at[i];
    free(name);
    return found;
}

json_t *cura_user_changes(const CuraWorkspace *workspace, const json_t *stack) {
    return find_part(workspace, container_id(stack, USER_CHANGES), CONTAINER_ENDING).config;
}

/* Settings form a tree. NULL if it lacks that one. */
static const json_t *find_definition(json_t *settings, const char *key) {
    const char *name = NULL;
    json_t *setting = NULL;
    json_object_foreach(settings, name, setting) {
        if (strcmp(name, key) == 0)
            return setting;
        const json_t *child = find_definition(json_object_get(setting, "children"), key);
        if (child)
            return child;
    }
    return NULL;
}

/* A saved definition is whole, inheriting nothing, and has all its values as strings. */
static const char *defined_property(const CuraWorkspace *workspace, const json_t *stack, const char *key,
                                    const char *property) {
    const json_t *file = find_part(workspace, container_id(stack, DEFINITION), DEFINITION_ENDING).definition;
    const json_t *setting = find_definition(json_object_get(file, "settings"), key);
    return json_string_value(json_object_get(setting, property));
}

const char *cura_setting(const CuraWorkspace *workspace, const json_t *stack, const char *key) {
    for (int place = USER_CHANGES; place < DEFINITION; place++) {
        const json_t *container = find_part(workspace, container_id(stack, place), CONTAINER_ENDING).config;
        const char *value = cura_config_get(container, "values", key);
        if (value)
            return value;
    }
    const char *formula = defined_property(workspace, stack, key, "value");
    return formula ? formula : defined_property(workspace, stack, key, "default_value");
}

SettingValue cura_plain_value(const char *text) {
    if (!text)
        return (SettingValue){0};
    if (*text != '=')
        return setting_value(text, strlen(text));
    const char *formula = text_skip_spaces(text + 1);
    const size_t length = strlen(formula);
    const char *first_quote = strpbrk(formula, "'\"");
    int number = 0;
    if (first_quote == formula && length >= 2 && strchr(formula + 1, *formula) == formula + length - 1)
        return setting_value(formula + 1, length - 2);
    if (number_read_stored(formula, &number) || text_loosely_equals(formula, "True") ||
        text_loosely_equals(formula, "False"))
        return setting_value(formula, length);
    return (SettingValue){0};
}

bool cura_is_per_extruder(const CuraWorkspace *workspace, const char *key) {
    const char *flag =
        defined_property(workspace, cura_printer_stack(workspace), key, "settable_per_extruder");
    return !flag || !text_loosely_equals(flag, "False");
}

bool cura_offsets_nozzles(const CuraWorkspace *workspace) {
    const char *id = container_id(cura_printer_stack(workspace), DEFINITION);
    const json_t *metadata =
        json_object_get(find_part(workspace, id, DEFINITION_ENDING).definition, "metadata");
    return !json_is_false(json_object_get(metadata, "nozzle_offsetting_for_disallowed_areas"));
}

/* A material's id is the name of its file, followed by those of the printer and the nozzle. */
static const Buffer *material_text(const CuraWorkspace *workspace, const char *id) {
    const Buffer *text = NULL;
    size_t longest = 0;
    for (int i = 0; i < workspace->parts.count; i++) {
        const CuraPart *part = &workspace->parts.at[i];
        if (!text_loosely_ends_with(part->name, MATERIAL_ENDING))
            continue;
        const char *file_name = path_file_name(part->name);
        const size_t length = strlen(file_name) - strlen(MATERIAL_ENDING);
        if (length > longest && !strncmp(id, file_name, length)) {
            longest = length;
            text = &part->text;
        }
    }
    return text;
}

bool cura_holds_soluble(const CuraWorkspace *workspace, const json_t *extruder) {
    static const char question[] =
        "boolean(/*/*[local-name()='metadata']/*[local-name()='name']/*[local-name()='material']"
        "[contains(translate(., 'pva', 'PVA'), 'PVA') or contains(translate(., 'bvoh', 'BVOH'), 'BVOH')])";
    const Buffer *text = material_text(workspace, container_id(extruder, MATERIAL));
    Error unread;
    xmlDocPtr document = text ? xml_parse(text, &unread) : NULL;
    if (!document)
        return false;
    xmlXPathContextPtr context = xmlXPathNewContext(document);
    xmlXPathObjectPtr answer = xmlXPathEvalExpression((const xmlChar *)question, context);
    const bool soluble = answer && answer->boolval;
    xmlXPathFreeObject(answer);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    return soluble;
}
