#include "base/random.h"

#include "base/memory.h"

static const int64_t MODULUS = 2147483647;

/* A shift and a fifth power each permute the states, so no two seeds meet, and neighbours part. */
static int64_t scramble(int64_t state, int64_t shift) {
    const int64_t x = (state + shift) % MAX_SEED + 1;
    const int64_t square = x * x % MODULUS;
    return square * square % MODULUS * x % MODULUS;
}

Random random_from_seed(int seed) {
    return (Random){scramble(scramble(seed, 1234567891), 987654323)};
}

int random_next(Random *random) {
    random->state = random->state * 48271 % MODULUS;
    return (int)random->state;
}

int random_below(Random *random, int limit) {
    return random_next(random) % limit;
}

static int compare_keys(const void *a, const void *b) {
    return *(const int64_t *)a < *(const int64_t *)b ? -1 : 1;
}

int *random_order(Random *random, int count) {
    int64_t *keyed = NEW(int64_t, count);
    for (int i = 0; i < count; i++)
        keyed[i] = (int64_t)random_next(random) << 32 | i;
    qsort(keyed, (size_t)count, sizeof *keyed, compare_keys);
    int *order = NEW(int, count);
    for (int i = 0; i < count; i++)
        order[i] = (int)(keyed[i] & INT32_MAX);
    free(keyed);
    return order;
}
