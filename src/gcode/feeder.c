#include "gcode/feeder.h"

void feeder_set_axes_relative(Feeder *feeder, bool is_relative) {
    feeder->axes_are_relative = is_relative;
    feeder->counts[FIRMWARE_MARLIN_2].is_relative = is_relative;
}

void feeder_set_relative(Feeder *feeder, bool is_relative) {
    for (int i = 0; i < FIRMWARE_COUNT; i++)
        feeder->counts[i].is_relative = is_relative;
}

void feeder_set_position(Feeder *feeder, double e) {
    for (int i = 0; i < FIRMWARE_COUNT; i++)
        feeder->counts[i].position = e;
}

void feeder_restore(Feeder *feeder, const Feeder *saved, Firmware firmware) {
    feeder->axes_are_relative = saved->axes_are_relative;
    feeder->counts[firmware].is_relative = saved->counts[firmware].is_relative;
    feeder->counts[firmware].position = saved->counts[firmware].position;
}

void feeder_assume_primed(Feeder *feeder) {
    for (int i = 0; i < FIRMWARE_COUNT; i++)
        feeder->counts[i].retracted = feeder->counts[i].surplus = 0;
}

static bool is_relative_in(const Feeder *feeder, int firmware) {
    return feeder->counts[firmware].is_relative ||
           (firmware == FIRMWARE_KLIPPER && feeder->axes_are_relative);
}

/* Returns what leaves the nozzle. */
static double advance(Feeder *feeder, int firmware, double e) {
    FeedCount *count = &feeder->counts[firmware];
    const double step = is_relative_in(feeder, firmware) ? e : e - count->position;
    const double beyond_tip = step - count->retracted;
    count->position += step;
    count->retracted = MAX(-beyond_tip, 0);
    return MAX(beyond_tip, 0);
}

double feeder_feed_in_place(Feeder *feeder, double e) {
    double fed[FIRMWARE_COUNT];
    double agreed = INFINITY;
    for (int i = 0; i < FIRMWARE_COUNT; i++) {
        fed[i] = advance(feeder, i, e);
        agreed = MIN(agreed, fed[i]);
    }
    for (int i = 0; i < FIRMWARE_COUNT; i++)
        feeder->counts[i].surplus += fed[i] - agreed;
    return agreed;
}

/* A slicer keeps to one mode, and leaves the filament at the nozzle's tip before each line. So the count that
 * it meant is in the mode that the model began in, and has the least retracted or spilt. */
static int count_meant(const Feeder *feeder) {
    const bool wants_relative = feeder->has_begun && !feeder->axes_are_relative
                                    ? feeder->began_relative
                                    : is_relative_in(feeder, FIRMWARE_KLIPPER);
    const double rounding = 1e-6;
    int best = 0;
    for (int i = 1; i < FIRMWARE_COUNT; i++) {
        const FeedCount *own = &feeder->counts[i];
        const FeedCount *other = &feeder->counts[best];
        const bool is_better =
            is_relative_in(feeder, i) == is_relative_in(feeder, best)
                ? own->retracted + own->surplus + rounding < other->retracted + other->surplus
                : is_relative_in(feeder, i) == wants_relative;
        if (is_better)
            best = i;
    }
    return best;
}

Feed feeder_feed_line(Feeder *feeder, double e) {
    const int meant = count_meant(feeder);
    Feed feed = {.is_relative = is_relative_in(feeder, meant)};
    const double retracted = feeder->counts[meant].retracted;
    double fed[FIRMWARE_COUNT];
    for (int i = 0; i < FIRMWARE_COUNT; i++) {
        fed[i] = advance(feeder, i, e) + feeder->counts[i].surplus;
        feeder->counts[i].surplus = 0;
    }
    feed.fed = fed[meant];
    const bool is_wipe = feeder->counts[meant].retracted >= retracted && feed.fed == 0;
    if (is_wipe)
        return feed;
    feed.retracted = retracted;
    for (int i = 0; i < FIRMWARE_COUNT; i++)
        feed.departures[i] = fabs(fed[i] - feed.fed);
    return feed;
}
