/* Cura and its plugins keep a printer's address and keys in the metadata of its stacks and in the
 * preferences, under names of their own. So of those two only what Cura needs in order to open a project is
 * kept. */
#include "base/text.h"
#include "slicers/cura/cura.h"

typedef struct {
    const char *section, *key; /* a NULL key stands for all */
} Entry;

static const Entry OF_STACKS[] = {
    {"general", NULL},
    {"containers", NULL},
    {"metadata", "setting_version"},
    {"metadata", "type"},
    {"metadata", "group_id"},
    {"metadata", "author"},
    {"metadata", "position"},
    {"metadata", "machine"},
    {"metadata", "enabled"},
    {"metadata", "post_processing_scripts"},
    {0},
};

static const Entry OF_PREFERENCES[] = {
    {"general", "version"},
    {"general", "visible_settings"},
    {"metadata", "setting_version"},
    {"cura", "active_mode"},
    {"cura", "active_setting_visibility_preset"},
    {"cura", "categories_expanded"},
    {0},
};

static bool is_listed(const Entry *list, const char *section, const char *key) {
    for (const Entry *entry = list; entry->section; entry++) {
        if (text_loosely_equals(entry->section, section) &&
            (!entry->key || text_loosely_equals(entry->key, key)))
            return true;
    }
    return false;
}

/* NULL for a container of settings, which loses only those with a private name. */
static const Entry *kept_of(const CuraPart *part) {
    if (json_object_get(part->config, "containers"))
        return OF_STACKS;
    return text_loosely_ends_with(part->name, ".inst.cfg") ? NULL : OF_PREFERENCES;
}

static void forget_in_section(json_t *section, const char *name, const Entry *kept) {
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe(section, next, key, value) {
        if (setting_is_private(key) || (kept && !is_listed(kept, name, key)))
            json_object_del(section, key);
    }
}

/* The names of some sections hold an address too. */
static void forget_in_part(CuraPart *part) {
    const Entry *kept = kept_of(part);
    const char *name = NULL;
    json_t *section = NULL;
    void *next = NULL;
    json_object_foreach_safe(part->config, next, name, section) {
        forget_in_section(section, name, kept);
        if (kept && json_object_size(section) == 0)
            json_object_del(part->config, name);
    }
}

void cura_forget_private(CuraWorkspace *workspace) {
    for (int i = 0; i < workspace->parts.count; i++) {
        if (workspace->parts.at[i].config)
            forget_in_part(&workspace->parts.at[i]);
    }
}
