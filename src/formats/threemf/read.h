/* Reading a 3MF from anywhere. No error here names the file: the caller adds that. */
#pragma once

#include "formats/model.h"
#include "formats/soup.h"
#include "recipe/stored_toys.h"

/* Adds a soup, and a body with its recipe, for each thing that a slicer would print. Sets the file's
 * settings. */
bool threemf_read_model(const Buffer *bytes, PackageReader *read_package, Soups *soups, ModelFile *file,
                        Warnings *warnings, Error *error);

/* The recipe that makes one of our files again. Once a slicer has saved the file, it is that of its one maze.
 * `maze` names one of several, and may be NULL (read_recipe.c). */
bool threemf_read_recipe(const Buffer *bytes, const char *maze, Recipe *recipe, Error *error);

/* Adds the mazes that can be named so. */
bool threemf_find_toys(const Buffer *bytes, StoredToys *found, Error *error);
