#include "desktop/prusa/launcher.h"

#include "desktop/prusa/data_folder.h"
#include "desktop/record.h"
#include "os/menu.h"

/* Both are in the folder of our settings. The record says which data folder the launcher serves. */
#define RECORD "prusaslicer.json"
#define LEDGER "prusaslicer.files.json"

/* NULL if the user has no home folder. */
static char *settings_folder(void) {
    char *folder = os_expand_path("$XDG_CONFIG_HOME/mazesmith");
    return folder ? folder : os_expand_path("$APPDATA/Mazesmith");
}

typedef struct {
    char *menu, *settings, *record;
    Ledger *ledger; /* of the files in `menu`; NULL if the user has no home folder */
} Launcher;

static Launcher launcher_open(Warnings *warnings) {
    Launcher launcher = {.menu = os_expand_path(OS_MENU_FOLDER), .settings = settings_folder()};
    if (!launcher.menu || !launcher.settings)
        return launcher;
    launcher.record = path_join(launcher.settings, RECORD);
    char *ledger_path = path_join(launcher.settings, LEDGER);
    launcher.ledger = ledger_open(launcher.menu, ledger_path, warnings);
    free(ledger_path);
    return launcher;
}

static void launcher_close(Launcher *launcher) {
    if (launcher->ledger)
        ledger_close(launcher->ledger);
    free(launcher->record);
    free(launcher->settings);
    free(launcher->menu);
}

static bool write_menu_file(const Launcher *launcher, const MenuFile *file, Error *error) {
    if (!ledger_write(launcher->ledger, file->name, file->contents.data, file->contents.size, error))
        return false;
    char *path = path_join(launcher->menu, file->name);
    const bool done = !file->is_runnable || os_make_runnable(path, error);
    free(path);
    return done;
}

static bool write_entry(const Launcher *launcher, const MenuEntry *entry, Error *error) {
    MenuFiles files = {0};
    bool done = os_menu_files(entry, &files, error);
    for (int i = 0; done && i < files.count; i++)
        done = write_menu_file(launcher, &files.at[i], error);
    menu_files_free(&files);
    return done;
}

static bool write_record(const Launcher *launcher, const char *folder, Error *error) {
    Buffer text = {0};
    const bool done = record_encode((const char *[]){"folder", folder, NULL}, &text, error) &&
                      write_with_folder(launcher->record, text.data, text.size, error);
    buffer_free(&text);
    return done;
}

bool launcher_install(const Site *site, const char *program, const char *slicer, Warnings *warnings,
                      Error *error) {
    char *own_folder = path_join(site->folder, PRUSA_OWN_FOLDER);
    const MenuEntry entry = {
        .id = "mazesmith-prusaslicer",
        .comment = "PrusaSlicer, with a new random maze in its Shape Gallery after each use",
        .icon_name = site->place && site->place->icon ? site->place->icon : "PrusaSlicer",
        .icon_file = slicer,
        .folder = own_folder,
        .main = {LAUNCHER_NAME,
                 (const char *[]){program, "plugin", "run", "prusa", "--dir", site->folder, NULL}},
        .insert = {"Insert random maze", (const char *[]){program, "round", "--open", "prusa", NULL}},
    };
    Launcher launcher = launcher_open(warnings);
    bool done = false;
    if (launcher.ledger)
        done = write_record(&launcher, site->folder, error) && write_entry(&launcher, &entry, error);
    else
        error_set(error, STATUS_FAILED, "cannot add the launcher, since no home folder is set");
    launcher_close(&launcher);
    free(own_folder);
    return done;
}

char *launcher_folder(void) {
    char *settings = settings_folder();
    char *folder = settings ? record_read(settings, RECORD, "folder") : NULL;
    free(settings);
    if (folder && os_is_folder(folder))
        return folder;
    free(folder);
    return NULL;
}

bool launcher_remove(const char *folder, Warnings *warnings, Error *error) {
    char *served = launcher_folder();
    const bool serves_another = served && !os_is_same_path(served, folder);
    free(served);
    if (serves_another)
        return true;
    Launcher launcher = launcher_open(warnings);
    bool done = true;
    if (launcher.ledger) {
        done = ledger_remove_all(launcher.ledger, error) && os_remove(launcher.record, error);
        os_remove_if_empty(launcher.settings);
    }
    launcher_close(&launcher);
    return done;
}
