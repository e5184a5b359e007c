/* The options that only a cube has. Lengths are microns. */
#pragma once

#include "recipe/options.h"

#define PART_CAP "cap"

typedef enum {
    STYLE_LATTICE,
    STYLE_SOLID,
    STYLE_TUNNEL,
    STYLE_SKELETON
} CubeStyle;

typedef struct {
    Extent cells;
    int style; /* CubeStyle */
    int pitch, drain;
} CubeOptions;

_Static_assert(sizeof(CubeOptions) <= MAX_OWN_BYTES, "a recipe must have room for them");

static inline const CubeOptions *cube_options(const Recipe *recipe) {
    return (const CubeOptions *)recipe->own;
}
