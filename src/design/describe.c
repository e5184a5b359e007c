#include "design/describe.h"

#include <string.h>

#include "base/label_text.h"
#include "base/text.h"
#include "design/kind.h"

static void describe_choices(int fewest, int most, Buffer *out) {
    if (most == 0)
        buffer_add_text(out, "no real chance to go wrong");
    else if (fewest == most)
        buffer_printf(out, "%d place%s to go wrong", most, plural(most));
    else
        buffer_printf(out, "%d to %d places to go wrong", fewest, most);
}

/* As in "hard: 8 places to go wrong on a way of 42 cells, and 3 turns that the ball can overshoot". */
static void describe_difficulty(const Design *design, Buffer *out) {
    const Difficulty asked = (Difficulty)design->recipe.difficulty;
    const Metrics metrics = design->maze.metrics;
    const char *runner = design_kind(design)->runner;
    buffer_add_text(out, DIFFICULTY_NAMES[metrics.level]);
    if (asked != DIFFICULTY_ANY && asked < metrics.level)
        buffer_printf(out, ", though %s for its size", DIFFICULTY_NAMES[asked]);
    buffer_add_text(out, ": ");
    describe_choices(metrics.real_choices, metrics.real_choices, out);
    buffer_printf(out, " on a way of %d cells", metrics.solution_cells);
    if (metrics.pushes)
        buffer_printf(out, ", with %d push%s as well as pulls", metrics.pushes,
                      metrics.pushes > 1 ? "es" : "");
    if (metrics.flypasts)
        buffer_printf(out, ", and %d turn%s that the %s can overshoot", metrics.flypasts,
                      plural(metrics.flypasts), runner ? runner : "ball");
}

/* As in "20 hard and 4 medium: each has 5 to 7 places to go wrong". */
static void describe_set(const Design *designs, int count, Buffer *out) {
    int rated[DIFFICULTY_EXTREME + 1] = {0};
    int fewest = INT32_MAX;
    int most = 0;
    for (int i = 0; i < count; i++) {
        const Metrics metrics = designs[i].maze.metrics;
        rated[metrics.level]++;
        fewest = MIN(fewest, metrics.real_choices);
        most = MAX(most, metrics.real_choices);
    }
    int untold = count;
    for (int level = DIFFICULTY_EXTREME; untold > 0; level--) {
        if (!rated[level])
            continue;
        if (rated[level] == count)
            buffer_printf(out, "%s, all %d", DIFFICULTY_NAMES[level], count);
        else if (untold == count)
            buffer_printf(out, "%d %s", rated[level], DIFFICULTY_NAMES[level]);
        else
            buffer_printf(out, "%s %d %s", untold == rated[level] ? " and" : ",", rated[level],
                          DIFFICULTY_NAMES[level]);
        untold -= rated[level];
    }
    buffer_add_text(out, ": each has ");
    describe_choices(fewest, most, out);
}

/* Says who has which maze, if the toys of a set have names of their own. */
static void note_names(const Design *designs, int count, Notes *notes) {
    Buffer text = {0};
    bool differ = false;
    for (int i = 0; i < count; i++) {
        char *name = label_on_one_line(designs[i].recipe.label);
        buffer_printf(&text, "%s%s (seed %d)", i > 0 ? ", " : "", name, designs[i].recipe.seed);
        free(name);
        differ |= strcmp(designs[i].recipe.label, designs[0].recipe.label) != 0;
    }
    if (differ)
        notes_add(notes, "Names", "%s", text.data);
    buffer_free(&text);
}

Description design_describe(const Design *design) {
    return design_describe_many(design, 1);
}

Description design_describe_many(const Design *design, int toys) {
    Description description = {.toys = toys};
    if (design_has_maze(design) && toys > 1)
        describe_set(design, toys, &description.difficulty);
    else if (design_has_maze(design))
        describe_difficulty(design, &description.difficulty);
    note_names(design, toys, &description.notes);
    if (design_kind(design)->describe)
        design_kind(design)->describe(design, &description);
    /* Nobody plays a lid or an ornament, nor buys anything for it. */
    if (description.is_ornament || (design->parts.count && !design_part(design, PART_MAZE))) {
        buffer_free(&description.difficulty);
        buffer_free(&description.to_buy);
    }
    return description;
}

bool design_is_played(const Design *design) {
    Description description = design_describe(design);
    const bool is_played = description.difficulty.size > 0;
    description_free(&description);
    return is_played;
}
