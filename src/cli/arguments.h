/* The words after a command, sorted into flags, output files and operands. */
#pragma once

#include "base/memory.h"
#include "recipe/recipe.h"

typedef struct {
    char name[64];
    const char *value;
} Flag;

typedef LIST(const char *) Words;

/* It points into argv. Release it with arguments_free(), even after a failure. */
typedef struct {
    LIST(Flag) flags;
    Words outputs, operands;
} Arguments;

bool arguments_parse(int argc, char **argv, Arguments *arguments, Error *error);
void arguments_free(Arguments *arguments);

/* The last value given for a flag, or NULL. */
const char *arguments_value(const Arguments *arguments, const char *name);

/* Refuses any other number of operands. `what` names the missing one, such as "a FILE". */
bool arguments_expect_operands(const Arguments *arguments, int count, const char *what, Error *error);

/* Fills a recipe in order: the defaults, the profile, `stored` (the flags of a file being remade, or NULL),
 * the flags, and a random seed if none was given. The recipe is not yet finished. */
bool arguments_recipe(const Arguments *arguments, Shape shape, const Recipe *stored, Recipe *recipe,
                      Error *error);
