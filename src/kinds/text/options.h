/* The options that only a maze in text has. */
#pragma once

#include "recipe/options.h"

typedef enum {
    STYLE_BLOCKS,
    STYLE_LINES,
    STYLE_10PRINT
} TextStyle;

typedef struct {
    Extent size;
    int style; /* TextStyle */
    char wall_tile[MAX_TEXT_BYTES + 1], floor_tile[MAX_TEXT_BYTES + 1];
} TextOptions;

_Static_assert(sizeof(TextOptions) <= MAX_OWN_BYTES, "a recipe must have room for them");

static inline const TextOptions *text_options(const Recipe *recipe) {
    return (const TextOptions *)recipe->own;
}
