/* The MINSTD generator. OpenSCAD's doubles reproduce it exactly (scad/random.scad), and every released
 * recipe depends on each number drawn from it: nothing here may change. */
#pragma once

#include <stdint.h>

enum {
    MAX_SEED = 2147483646
};

typedef struct {
    int64_t state;
} Random;

Random random_from_seed(int seed);

/* 1 to MAX_SEED, with no repeat before all have come. */
int random_next(Random *random);
int random_below(Random *random, int limit);

/* The numbers below `count`, sorted by a key drawn for each in turn. The caller frees them. */
int *random_order(Random *random, int count);
