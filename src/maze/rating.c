#include "maze/rating.h"

/* Each real choice is a point. So is each few moves that are awkward for the hands, and each long stretch of
 * way; but those only make choices harder, and so at most double the points. */
Difficulty rating_of(Metrics metrics) {
    enum {
        AWKWARD_MOVES_PER_POINT = 5,
        CELLS_PER_POINT = 150,
        LEAST_MEDIUM = 4,
        LEAST_HARD = 6,
        LEAST_EXTREME = 11
    };
    const int for_hands = (metrics.flypasts + metrics.pushes) / AWKWARD_MOVES_PER_POINT +
                          metrics.solution_cells / CELLS_PER_POINT;
    const int points = metrics.real_choices + MIN(for_hands, metrics.real_choices);
    if (points < LEAST_MEDIUM)
        return DIFFICULTY_EASY;
    if (points < LEAST_HARD)
        return DIFFICULTY_MEDIUM;
    return points < LEAST_EXTREME ? DIFFICULTY_HARD : DIFFICULTY_EXTREME;
}

Difficulty rating_in_reach(int cells) {
    enum {
        FOR_MEDIUM = 28,
        FOR_HARD = 44,
        FOR_EXTREME = 124
    };
    if (cells < FOR_MEDIUM)
        return DIFFICULTY_EASY;
    if (cells < FOR_HARD)
        return DIFFICULTY_MEDIUM;
    return cells < FOR_EXTREME ? DIFFICULTY_HARD : DIFFICULTY_EXTREME;
}
