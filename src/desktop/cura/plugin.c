/* Installing the Cura plugin, whose files are compiled into the program. */
#include <string.h>

#include "base/embedded.h"
#include "base/text.h"
#include "desktop/ledger.h"
#include "desktop/plugin.h"
#include "desktop/record.h"
#include "slicers/cura/cura.h"

#define SOURCE_FOLDER "plugins/cura/"
#define PLUGIN_FOLDER "Mazesmith"
#define LEDGER PLUGIN_FOLDER ".files.json"

extern const Plugin CURA_PLUGIN;

/* Whether a folder's name is a version from 4.13 on, and nothing more. */
static bool is_supported_version(const char *name) {
    char *end = NULL;
    const long major = strtol(name, &end, 10);
    if (!text_is_digit(*name) || *end != '.' || !text_is_digit(end[1]))
        return false;
    const long minor = strtol(end + 1, &end, 10);
    if (*end)
        return false;
    return major > 4 || (major == 4 && minor >= 13);
}

static void find_sites(Sites *sites) {
    for (const Place *place = CURA_INSTALLATION.places; place->folder; place++) {
        char *folder = os_expand_path(place->folder);
        if (!folder)
            continue;
        Names versions = os_list_folder(folder);
        for (int i = 0; i < versions.count; i++) {
            if (!is_supported_version(versions.at[i]))
                continue;
            char *version = path_join(folder, versions.at[i]);
            sites_add(sites, path_join(version, "plugins"), place);
            free(version);
        }
        names_free(&versions);
        free(folder);
    }
}

static Ledger *open_ledger(const Site *site, Warnings *warnings) {
    char *path = path_join(site->folder, LEDGER);
    Ledger *ledger = ledger_open(site->folder, path, warnings);
    free(path);
    return ledger;
}

static bool write_sources(Ledger *ledger, Error *error) {
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
        if (!text_loosely_starts_with(file->path, SOURCE_FOLDER PLUGIN_FOLDER "/"))
            continue;
        if (!ledger_write(ledger, file->path + strlen(SOURCE_FOLDER), file->data, file->size, error))
            return false;
    }
    return true;
}

static bool install(const Site *site, const char *program, bool is_first, Warnings *warnings, Error *error) {
    (void)is_first;
    Ledger *ledger = open_ledger(site, warnings);
    const bool done =
        write_sources(ledger, error) &&
        ledger_write_record(ledger, CURA_PLUGIN.record, (const char *[]){"program", program, NULL}, error);
    ledger_close(ledger);
    return done;
}

/* For NAME.py, Python leaves __pycache__/NAME.VERSION.pyc, which it cannot use once the source is gone. */
static bool remove_stale_bytecode(const char *folder, Error *error) {
    char *cache = path_join(folder, "__pycache__");
    Names names = os_list_folder(cache);
    bool done = true;
    for (int i = 0; done && i < names.count; i++) {
        const char *name = names.at[i];
        char *source = format_string("%s/%.*s.py", folder, (int)strcspn(name, "."), name);
        char *bytecode = path_join(cache, name);
        if (text_loosely_ends_with(name, ".pyc") && !os_exists(source) && !os_is_link(cache))
            done = os_remove(bytecode, error);
        free(bytecode);
        free(source);
    }
    os_remove_if_empty(cache);
    names_free(&names);
    free(cache);
    return done;
}

static bool uninstall(const Site *site, Warnings *warnings, Error *error) {
    Ledger *ledger = open_ledger(site, warnings);
    char *folder = path_join(site->folder, PLUGIN_FOLDER);
    bool done = true;
    if (!ledger_is_empty(ledger)) {
        done = ledger_remove_all(ledger, error) && remove_stale_bytecode(folder, error);
        os_remove_if_empty(folder);
        if (done && os_exists(folder))
            warn(warnings, "%s stays, because it holds files of yours", folder);
    }
    free(folder);
    ledger_close(ledger);
    return done;
}

static void how_to_use(const Site *site, Buffer *out) {
    (void)site;
    buffer_add_text(out, "start Cura again, then Extensions > Mazesmith > Insert random maze\n");
}

const Plugin CURA_PLUGIN = {
    .slicer = &CURA_SLICER,
    .record = PLUGIN_FOLDER "/program.json",
    .how_to_use = how_to_use,
    .find_sites = find_sites,
    .install = install,
    .uninstall = uninstall,
};
