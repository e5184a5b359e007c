/* A trial: one thing that `check` must show of a toy. A kind states its trials, and engine/check/ runs them.
 */
#pragma once

#include <string.h>

#include "verify/course.h"

typedef enum {
    MOVER_BALL,
    MOVER_LID
} Mover;

typedef struct {
    Mover mover;
    const char *maze_part; /* the role of the part that it moves in or on */
    BallCourse ball;       /* for MOVER_BALL */
    LidCourse lid;         /* for MOVER_LID */
    const char *lid_part;  /* for MOVER_LID */
} Trial;

/* Release it with trials_free(). */
typedef LIST(Trial) Trials;

static inline bool trial_involves(const Trial *trial, const char *role) {
    return strcmp(role, trial->maze_part) == 0 ||
           (trial->mover == MOVER_LID && strcmp(role, trial->lid_part) == 0);
}

static inline void trials_free(Trials *trials) {
    for (int i = 0; i < trials->count; i++) {
        ball_course_free(&trials->at[i].ball);
        lid_course_free(&trials->at[i].lid);
    }
    free(trials->at);
    *trials = (Trials){0};
}
