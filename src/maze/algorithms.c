#include "maze/algorithms.h"

#include <string.h>

const char *const DIFFICULTY_NAMES[] = {"any", "easy", "medium", "hard", "extreme", NULL};

extern const Algorithm PRIM, BACKTRACKER, KRUSKAL, WILSON, CLASSIC, DECOY;

static const Algorithm *const ALGORITHMS[] = {&PRIM, &BACKTRACKER, &KRUSKAL, &WILSON, &CLASSIC, &DECOY};

const Algorithm *algorithm_named(const char *name) {
    for (int i = 0; i < COUNT_OF(ALGORITHMS); i++) {
        if (strcmp(ALGORITHMS[i]->name, name) == 0)
            return ALGORITHMS[i];
    }
    return NULL;
}

const char *algorithm_name(int index) {
    return index < COUNT_OF(ALGORITHMS) ? ALGORITHMS[index]->name : NULL;
}

const char *algorithm_name_for_any_grid(int index) {
    int passed = 0;
    for (int i = 0; i < COUNT_OF(ALGORITHMS); i++) {
        if (ALGORITHMS[i]->needs_rings)
            continue;
        if (passed == index)
            return ALGORITHMS[i]->name;
        passed++;
    }
    return NULL;
}
