/* Brings a whole data folder into step with its kinds of maze. */
#include <string.h>

#include "base/text.h"
#include "desktop/prusa/data_folder.h"
#include "desktop/prusa/gallery.h"
#include "desktop/prusa/lua_plugin.h"
#include "recipe/stored.h"

static bool needs_maze(const Gallery *gallery, const Slot *slot, Restocking which) {
    char *command = slot_recorded(gallery, slot->name, "command");
    char *recorded_kind = slot_recorded(gallery, slot->name, "kind");
    char *kind = recipe_stored_text(&slot->kind->recipe);
    const bool is_new = !command;
    const bool has_changed = !recorded_kind || strcmp(recorded_kind, kind) != 0;
    free(kind);
    free(recorded_kind);
    free(command);
    if (which == RESTOCK_ALL || is_new)
        return true;
    return slot_is_stocked(gallery, slot) && (which == RESTOCK_PRESENT || has_changed);
}

static void warn_of_users_files(const Slot *slot, const Shelf *shelf, Warnings *warnings) {
    for (GalleryFile file = 0; file < GALLERY_FILE_COUNT; file++) {
        if (!shelf->is_users[file])
            continue;
        char *name = gallery_file_name(slot->name, file);
        warn(warnings, "%s is not as Mazesmith wrote it, so it stays; rename it to get new mazes there",
             name);
        free(name);
    }
}

/* A favourite that turns out not to work joins the problems, and does not hold up the others. */
static bool fill_slots(const Gallery *gallery, Ledger *ledger, Restocking which, Names *problems,
                       Warnings *warnings, Error *error) {
    for (int i = 0; i < gallery->slots.count; i++) {
        const Slot *slot = &gallery->slots.at[i];
        if (!needs_maze(gallery, slot, which))
            continue;
        const Shelf shelf = slot_inspect(gallery, ledger, slot);
        if (which == RESTOCK_ALL)
            warn_of_users_files(slot, &shelf, warnings);
        if (slot_restock(gallery, ledger, slot, &shelf, error))
            continue;
        if (!slot->kind->file || error->status != STATUS_REFUSED)
            return false;
        PUSH(*problems, format_string("%s: %s", slot->kind->file, error_line(error).text));
    }
    return true;
}

static bool has_slot(const Gallery *gallery, const char *name) {
    for (int i = 0; i < gallery->slots.count; i++) {
        if (strcmp(gallery->slots.at[i].name, name) == 0)
            return true;
    }
    return false;
}

/* Each slot that was ever filled has left a record. */
static bool clear_slots_of_lost_kinds(const Gallery *gallery, Ledger *ledger, Error *error) {
    char *own_folder = path_join(gallery->folder, PRUSA_OWN_FOLDER);
    Names names = os_list_folder(own_folder);
    bool done = true;
    for (int i = 0; done && i < names.count; i++) {
        char *slot = names.at[i];
        if (!text_loosely_ends_with(slot, ".json"))
            continue;
        *strrchr(slot, '.') = '\0';
        char *kind = slot_recorded(gallery, slot, "kind");
        if (kind && !has_slot(gallery, slot))
            done = slot_clear(gallery, ledger, slot, true, error);
        free(kind);
    }
    names_free(&names);
    free(own_folder);
    return done;
}

/* Someone who uses no terminal sees no warning, so the folder itself says what became of each file. */
static bool write_read_me(const Gallery *gallery, Ledger *ledger, const Names *problems, Error *error) {
    Buffer text = {0};
    buffer_add_text(&text,
                    "Save a Mazesmith 3MF, a .scad or a Customizer preset file in this folder, and\n"
                    "\"PrusaSlicer with mazes\" stocks new mazes of that kind. Delete it, and they go.\n\n");
    for (int i = 0; i < gallery->kinds.list.count; i++) {
        const MazeKind *kind = &gallery->kinds.list.at[i];
        if (!kind->file)
            continue;
        buffer_printf(&text, "Stocked: %s, from %s\n", kind->name, kind->file);
        Buffer lost = {0};
        stock_list_lost_options(&kind->recipe, gallery->has_lua, &lost);
        if (lost.size)
            buffer_printf(&text, "    Set in the slicer after each insert:%s\n", lost.data);
        buffer_free(&lost);
    }
    for (int i = 0; i < problems->count; i++)
        buffer_printf(&text, "Not stocked: %s\n", problems->at[i]);
    const bool done = ledger_write(ledger, PRUSA_FAVOURITES "/README.txt", text.data, text.size, error);
    buffer_free(&text);
    return done;
}

bool gallery_restock(const Gallery *gallery, Ledger *ledger, Restocking which, Warnings *warnings,
                     Error *error) {
    Names problems = {0};
    for (int i = 0; i < gallery->kinds.problems.count; i++)
        PUSH(problems, copy_string(gallery->kinds.problems.at[i]));
    const bool done = clear_slots_of_lost_kinds(gallery, ledger, error) &&
                      fill_slots(gallery, ledger, which, &problems, warnings, error) &&
                      (!gallery->has_lua || lua_plugin_write(gallery, ledger, error)) &&
                      write_read_me(gallery, ledger, &problems, error);
    for (int i = 0; i < problems.count; i++)
        warn(warnings, "a favourite is not stocked: %.900s", problems.at[i]);
    names_free(&problems);
    return done;
}
