/* The kinds of maze that a data folder stocks: each toy as a form starts it, each purpose, and the user's
 * favourites.
 *
 * A favourite is any file with a recipe in the favourites folder. The folder is the user's, so no ledger
 * lists those files, and they outlast an install or an uninstall. */
#pragma once

#include "os/desktop.h"
#include "recipe/recipe.h"

typedef struct {
    char *name;    /* tells it from the others, and is fit for a file's name */
    Recipe recipe; /* finished, but with no seed */
    char *file;    /* its favourite's name in that folder; NULL for a kind of our own */
} MazeKind;

/* Release it with maze_kinds_free(). */
typedef struct {
    LIST(MazeKind) list;
    Names problems; /* a sentence for each favourite that cannot be used */
    char *listing;  /* of the favourites folder, when it was read */
} MazeKinds;

MazeKinds maze_kinds_read(const char *folder);
void maze_kinds_free(MazeKinds *kinds);

/* Whether favourites have come, gone or changed size since they were read. It opens none of them. */
bool maze_kinds_are_outdated(const MazeKinds *kinds, const char *folder);

/* In any letter case; NULL if there is none. */
const MazeKind *maze_kinds_named(const MazeKinds *kinds, const char *name);
const MazeKind *maze_kinds_with(const MazeKinds *kinds, const Recipe *recipe);

/* Turns any recipe into a kind's: one whole toy, with no seed. It refuses what a bare mesh cannot carry. */
bool recipe_make_kind(Recipe *recipe, Error *error);

/* Saves a kind's recipe as a favourite, under a name that none of `kinds` has. */
bool favourite_save(const char *folder, const MazeKinds *kinds, const Recipe *recipe, Error *error);

/* Takes a favourite's file out of the folder. One that the user put there is moved, with a warning. */
bool favourite_remove(const char *folder, const MazeKinds *kinds, const MazeKind *kind, Warnings *warnings,
                      Error *error);
