/* Our files in PrusaSlicer's data folder, and the ledger of them. */
#pragma once

#include "desktop/ledger.h"

/* Our own folder is inside the slicer's, because a Flatpak or a Snap may see no other. */
#define PRUSA_OWN_FOLDER "mazesmith"
#define PRUSA_RECORD PRUSA_OWN_FOLDER "/program.json"

/* The command for each gallery maze that has been inserted, one to a line. */
#define PRUSA_USED_LIST PRUSA_OWN_FOLDER "/used.txt"

/* The papers of the mazes that wait in the gallery, by slot, and of those that were inserted, by seed. */
#define PRUSA_IN_STOCK PRUSA_OWN_FOLDER "/in-stock"
#define PRUSA_INSERTED PRUSA_OWN_FOLDER "/inserted"

#define PRUSA_FAVOURITES PRUSA_OWN_FOLDER "/favourites"

/* Whether the data folder is that of PrusaSlicer 3, which has Lua plugins in place of a gallery. */
bool prusa_is_version_3(const char *folder);

/* The ledger of a data folder. Release it with ledger_close(). */
Ledger *prusa_ledger_open(const char *folder, Warnings *warnings);

/* Lists the mazes that "Insert random maze" has left in our own folder. A maze on an empty plate becomes the
 * slicer's project, so Save makes the user's work of its file: such files are not listed. */
void prusa_adopt_inserted_mazes(Ledger *ledger, const char *folder);
