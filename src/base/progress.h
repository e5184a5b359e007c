/* How long work tells its caller how far it has come. */
#pragma once

typedef struct {
    void (*show)(const char *stage, int percent); /* may be NULL; a percent below 0 is unknown */
} Progress;

static inline void progress_show(Progress progress, const char *stage, int percent) {
    if (progress.show)
        progress.show(stage, percent);
}
