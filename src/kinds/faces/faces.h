/* The six-face cube: the maze runs under lips over all its faces, and round its edges. */
#pragma once

#include "design/kind.h"
#include "kinds/faces/plan.h"
#include "maze/lattices/faces.h"

/* ---- mesh.c ---- */

void faces_mesh(const Design *design, Part *part);

/* The outer surface of a face, between its slots. Release it with outline_free(). */
Outline faces_skin(const Design *design, int face);

/* ---- words.c ---- */

void faces_describe(const Design *design, Description *description);

/* ---- draw.c ---- */

extern const Artist FACES_ARTIST;
