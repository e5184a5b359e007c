/* The options that only a gift box has. Lengths are microns. */
#pragma once

#include "recipe/options.h"

enum {
    LABEL_ON_LID,
    LABEL_ON_TUBE
};

typedef struct {
    Extent inside;
    int pitch;
    int label_on;
} BoxOptions;

_Static_assert(sizeof(BoxOptions) <= MAX_OWN_BYTES, "a recipe must have room for them");

static inline const BoxOptions *box_options(const Recipe *recipe) {
    return (const BoxOptions *)recipe->own;
}
