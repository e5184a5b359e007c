/* Which of a file's bodies are parts of one toy. The file does not say, so it is guessed from their recipes.
 */
#pragma once

#include "recipe/stored_mazes.h"

enum {
    NO_MAZE = -1,
    NOT_IN_FILE = -1
};

/* The first body that is that part of the same toy as `own`, or NOT_IN_FILE. `maze_of_body` holds each body's
 * place among the mazes, or NO_MAZE. */
int same_toy_body(const StoredMazes *mazes, const IntList *maze_of_body, int own, PartChoice part);

/* The recipe at that place. If another part of its toy is in the file, it asks for all the parts. */
Recipe same_toy_recipe(const StoredMazes *mazes, int maze);
