/* A sequence of distinct cells whose tail can be reversed in logarithmic time: a splay tree by position. */
#pragma once

#include <stdbool.h>

typedef struct RopeNode RopeNode;

typedef struct {
    RopeNode *nodes;
    int length;
    int last;
} Rope;

/* Holds `first` alone, and has room for the cells below `cell_count`. Release it with rope_free(). */
Rope rope_new(int cell_count, int first);
void rope_free(Rope *rope);

void rope_append(Rope *rope, int cell);

/* The rope must hold two cells or more. */
void rope_drop_last(Rope *rope);

/* Reverses all that follows `cell`, which must not be the last. */
void rope_reverse_after(Rope *rope, int cell);

/* The cells in order. The caller frees them. */
int *rope_cells(Rope *rope);
