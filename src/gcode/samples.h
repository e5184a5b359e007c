/* Quantiles of a list of measurements. */
#pragma once

#include "base/memory.h"

typedef LIST(double) Samples;

static inline int compare_samples(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

/* The value that this share of the samples lie below, or 0 if there are none. It releases them. */
static inline double samples_quantile(Samples samples, double share) {
    if (samples.count == 0)
        return 0;
    qsort(samples.at, (size_t)samples.count, sizeof *samples.at, compare_samples);
    const double value = samples.at[(int)(share * (samples.count - 1) + 0.5)];
    free(samples.at);
    return value;
}
