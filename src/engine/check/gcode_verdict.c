#include "engine/check/gcode_verdict.h"

#include <assert.h>

#include "base/number.h"
#include "base/text.h"
#include "engine/check/likely_cause.h"

const PrintedToy *gcode_failed_toy(const GcodeCheck *check) {
    for (int i = 0; i < check->toys.count; i++) {
        if (!verdict_passes(&check->toys.at[i].verdict))
            return &check->toys.at[i];
    }
    return NULL;
}

GcodeOutcome gcode_outcome(const GcodeCheck *check) {
    if (flaws_certain(&check->flaws) || gcode_failed_toy(check) || check->absence)
        return GCODE_FAILS;
    return check->flaws.count > 0 ? GCODE_DOUBTFUL : GCODE_PASSES;
}

char *printed_toy_words(const PrintedToy *toy) {
    if (toy->verdict.cause == CAUSE_SPOILT)
        return format_string("the print is spoilt at %s", place_text(toy->verdict.place).text);
    const bool is_lid = toy->mover == MOVER_LID;
    char *does = is_lid ? lid_verdict_words(&toy->verdict) : ball_verdict_words(&toy->verdict);
    char *words = is_lid
                      ? format_string("the lid %s", does)
                      : format_string("%s %s mm ball %s", article_before(MM(toy->ball)), MM(toy->ball), does);
    free(does);
    return words;
}

/* A wrong mode explains more than what is measured afterwards, so it is named first. */
static void add_cause(const GcodeCheck *check, const PrintedToy *toy, Buffer *text) {
    char *mode = cause_in_modes(&check->toolpaths);
    if (mode)
        buffer_printf(text, "%s; %s", mode, toy->verdict.cause == CAUSE_SPOILT ? "" : "or else ");
    buffer_add_text(text, toy->likely_cause);
    free(mode);
}

static void add_flag(const PrintedToy *toy, Buffer *text) {
    if (toy->pva_extruder)
        buffer_printf(text, "; if it holds PVA, say so with --pva-extruder %d", toy->pva_extruder);
}

char *gcode_toy_cause(const GcodeCheck *check, const PrintedToy *toy) {
    Buffer text = {0};
    add_cause(check, toy, &text);
    add_flag(toy, &text);
    return text.data;
}

static void add_failure(const GcodeCheck *check, Buffer *text) {
    const Flaw *flaw = flaws_certain(&check->flaws);
    const PrintedToy *toy = gcode_failed_toy(check);
    if (flaw || !toy) {
        assert(flaw || check->absence);
        buffer_add_text(text, flaw ? flaw->words : check->absence);
        return;
    }
    if (check->toys_wanted > 1)
        buffer_printf(text, "in %s, ", toy->name);
    char *words = printed_toy_words(toy);
    buffer_printf(text, "%s%s", words, toy->verdict.cause == CAUSE_SPOILT ? ": " : ". Likely cause: ");
    free(words);
    add_cause(check, toy, text);
}

static void add_success(const GcodeCheck *check, Buffer *text) {
    const int count = check->toys.count;
    assert(count > 0);
    int lids = 0;
    for (int i = 0; i < count; i++)
        lids += check->toys.at[i].mover == MOVER_LID;
    if (count == 1) {
        char *words = printed_toy_words(&check->toys.at[0]);
        buffer_add_text(text, words);
        free(words);
    } else if (lids == 0) {
        buffer_printf(text, "the ball gets through each of the %d mazes", count);
    } else if (lids == count) {
        buffer_printf(text, "each of the %d lids clicks shut, and comes off only by its maze", count);
    } else {
        buffer_add_text(text, "every ball gets through, and every lid comes off only by its maze");
    }
    if (check->toys_found < check->toys_wanted)
        buffer_printf(text, ". This file holds %d of the %d mazes", check->toys_found, check->toys_wanted);
    if (check->flaws.count == 1)
        buffer_printf(text, ". But there is a doubt: %s", check->flaws.at[0].words);
    else if (check->flaws.count > 1)
        buffer_printf(text, ". But there are %d doubts. The first: %s", check->flaws.count,
                      check->flaws.at[0].words);
}

char *gcode_verdict_line(const GcodeCheck *check) {
    Buffer text = {0};
    if (gcode_outcome(check) == GCODE_FAILS)
        add_failure(check, &text);
    else
        add_success(check, &text);
    buffer_add_text(&text, ".");
    return text_capitalise(text.data);
}

void gcode_set_problem(const GcodeCheck *check, Error *problem) {
    const PrintedToy *toy = gcode_failed_toy(check);
    Buffer text = {0};
    add_failure(check, &text);
    if (toy)
        add_flag(toy, &text);
    else if (check->toys.count > 0 && check->toys_found < check->toys_wanted)
        buffer_add_text(&text, "; --maze NAME judges one maze alone");
    error_set(problem, STATUS_FAILED, "%s", text.data);
    error_add_context(problem, "%s", check->name);
    buffer_free(&text);
}

void gcode_warn_of_doubts(const GcodeCheck *check, Warnings *warnings) {
    for (int i = 0; i < check->flaws.count && !flaws_certain(&check->flaws); i++)
        warn(warnings, "%s: %s", check->name, check->flaws.at[i].words);
}
