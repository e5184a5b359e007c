/* PrusaSlicer 2 has no plugin interface, and version 3's cannot start a program. What stands for a plugin is
 * a stock of mazes, in the gallery or beside a Lua menu command, and a launcher that keeps them new. */
#include <string.h>

#include "base/number.h"
#include "desktop/plugin.h"
#include "desktop/prusa/data_folder.h"
#include "desktop/prusa/favourites.h"
#include "desktop/prusa/gallery.h"
#include "desktop/prusa/launcher.h"
#include "desktop/prusa/renewal.h"
#include "os/menu.h"
#include "slicers/prusa/prusa.h"

extern const Plugin PRUSA_PLUGIN;

/* ---- Finding it ---- */

/* A place names the folder of version 2. Other versions add to that name, and the newest release is first. */
static void add_if_there(Sites *sites, const Place *place) {
    static const char *const endings[] = {"3", "", "3-dev", "-beta", "-alpha"};
    char *usual = os_expand_path(place->folder);
    for (int i = 0; usual && i < COUNT_OF(endings); i++) {
        char *folder = format_string("%s%s", usual, endings[i]);
        if (os_is_folder(folder))
            sites_add(sites, folder, place);
        else
            free(folder);
    }
    free(usual);
}

static bool has_program(const Place *place) {
    char *program = place_program(place);
    const bool found = program != NULL;
    free(program);
    return found;
}

/* A slicer that has never been started has no folder yet. The search goes from the end, because a Snap's
 * program is on the search path too. */
static void add_future_site(Sites *sites) {
    const Place *places = PRUSA_INSTALLATION.places;
    int place_count = 0;
    while (places[place_count].folder)
        place_count++;
    for (int i = place_count - 1; i >= 0; i--) {
        char *folder = has_program(&places[i]) ? os_expand_path(places[i].folder) : NULL;
        if (folder) {
            sites_add(sites, folder, &places[i]);
            return;
        }
    }
}

static void move_to_front(Sites *sites, int at) {
    const Site moved = sites->at[at];
    memmove(sites->at + 1, sites->at, (size_t)at * sizeof moved);
    sites->at[0] = moved;
}

/* The launcher's folder comes first, then those whose slicer is still installed. */
static void find_sites(Sites *sites) {
    for (const Place *place = PRUSA_INSTALLATION.places; place->folder; place++)
        if (has_program(place))
            add_if_there(sites, place);
    for (const Place *place = PRUSA_INSTALLATION.places; place->folder; place++)
        add_if_there(sites, place);
    char *served = launcher_folder();
    if (served)
        move_to_front(sites, sites_add(sites, served, NULL));
    else if (!sites->count)
        add_future_site(sites);
}

/* `site` may be NULL. */
static char *find_slicer(const Site *site, Error *error) {
    if (!site)
        return host_find_program(PRUSA_SLICER.title, &PRUSA_INSTALLATION, NULL, NULL, error);
    char *remembered = plugin_recorded(&PRUSA_PLUGIN, site, "slicer");
    char *slicer = host_find_program(PRUSA_SLICER.title, &PRUSA_INSTALLATION, remembered, site->place, error);
    free(remembered);
    return slicer;
}

/* ---- Installing and removing ---- */

/* A slicer that the environment names is recorded too, because a launcher does not get that environment. */
static bool write_record(Ledger *ledger, const Site *site, const char *program, Error *error) {
    char *slicer = NULL;
    if (os_has_variable(PRUSA_INSTALLATION.variable)) {
        slicer = find_slicer(site, error);
        if (!slicer)
            return false;
    } else {
        slicer = plugin_recorded(&PRUSA_PLUGIN, site, "slicer");
    }
    const char *const pairs[] = {"program", program, "slicer", slicer, NULL};
    const bool done = ledger_write_record(ledger, PRUSA_RECORD, pairs, error);
    free(slicer);
    return done;
}

static bool install(const Site *site, const char *program, bool is_first, Warnings *warnings, Error *error) {
    Ledger *ledger = prusa_ledger_open(site->folder, warnings);
    Gallery gallery = gallery_open(site->folder);
    bool done = write_record(ledger, site, program, error) &&
                gallery_restock(&gallery, ledger, RESTOCK_ALL, warnings, error);
    gallery_close(&gallery);
    ledger_close(ledger);
    if (done && is_first) {
        Error not_found;
        char *slicer = find_slicer(site, &not_found);
        done = launcher_install(site, program, slicer, warnings, error);
        free(slicer);
    }
    return done;
}

static void remove_empty_folders(const char *folder) {
    static const char *const ours[] = {LUA_PLUGIN_FOLDER, PRUSA_IN_STOCK, PRUSA_INSERTED, PRUSA_FAVOURITES,
                                       PRUSA_OWN_FOLDER};
    for (int i = 0; i < COUNT_OF(ours); i++) {
        char *path = path_join(folder, ours[i]);
        os_remove_if_empty(path);
        free(path);
    }
}

static bool uninstall(const Site *site, Warnings *warnings, Error *error) {
    if (!launcher_remove(site->folder, warnings, error))
        return false;
    Ledger *ledger = prusa_ledger_open(site->folder, warnings);
    bool done = true;
    if (!ledger_is_empty(ledger)) {
        prusa_adopt_inserted_mazes(ledger, site->folder);
        done = ledger_remove_all(ledger, error);
        remove_empty_folders(site->folder);
        char *own_folder = path_join(site->folder, PRUSA_OWN_FOLDER);
        if (done && os_exists(own_folder))
            warn(warnings, "%s stays, because it holds files of yours", own_folder);
        free(own_folder);
    }
    ledger_close(ledger);
    return done;
}

static void how_to_use(const Site *site, Buffer *out) {
    buffer_printf(out, "start \"" LAUNCHER_NAME "\" from %s, or `mazesmith plugin run prusa`\n",
                  OS_MENU_TITLE);
    if (prusa_is_version_3(site->folder))
        buffer_add_text(out,
                        "Plugins, Mazesmith: each item inserts a random maze of its kind, with its settings\n"
                        "each lands in the middle of the bed, so arrange the plate when you have several\n");
    else
        buffer_add_text(
            out, "Window, Shape Gallery, Add to bed: each insert is a new maze\n"
                 "gallery shapes carry no settings, so only kinds that need no supports are stocked\n"
                 "for a maze with its settings, use the launcher's \"Insert random maze\", or import the\n"
                 "3MF of the same name from the gallery's folder; then press A to arrange the plate\n");
    char *favourites = path_join(site->folder, PRUSA_FAVOURITES);
    char *inserted = path_join(site->folder, PRUSA_INSERTED);
    buffer_printf(
        out,
        "for your own kind, run `mazesmith plugin add prusa round --ball bb`, or save a maze in\n%s\n"
        "the seed, the parts to buy and the solution of each inserted maze will be in\n%s\n",
        favourites, inserted);
    free(inserted);
    free(favourites);
}

/* ---- Starting it ---- */

/* It borrows its words, and ends with NULL. */
typedef LIST(const char *) CommandLine;

/* Without --single-instance, files would get a window of their own. */
static CommandLine slicer_command(const char *slicer, const Site *site, const char *const *files, int count) {
    CommandLine words = {0};
    PUSH(words, slicer);
    if (site && !site->place) {
        PUSH(words, "--datadir");
        PUSH(words, site->folder);
    }
    if (count)
        PUSH(words, PRUSA_INSTALLATION.hand_over_flag);
    for (int i = 0; i < count; i++)
        PUSH(words, files[i]);
    PUSH(words, NULL);
    return words;
}

static bool run(const Site *site, const Names *files, Warnings *warnings, Error *error) {
    char *slicer = find_slicer(site, error);
    if (!slicer)
        return false;
    CommandLine words = slicer_command(slicer, site, (const char *const *)files->at, files->count);
    const bool done = run_beside_gallery(site->folder, words.at, warnings, error);
    free(words.at);
    free(slicer);
    return done;
}

/* Through `plugin run`, so that a new window has its gallery kept new. A maze from "Insert random maze" goes
 * into the ledger first, before the slicer can save over it. */
static bool open_beside_gallery(const Site *site, const char *program, const char *path, Warnings *warnings,
                                Error *error) {
    Ledger *ledger = prusa_ledger_open(site->folder, warnings);
    prusa_adopt_inserted_mazes(ledger, site->folder);
    Error read_only; /* the maze can be opened all the same */
    ledger_save(ledger, &read_only);
    ledger_close(ledger);
    return host_hand_over(PRUSA_SLICER.title, (const char *[]){program, "plugin", "run", "prusa", path, NULL},
                          error);
}

static bool open_in_site(const Site *site, const char *slicer, const char *path, Warnings *warnings,
                         Error *error) {
    char *program = site && plugin_is_installed(&PRUSA_PLUGIN, site) ? os_own_path() : NULL;
    if (program) {
        const bool done = open_beside_gallery(site, program, path, warnings, error);
        free(program);
        return done;
    }
    CommandLine words = slicer_command(slicer, site, &path, 1);
    const bool done = host_hand_over(PRUSA_SLICER.title, words.at, error);
    free(words.at);
    return done;
}

static bool open_file(const Plate *plate, const char *path, Warnings *warnings, Error *error) {
    Sites sites = plugin_sites(&PRUSA_PLUGIN, NULL);
    const Site *site = sites.count ? &sites.at[0] : NULL;
    char *slicer = find_slicer(site, error);
    bool done = false;
    if (slicer) {
        host_check_view(PRUSA_SLICER.title, slicer, path, warnings);
        done = open_in_site(site, slicer, path, warnings, error);
    }
    if (done && plate->print.colour_change)
        warn(warnings,
             "the change of filament at %s mm arrives only if you answer \"Open as project\"; if PrusaSlicer "
             "imports the models alone, open the file with File > Open Project",
             MM(plate->print.colour_change));
    free(slicer);
    sites_free(&sites);
    return done;
}

const Plugin PRUSA_PLUGIN = {
    .slicer = &PRUSA_SLICER,
    .record = PRUSA_RECORD,
    .how_to_use = how_to_use,
    .find_sites = find_sites,
    .install = install,
    .uninstall = uninstall,
    .open = open_file,
    .run = run,
    .add_kind = prusa_add_kind,
    .remove_kind = prusa_remove_kind,
    .list_kinds = prusa_list_kinds,
};
