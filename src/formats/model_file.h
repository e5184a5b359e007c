/* Reading a 3MF or an STL from anywhere, as a slicer would print it. */
#pragma once

#include "base/input.h"
#include "formats/model.h"
#include "formats/soup.h"
#include "recipe/stored_toys.h"

/* The type is told by the contents. Errors name the file. Warnings say what else was left out. */
bool model_file_read(const InputFile *input, PackageReader *read_package, ModelFile *file, Warnings *warnings,
                     Error *error);

/* Groups its bodies into toys. Release those with stored_toys_free(), even after a failure. */
bool model_file_find_toys(const ModelFile *file, StoredToys *found, Error *error);

void model_file_free(ModelFile *file);
