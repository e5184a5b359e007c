#include "desktop/prusa/data_folder.h"

#include "base/text.h"
#include "desktop/own_zip.h"
#include "os/desktop.h"

/* A folder that the user has named can be told only by what the slicer keeps in it. */
bool prusa_is_version_3(const char *folder) {
    char *settings = path_join(folder, "shared_runtime");
    const bool is_3 =
        text_loosely_starts_with(path_file_name(folder), "PrusaSlicer3") || os_is_folder(settings);
    free(settings);
    return is_3;
}

Ledger *prusa_ledger_open(const char *folder, Warnings *warnings) {
    char *path = path_join(folder, PRUSA_OWN_FOLDER "/.files.json");
    Ledger *ledger = ledger_open(folder, path, warnings);
    free(path);
    return ledger;
}

void prusa_adopt_inserted_mazes(Ledger *ledger, const char *folder) {
    char *own_folder = path_join(folder, PRUSA_OWN_FOLDER);
    Names names = os_list_folder(own_folder);
    for (int i = 0; i < names.count; i++) {
        if (!text_loosely_starts_with(names.at[i], "maze-round-") ||
            !text_loosely_ends_with(names.at[i], ".3mf"))
            continue;
        char *name = format_string(PRUSA_OWN_FOLDER "/%s", names.at[i]);
        ledger_adopt(ledger, name, zip_bears_our_stamp);
        free(name);
    }
    names_free(&names);
    free(own_folder);
}
