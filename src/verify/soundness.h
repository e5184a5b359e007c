/* Is a mesh a closed solid, and how large is it? */
#pragma once

#include "base/error.h"
#include "geometry/mesh.h"

/* A surface in mm², as seen from the side and from above or below. */
typedef struct {
    double upright, level;
    double sloped; /* the part of `upright` that leans */
} SurfaceAreas;

typedef struct {
    int open_edges;    /* that more triangles run along one way than the other */
    int crowded_edges; /* paired, but shared by four or more triangles */
    int zero_area;     /* triangles */
    int shells;
    bool inside_out; /* some shell faces inward, and no other holds it as a hollow */
    double volume_mm3;
    SurfaceAreas areas;
    double steep_share;  /* of the surface that overhangs by more than 45 degrees */
    double steep_top_mm; /* how far above the bed that reaches */
} Soundness;

Soundness soundness_of(const Mesh *mesh);

/* Closed and facing outward: a slicer can print it. */
bool soundness_is_solid(const Soundness *soundness, Error *error);

/* What Mazesmith promises of its own meshes: solid, and without flaws. */
bool soundness_is_perfect(const Soundness *soundness, Error *error);

/* For a model that is to print without supports. */
void soundness_warn_if_steep(const Soundness *soundness, Warnings *warnings);

/* The mass in solid PLA. */
double soundness_grams(const Soundness *soundness);
