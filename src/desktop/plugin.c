#include "desktop/plugin.h"

#include "base/text.h"
#include "desktop/record.h"

extern const Plugin CURA_PLUGIN, PRUSA_PLUGIN;

const Plugin *const PLUGINS[] = {&CURA_PLUGIN, &PRUSA_PLUGIN};
const int PLUGIN_COUNT = COUNT_OF(PLUGINS);

const Plugin *plugin_named(const char *name) {
    for (int i = 0; i < PLUGIN_COUNT; i++)
        if (text_loosely_equals(name, PLUGINS[i]->slicer->name) ||
            text_loosely_equals(name, PLUGINS[i]->slicer->title))
            return PLUGINS[i];
    return NULL;
}

static bool open_as_usual(const Slicer *slicer, const char *path, Warnings *warnings, Error *error) {
    const Installation *installation = slicer->installation;
    char *program = host_find_program(slicer->title, installation, NULL, NULL, error);
    if (!program)
        return false;
    host_check_view(slicer->title, program, path, warnings);
    const char *const with_flag[] = {program, installation->hand_over_flag, path, NULL};
    const char *const without_flag[] = {program, path, NULL};
    const bool done =
        host_hand_over(slicer->title, installation->hand_over_flag ? with_flag : without_flag, error);
    free(program);
    return done;
}

bool desktop_open(const Slicer *slicer, const Plate *plate, const char *path, Warnings *warnings,
                  Error *error) {
    const Plugin *plugin = plugin_named(slicer->name);
    const bool done = plugin && plugin->open ? plugin->open(plate, path, warnings, error)
                                             : open_as_usual(slicer, path, warnings, error);
    if (done && slicer->installation->hand_over_warning)
        warn(warnings, "%s", slicer->installation->hand_over_warning);
    return done;
}

int sites_add(Sites *sites, char *folder, const Place *place) {
    for (int i = 0; i < sites->count; i++) {
        if (os_is_same_path(sites->at[i].folder, folder)) {
            free(folder);
            return i;
        }
    }
    PUSH(*sites, (Site){folder, place});
    return sites->count - 1;
}

void sites_free(Sites *sites) {
    for (int i = 0; i < sites->count; i++)
        free(sites->at[i].folder);
    free(sites->at);
    *sites = (Sites){0};
}

/* A folder that the user names may be one that we know, and then has that one's place. */
Sites plugin_sites(const Plugin *plugin, const char *folder) {
    Sites found = {0};
    plugin->find_sites(&found);
    if (!folder)
        return found;
    const int at = sites_add(&found, os_absolute_path(folder), NULL);
    Sites named = {0};
    PUSH(named, (Site){copy_string(found.at[at].folder), found.at[at].place});
    sites_free(&found);
    return named;
}

char *plugin_recorded(const Plugin *plugin, const Site *site, const char *key) {
    return record_read(site->folder, plugin->record, key);
}

bool plugin_is_installed(const Plugin *plugin, const Site *site) {
    char *program = plugin_recorded(plugin, site, "program");
    const bool installed = program != NULL;
    free(program);
    return installed;
}
