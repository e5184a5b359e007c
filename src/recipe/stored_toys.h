/* The toys that a file holds. Each of its bodies may carry a recipe, whose --part says which part of a toy
 * that body is. Bodies whose recipes agree in all else are one toy. */
#pragma once

#include "base/memory.h"
#include "recipe/recipe.h"

enum {
    NO_TOY = -1,
    NOT_IN_FILE = -1
};

typedef struct {
    Recipe recipe; /* its --part is the one part that the file has, or else all */
    char *name;    /* for --maze: "round-7", or "round-7-2" for a second of that name */
    bool has_maze; /* and not only loose parts */
} StoredToy;

typedef struct {
    int toy;          /* its place in the list, or NO_TOY */
    const char *part; /* as --part names it */
} StoredBody;

/* Release it with stored_toys_free(), even after a failure. */
typedef struct {
    LIST(StoredToy) toys;
    LIST(StoredBody) bodies;
} StoredToys;

/* `recipes` has the stored text of each body's recipe, or NULL for a body without one. */
bool stored_toys_find(const char *const recipes[], int count, StoredToys *found, Error *error);

/* Returns the place of the toy with that name, seed or label, or without a name that of the only toy. Else it
 * is NO_TOY, and the error lists the names. */
int stored_toys_choose(const StoredToys *found, const char *name, Error *error);

/* The first body that is that part of a toy, or NOT_IN_FILE. */
int stored_toys_body(const StoredToys *found, int toy, const char *part);

void stored_toys_free(StoredToys *found);
