/* What is read from a 3MF or an STL. */
#pragma once

#include "base/json.h"
#include "geometry/mesh.h"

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
