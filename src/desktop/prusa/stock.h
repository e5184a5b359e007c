/* One new maze of a kind, in memory, as all the files that a gallery keeps of it. */
#pragma once

#include "base/buffer.h"
#include "recipe/recipe.h"

/* In the order in which the slicer reads them to list a shape. */
typedef enum {
    GALLERY_STL,
    GALLERY_3MF,
    GALLERY_PICTURE,
    GALLERY_FILE_COUNT
} GalleryFile;

/* What the user wants once it is printed. */
typedef enum {
    PAPER_SOLUTION,
    PAPER_SUMMARY, /* its seed, what to buy, and the way through in words */
    PAPER_COUNT
} StockPaper;

extern const char *const GALLERY_EXTENSIONS[GALLERY_FILE_COUNT];
extern const char *const PAPER_EXTENSIONS[PAPER_COUNT];

/* Start with all zeros. Release it with stock_free(), even after a failure. */
typedef struct {
    Buffer files[GALLERY_FILE_COUNT];
    Buffer papers[PAPER_COUNT];
    Buffer name; /* such as "maze-round-7" */
    Buffer command;
    Warnings warnings;
} Stock;

/* With `has_lua` it is for PrusaSlicer 3's plugin, and otherwise for version 2's gallery. */
bool stock_make(const Recipe *kind, bool has_lua, Stock *stock, Error *error);
void stock_free(Stock *stock);

/* Adds a space and a flag for each print setting that the kind asks for, and that an insert cannot bring. */
void stock_list_lost_options(const Recipe *kind, bool has_lua, Buffer *out);
