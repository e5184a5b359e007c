#include "engine/check/printed_toy.h"

#include "gcode/layers.h"

PrintedToy printed_toy_of(const WantedToy *wanted, const Trial *trial) {
    return (PrintedToy){.toy = wanted->toy,
                        .name = wanted->stored->name,
                        .recipe = &wanted->stored->recipe,
                        .mover = trial->mover,
                        .ball = wanted->ball,
                        .is_captive = trial->mover == MOVER_BALL && ball_course_is_captive(&trial->ball),
                        .part = trial->maze_part};
}

Flaws printed_flaws(const PrintedPlate *plate, const Island *island) {
    Flaws flaws = {0};
    flaws_of_feed(plate->toolpaths, island, &flaws);
    flaws_of_layers(plate->toolpaths, &plate->plastic, island, &flaws);
    return flaws;
}

bool printed_toy_is_spoilt(PrintedToy *toy, const Flaws *flaws) {
    const Flaw *flaw = flaws_certain(flaws);
    if (flaw) {
        toy->verdict = (Verdict){.cause = CAUSE_SPOILT, .place = flaw->place};
        toy->likely_cause = copy_string(flaw->words);
    }
    return flaw != NULL;
}

void add_doubts_of_part(const char *name, const Sighting *sighting, const Flaws *flaws, Flaws *doubts) {
    for (int i = 0; i < flaws->count; i++) {
        const Flaw *flaw = &flaws->at[i];
        flaws_add(doubts, false, &flaw->place, "in %s, at %s, %s", name, place_text(flaw->place).text,
                  flaw->words);
    }
    if (is_only_too_low(sighting)) {
        flaws_add(doubts, false, NULL,
                  "%s has only %d%% of its height: its top layers are missing, or it is scaled", name,
                  (int)lround(100 * sighting->placement.scale[sighting->up]));
    } else if (!sighting->has_true_size) {
        char *scale = scale_in_words(&sighting->placement);
        flaws_add(doubts, false, NULL, "%s is printed at %s of its size", name, scale);
        free(scale);
    }
}

char *scale_in_words(const Placement *placement) {
    const double noticeable = 0.04;
    const int x = (int)lround(100 * placement->scale[0]);
    if (placement_greatest_scale(placement) - placement_least_scale(placement) < noticeable && x != 100)
        return format_string("%d%%", x);
    return format_string("%d%% x %d%% x %d%%", x, (int)lround(100 * placement->scale[1]),
                         (int)lround(100 * placement->scale[2]));
}

bool is_only_too_low(const Sighting *sighting) {
    const double *scale = sighting->placement.scale;
    return scale[sighting->up] < 1 && scale[(sighting->up + 1) % 3] == 1 &&
           scale[(sighting->up + 2) % 3] == 1;
}
