#include "verify/verdict.h"

#include <assert.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/number.h"

static const struct {
    const char *ball, *lid;
} WORDS[] = {
    [CAUSE_NONE] = {"gets through", "clicks shut, and comes off only by the maze"},
    [CAUSE_NO_ROOM] = {"does not fit in the first cell", "does not fit when it is closed"},
    [CAUSE_STOPPED] = {"is stopped", "jams on the way"},
    [CAUSE_NO_WAY_IN] = {.ball = "cannot get in by the entrance"},
    [CAUSE_NO_WAY_OUT] = {.ball = "cannot get out by the exit"},
    [CAUSE_ESCAPES] = {.ball = "falls out"},
    [CAUSE_SKIPS_WALL] = {"can skip a missing wall", "can pass a wall of the maze"},
    [CAUSE_SINKS] = {.ball = "sinks into the floor"},
    [CAUSE_BARELY_HELD] = {.ball = "is barely held, and may fall out"},
    [CAUSE_NO_CLICK] = {.lid = "does not click shut"},
    [CAUSE_SPOILT] = {"meets a spoilt print", "meets a spoilt print"},
};

PlaceText place_text(Vector place) {
    PlaceText out;
    snprintf(out.text, sizeof out.text, "X %s, Y %s, Z %s", ROUNDED(place.x, 1), ROUNDED(place.y, 1),
             ROUNDED(place.z, 1));
    return out;
}

static char *with_place(const char *words, const Verdict *verdict) {
    assert(words);
    Buffer text = {0};
    buffer_add_text(&text, words);
    if (!verdict_passes(verdict))
        buffer_printf(&text, " at %s", place_text(verdict->place).text);
    if (verdict->cause == CAUSE_STOPPED)
        buffer_printf(&text, ", %d%% of the way to the goal", (int)lround(100 * verdict->share_of_way));
    return text.data;
}

char *ball_verdict_words(const Verdict *verdict) {
    return with_place(WORDS[verdict->cause].ball, verdict);
}

char *lid_verdict_words(const Verdict *verdict) {
    return with_place(WORDS[verdict->cause].lid, verdict);
}
