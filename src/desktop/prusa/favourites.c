#include "desktop/prusa/favourites.h"

#include <string.h>

#include "desktop/prusa/data_folder.h"
#include "desktop/prusa/gallery.h"

static bool clear_kind(const Gallery *gallery, Ledger *ledger, const MazeKind *kind, bool forget,
                       Error *error) {
    for (int i = 0; i < gallery->slots.count; i++) {
        const Slot *slot = &gallery->slots.at[i];
        if (slot->kind == kind && !slot_clear(gallery, ledger, slot->name, forget, error))
            return false;
    }
    return true;
}

/* Some refusals come only as the maze is built, and no favourite is to be saved that gets one. */
static bool try_out(const Recipe *recipe, bool has_lua, Warnings *warnings, Error *error) {
    Stock stock = {0};
    const bool done = stock_make(recipe, has_lua, &stock, error);
    for (int i = 0; i < stock.warnings.count; i++)
        warnings_add(warnings, &stock.warnings.at[i]);
    stock_free(&stock);
    return done;
}

static void warn_of_lost_options(const Recipe *kind, bool has_lua, Warnings *warnings) {
    Buffer lost = {0};
    stock_list_lost_options(kind, has_lua, &lost);
    if (lost.size)
        warn(warnings, "%s cannot carry%s; set that in the slicer after each insert",
             has_lua ? "PrusaSlicer 3's plugin" : "a gallery shape", lost.data);
    buffer_free(&lost);
}

static bool save_unless_there(const char *folder, const Recipe *recipe, Error *error) {
    MazeKinds kinds = maze_kinds_read(folder);
    const bool done = maze_kinds_with(&kinds, recipe) || favourite_save(folder, &kinds, recipe, error);
    maze_kinds_free(&kinds);
    return done;
}

/* Its slots are forgotten first, which brings back a kind that the user has deleted in the gallery. */
static char *stock_saved_kind(const char *folder, Ledger *ledger, const Recipe *recipe, Warnings *warnings,
                              Error *error) {
    Gallery gallery = gallery_open(folder);
    const MazeKind *kind = maze_kinds_with(&gallery.kinds, recipe);
    char *name = NULL;
    if (!kind)
        error_set(error, STATUS_FAILED, "the favourite that was saved in %s cannot be read back", folder);
    else if (clear_kind(&gallery, ledger, kind, true, error) &&
             gallery_restock(&gallery, ledger, RESTOCK_CHANGED, warnings, error))
        name = copy_string(kind->name);
    gallery_close(&gallery);
    return name;
}

char *prusa_add_kind(const Site *site, const Recipe *recipe, Warnings *warnings, Error *error) {
    Recipe kind = *recipe;
    const bool has_lua = prusa_is_version_3(site->folder);
    if (!recipe_make_kind(&kind, error) || !try_out(&kind, has_lua, warnings, error))
        return NULL;
    warn_of_lost_options(&kind, has_lua, warnings);
    Ledger *ledger = prusa_ledger_open(site->folder, warnings);
    char *name = NULL;
    if (save_unless_there(site->folder, &kind, error))
        name = stock_saved_kind(site->folder, ledger, &kind, warnings, error);
    ledger_close(ledger);
    return name;
}

static bool take_away(const Gallery *gallery, Ledger *ledger, const MazeKind *kind, Warnings *warnings,
                      Error *error) {
    if (!kind->file)
        return clear_kind(gallery, ledger, kind, false, error);
    for (int i = 0; i < gallery->kinds.list.count; i++) {
        const MazeKind *same = &gallery->kinds.list.at[i];
        if (strcmp(same->name, kind->name) == 0 &&
            !favourite_remove(gallery->folder, &gallery->kinds, same, warnings, error))
            return false;
    }
    return true;
}

bool prusa_remove_kind(const Site *site, const char *name, Warnings *warnings, Error *error) {
    Ledger *ledger = prusa_ledger_open(site->folder, warnings);
    Gallery gallery = gallery_open(site->folder);
    const MazeKind *kind = maze_kinds_named(&gallery.kinds, name);
    bool done = !kind || take_away(&gallery, ledger, kind, warnings, error);
    gallery_close(&gallery);
    if (done) {
        gallery = gallery_open(site->folder);
        done = gallery_restock(&gallery, ledger, RESTOCK_CHANGED, warnings, error);
        gallery_close(&gallery);
    }
    ledger_close(ledger);
    return done;
}

Names prusa_list_kinds(const Site *site, Warnings *warnings) {
    Gallery gallery = gallery_open(site->folder);
    Names names = {0};
    const MazeKind *last = NULL;
    for (int i = 0; i < gallery.slots.count; i++) {
        const Slot *slot = &gallery.slots.at[i];
        if (slot->kind != last && (slot->kind->file || slot_is_stocked(&gallery, slot))) {
            PUSH(names, copy_string(slot->kind->name));
            last = slot->kind;
        }
    }
    for (int i = 0; i < gallery.kinds.problems.count; i++)
        warn(warnings, "a favourite is not stocked: %.900s", gallery.kinds.problems.at[i]);
    gallery_close(&gallery);
    return names;
}
