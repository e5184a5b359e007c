/* The options that only the six-face cube has. Lengths are microns. */
#pragma once

#include "recipe/options.h"

typedef struct {
    int cells;
    int entry;
} FacesOptions;

_Static_assert(sizeof(FacesOptions) <= MAX_OWN_BYTES, "a recipe must have room for them");

static inline const FacesOptions *faces_options(const Recipe *recipe) {
    return (const FacesOptions *)recipe->own;
}
