/* The random mazes that wait in one of PrusaSlicer's data folders. The ledger is that folder's.
 *
 * A slot holds one maze of a kind, and gets another when that has been used. The names of its files never
 * change, because the slicer may keep its list of shapes for as long as it runs.
 *
 * For version 2 each kind has one slot in the Shape Gallery: an STL, a PNG, and a 3MF with settings for File
 * > Import. For version 3 each has several, an STL each, among which our Lua plugin picks. */
#pragma once

#include "desktop/ledger.h"
#include "desktop/prusa/maze_kinds.h"
#include "desktop/prusa/stock.h"

#define GALLERY_FOLDER "shapes"

/* A plugin of PrusaSlicer 3 can load only the meshes in its own folder. */
#define LUA_PLUGIN_FOLDER "lua/org.mazesmith.mazes"

typedef struct {
    char *name;
    const MazeKind *kind;
} Slot;

/* Release it with gallery_close(). */
typedef struct {
    const char *folder; /* borrowed */
    bool has_lua;
    const char *shelves; /* the folder of the slots' files, from the data folder */
    MazeKinds kinds;
    LIST(Slot) slots;
} Gallery;

/* Reads the favourites, and changes nothing. */
Gallery gallery_open(const char *folder);
void gallery_close(Gallery *gallery);

/* ---- One slot ---- */

/* The name of one of its files among the shelves, which the caller frees. */
char *gallery_file_name(const char *slot, GalleryFile file);

/* False once the user has deleted it from the gallery. */
bool slot_is_stocked(const Gallery *gallery, const Slot *slot);

/* Which of its files the user has replaced: by saving a project over the 3MF, say. Those stay. */
typedef struct {
    bool is_users[GALLERY_FILE_COUNT];
} Shelf;

/* It reads the files, as the slicer does to list them. */
Shelf slot_inspect(const Gallery *gallery, const Ledger *ledger, const Slot *slot);

/* Writes a new maze. It reads none of the slot's files. */
bool slot_restock(const Gallery *gallery, Ledger *ledger, const Slot *slot, const Shelf *shelf, Error *error);

/* Notes the maze now in the slot as inserted: its command joins the list, and its papers are kept. */
bool slot_note_as_used(const Gallery *gallery, Ledger *ledger, const Slot *slot, Error *error);

/* Removes a slot's maze and papers. Unless it is forgotten too, it counts as deleted by the user. */
bool slot_clear(const Gallery *gallery, Ledger *ledger, const char *slot, bool forget, Error *error);

/* ---- All of them (restocking.c) ---- */

typedef enum {
    RESTOCK_CHANGED, /* the slots whose kind is new or has changed */
    RESTOCK_PRESENT, /* and those that the user has not deleted */
    RESTOCK_ALL
} Restocking;

/* Brings the folder into step with the kinds, and warns of favourites and files that it has to pass over. */
bool gallery_restock(const Gallery *gallery, Ledger *ledger, Restocking which, Warnings *warnings,
                     Error *error);

/* A value from the record of the maze now in a slot, which the caller frees, or NULL. The keys are "command",
 * "maze" for its name, and "kind" for the stored recipe of its kind. */
char *slot_recorded(const Gallery *gallery, const char *slot, const char *key);
