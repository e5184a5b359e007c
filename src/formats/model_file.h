/* Reading a 3MF or an STL from anywhere, as a slicer would print it. */
#pragma once

#include "base/input.h"
#include "base/json.h"
#include "formats/soup.h"
#include "recipe/stored_toys.h"

/* A run of the mesh's triangles that the file holds as one thing: an object, or a part of one. */
typedef struct {
    int first, count;
    Vector axes[3]; /* where its own x, y and z point */
    char *recipe;   /* as files store it, or NULL */
} Body;

/* Release it with model_file_free(), even after a failure. */
typedef struct {
    Mesh mesh; /* all that is printed, as placed, in millimetres and centred */
    LIST(Body) bodies;
    int collapsed;        /* triangles left out because two of their corners are one point */
    json_t *settings;     /* the first body's, as text by "SLICER:KEY"; may be NULL */
    bool has_pva_body;    /* one of ours, left out of `mesh` */
    bool has_own_changes; /* of filament, or pauses, at some height */
} ModelFile;

/* The type is told by the contents. Errors name the file. Warnings say what else was left out. */
bool model_file_read(const InputFile *input, PackageReader *read_package, ModelFile *file, Warnings *warnings,
                     Error *error);

/* Groups its bodies into toys. Release those with stored_toys_free(), even after a failure. */
bool model_file_find_toys(const ModelFile *file, StoredToys *found, Error *error);

void model_file_free(ModelFile *file);
