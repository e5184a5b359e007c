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

/* The value of a flag about the run, once input_recipe() has accepted it. 0 if it is not given. */
int arguments_number(const Arguments *arguments, const Shape *shape, const char *name);

/* Whether --json is given and true, even if other flags have been refused. */
bool arguments_ask_for_json(const Arguments *arguments);

/* Refuses any other number of operands. `what` names the missing one, such as "a FILE". */
bool arguments_expect_operands(const Arguments *arguments, int count, const char *what, Error *error);
