#include "desktop/prusa/gallery.h"

#include "desktop/prusa/data_folder.h"
#include "desktop/record.h"
#include "os/os.h"
#include "recipe/stored.h"

enum {
    SLOTS_FOR_LUA = 6 /* of each kind; started without the launcher, the slicer has only these to pick from */
};

static void add_slots(Gallery *gallery, const MazeKind *kind) {
    if (!gallery->has_lua)
        PUSH(gallery->slots, (Slot){copy_string(kind->name), kind});
    for (int number = 1; gallery->has_lua && number <= SLOTS_FOR_LUA; number++)
        PUSH(gallery->slots, (Slot){format_string("%s+%d", kind->name, number), kind});
}

Gallery gallery_open(const char *folder) {
    Gallery gallery = {
        .folder = folder, .has_lua = prusa_is_version_3(folder), .kinds = maze_kinds_read(folder)};
    gallery.shelves = gallery.has_lua ? LUA_PLUGIN_FOLDER : GALLERY_FOLDER;
    for (int i = 0; i < gallery.kinds.list.count; i++) {
        const MazeKind *kind = &gallery.kinds.list.at[i];
        const bool is_first_of_its_name = maze_kinds_named(&gallery.kinds, kind->name) == kind;
        if (is_first_of_its_name)
            add_slots(&gallery, kind);
    }
    return gallery;
}

void gallery_close(Gallery *gallery) {
    for (int i = 0; i < gallery->slots.count; i++)
        free(gallery->slots.at[i].name);
    free(gallery->slots.at);
    maze_kinds_free(&gallery->kinds);
}

/* ---- Names, from the data folder, as the ledger has them ---- */

char *gallery_file_name(const char *slot, GalleryFile file) {
    return format_string("Mazesmith-%s%s", slot, GALLERY_EXTENSIONS[file]);
}

static char *shape_name(const Gallery *gallery, const char *slot, GalleryFile file) {
    char *name = gallery_file_name(slot, file);
    char *path = format_string("%s/%s", gallery->shelves, name);
    free(name);
    return path;
}

static char *paper_name(const char *slot, StockPaper paper) {
    return format_string(PRUSA_IN_STOCK "/%s%s", slot, PAPER_EXTENSIONS[paper]);
}

static char *record_name(const char *slot) {
    return format_string(PRUSA_OWN_FOLDER "/%s.json", slot);
}

/* ---- Looking ---- */

char *slot_recorded(const Gallery *gallery, const char *slot, const char *key) {
    char *record = record_name(slot);
    char *value = record_read(gallery->folder, record, key);
    free(record);
    return value;
}

bool slot_is_stocked(const Gallery *gallery, const Slot *slot) {
    char *name = shape_name(gallery, slot->name, GALLERY_STL);
    char *path = path_join(gallery->folder, name);
    const bool is_there = os_exists(path);
    free(path);
    free(name);
    return is_there;
}

Shelf slot_inspect(const Gallery *gallery, const Ledger *ledger, const Slot *slot) {
    Shelf shelf;
    for (GalleryFile file = 0; file < GALLERY_FILE_COUNT; file++) {
        char *name = shape_name(gallery, slot->name, file);
        shelf.is_users[file] = ledger_is_users(ledger, name);
        free(name);
    }
    return shelf;
}

/* ---- Filling ---- */

static bool write_record(Ledger *ledger, const Slot *slot, const Stock *stock, Error *error) {
    char *name = record_name(slot->name);
    char *kind = recipe_stored_text(&slot->kind->recipe);
    const char *const pairs[] = {"command", stock->command.data, "maze", stock->name.data, "kind", kind,
                                 NULL};
    const bool done = ledger_write_record(ledger, name, pairs, error);
    free(kind);
    free(name);
    return done;
}

static bool write_papers(Ledger *ledger, const Slot *slot, const Stock *stock, Error *error) {
    bool done = true;
    for (StockPaper paper = 0; done && paper < PAPER_COUNT; paper++) {
        char *name = paper_name(slot->name, paper);
        done = ledger_write(ledger, name, stock->papers[paper].data, stock->papers[paper].size, error);
        free(name);
    }
    return done;
}

/* The STL comes last: once it is new, all are. */
bool slot_restock(const Gallery *gallery, Ledger *ledger, const Slot *slot, const Shelf *shelf,
                  Error *error) {
    Stock stock = {0};
    bool done = stock_make(&slot->kind->recipe, gallery->has_lua, &stock, error) &&
                write_record(ledger, slot, &stock, error) && write_papers(ledger, slot, &stock, error);
    const int last_file = gallery->has_lua ? GALLERY_STL : GALLERY_FILE_COUNT - 1;
    for (int file = last_file; done && file >= 0; file--) {
        char *name = shape_name(gallery, slot->name, (GalleryFile)file);
        if (!shelf->is_users[file])
            done = ledger_replace(ledger, name, stock.files[file].data, stock.files[file].size, error);
        free(name);
    }
    stock_free(&stock);
    return done;
}

/* ---- Using and emptying ---- */

/* A list that the user has written in is added to as well, and stays theirs. */
static bool list_as_used(Ledger *ledger, const char *folder, const char *command, Error *error) {
    char *path = path_join(folder, PRUSA_USED_LIST);
    Buffer list = {0};
    bool done = !os_exists(path) || os_read_file(path, &list, error);
    buffer_printf(&list, "%s\n", command);
    if (done && ledger_is_users(ledger, PRUSA_USED_LIST))
        done = write_with_folder(path, list.data, list.size, error);
    else if (done)
        done = ledger_replace(ledger, PRUSA_USED_LIST, list.data, list.size, error);
    buffer_free(&list);
    free(path);
    return done;
}

static bool keep_paper(const Gallery *gallery, Ledger *ledger, const char *slot, const char *maze,
                       StockPaper paper, Error *error) {
    char *name = paper_name(slot, paper);
    char *path = path_join(gallery->folder, name);
    char *kept = format_string(PRUSA_INSERTED "/%s%s", maze, PAPER_EXTENSIONS[paper]);
    Buffer contents = {0};
    const bool done = os_read_file(path, &contents, error) &&
                      ledger_write(ledger, kept, contents.data, contents.size, error);
    buffer_free(&contents);
    free(kept);
    free(path);
    free(name);
    return done;
}

bool slot_note_as_used(const Gallery *gallery, Ledger *ledger, const Slot *slot, Error *error) {
    char *command = slot_recorded(gallery, slot->name, "command");
    char *maze = slot_recorded(gallery, slot->name, "maze");
    bool done = !command || list_as_used(ledger, gallery->folder, command, error);
    for (StockPaper paper = 0; done && maze && paper < PAPER_COUNT; paper++)
        done = keep_paper(gallery, ledger, slot->name, maze, paper, error);
    free(maze);
    free(command);
    return done;
}

bool slot_clear(const Gallery *gallery, Ledger *ledger, const char *slot, bool forget, Error *error) {
    Names names = {0};
    for (GalleryFile file = 0; file < GALLERY_FILE_COUNT; file++)
        PUSH(names, shape_name(gallery, slot, file));
    for (StockPaper paper = 0; paper < PAPER_COUNT; paper++)
        PUSH(names, paper_name(slot, paper));
    if (forget)
        PUSH(names, record_name(slot));
    bool done = true;
    for (int i = 0; done && i < names.count; i++)
        done = ledger_remove(ledger, names.at[i], error);
    names_free(&names);
    return done;
}
