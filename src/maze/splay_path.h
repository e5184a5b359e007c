/* A sequence of distinct cells whose tail can be reversed in logarithmic time: a splay tree by position. */
#pragma once

#include <stdbool.h>

typedef struct SplayNode SplayNode;

typedef struct {
    SplayNode *nodes;
    int length;
    int last;
} SplayPath;

/* Holds `first` alone, and has room for the cells below `cell_count`. Release it with splay_path_free(). */
SplayPath splay_path_new(int cell_count, int first);
void splay_path_free(SplayPath *path);

void splay_path_append(SplayPath *path, int cell);

/* The path must hold two cells or more. */
void splay_path_drop_last(SplayPath *path);

/* Reverses all that follows `cell`, which must not be the last. */
void splay_path_reverse_after(SplayPath *path, int cell);

/* The cells in order. The caller frees them. */
int *splay_path_cells(SplayPath *path);
