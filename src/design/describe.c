#include "design/describe.h"

#include "base/text.h"
#include "design/kind.h"

/* As in "medium: 26 cells to the goal, with 13 forks, and 4 turns that the ball can overshoot". */
static void describe_difficulty(const Design *design, Buffer *out) {
    const Difficulty asked = (Difficulty)design->recipe.difficulty;
    const Metrics metrics = design->maze.metrics;
    const char *runner = design_kind(design)->runner;
    buffer_add_text(out, DIFFICULTY_NAMES[metrics.level]);
    /* A difficulty picks among mazes of one size, while the level compares all sizes. */
    if (asked != DIFFICULTY_ANY && MIN(asked, DIFFICULTY_HARD) != MIN(metrics.level, DIFFICULTY_HARD))
        buffer_printf(out, ", though %s of its kind", DIFFICULTY_NAMES[asked]);
    buffer_printf(out, ": %d cells to the goal, with ", metrics.solution_cells);
    if (metrics.decisions)
        buffer_printf(out, "%d fork%s", metrics.decisions, plural(metrics.decisions));
    else
        buffer_add_text(out, "no fork");
    if (metrics.flypasts)
        buffer_printf(out, ", and %d turn%s that the %s can overshoot", metrics.flypasts,
                      plural(metrics.flypasts), runner ? runner : "ball");
}

Description design_describe(const Design *design) {
    return design_describe_many(design, 1);
}

Description design_describe_many(const Design *design, int toys) {
    Description description = {.toys = toys};
    if (design_has_maze(design))
        describe_difficulty(design, &description.difficulty);
    if (design_kind(design)->describe)
        design_kind(design)->describe(design, &description);
    /* Nobody plays a lid or an ornament, nor buys anything for it. */
    if (description.is_ornament || !design_part(design, PART_MAZE)) {
        buffer_free(&description.difficulty);
        buffer_free(&description.to_buy);
    }
    return description;
}
