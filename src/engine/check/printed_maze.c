#include "engine/check/printed_maze.h"

#include "base/number.h"
#include "base/text.h"
#include "engine/check/likely_cause.h"
#include "verify/roll.h"

SoughtMazes sought_mazes_of(const WantedToys *wanted) {
    SoughtMazes sought = {0};
    for (const WantedToy *toy = wanted->at; toy < wanted->at + wanted->count; toy++) {
        const Trial *trial = intent_trial(toy->intent, MOVER_BALL);
        if (trial)
            PUSH(sought, (SoughtMaze){toy, trial, .blueprint = intent_blueprint(toy->intent, trial)});
    }
    /* A pattern points to its blueprint, which no longer moves now. */
    for (int i = 0; i < sought.count; i++)
        sought.at[i].pattern = pattern_of(&sought.at[i].wanted->intent->design, &sought.at[i].blueprint);
    return sought;
}

void sought_mazes_free(SoughtMazes *sought) {
    for (int i = 0; i < sought->count; i++) {
        pattern_free(&sought->at[i].pattern);
        blueprint_free(&sought->at[i].blueprint);
    }
    free(sought->at);
}

typedef Sighting Locator(const Comparison *comparison);

/* Returns the maze that fits the island best, or NULL. */
static const SoughtMaze *identify(const SoughtMazes *sought, const PrintedPlate *plate, const Island *island,
                                  Sighting *best) {
    static Locator *const quick_then_thorough[] = {locate_square, locate_anyhow};
    Comparison comparison = {&plate->plastic, plate->toolpaths->usual_width, island, NULL};
    /* The thorough pass must beat the quick one by this, or it would turn a square maze by a degree for a
     * score that is barely higher. */
    const double head_start = 0.05;
    const SoughtMaze *found = NULL;
    *best = (Sighting){0};
    for (int pass = 0; pass < COUNT_OF(quick_then_thorough) && !sighting_is_certain(best); pass++) {
        for (int i = 0; i < sought->count; i++) {
            comparison.pattern = &sought->at[i].pattern;
            const Sighting sighting = quick_then_thorough[pass](&comparison);
            if (sighting_is_better(&sighting, best)) {
                *best = sighting;
                found = &sought->at[i];
            }
        }
        best->score += head_start;
    }
    return found;
}

static void roll(const SoughtMaze *sought, const PrintedPlate *plate, Progress progress, PrintedToy *maze) {
    const Ball ball = {.radius = maze->ball / 2.0 / MICRONS_PER_MM,
                       .surface = plastic_surface(&plate->plastic),
                       .blueprint = &sought->blueprint,
                       .placement = maze->sighting.placement};
    maze->verdict = roll_ball(&ball, progress);
    if (!verdict_passes(&maze->verdict))
        explain_ball(maze, plate);
}

bool try_printed_maze(const SoughtMazes *sought, const PrintedPlate *plate, const Island *island,
                      Progress progress, PrintedToy *maze, Flaws *doubts) {
    Sighting sighting;
    const SoughtMaze *found = identify(sought, plate, island, &sighting);
    if (!found)
        return false;
    *maze = printed_toy_of(found->wanted, found->trial);
    maze->sighting = sighting;
    Flaws flaws = printed_flaws(plate, island);
    if (!printed_toy_is_spoilt(maze, &flaws))
        roll(found, plate, progress, maze);
    if (verdict_passes(&maze->verdict))
        add_doubts_of_part(maze->name, &sighting, &flaws, doubts);
    const int cells = maze->verdict.cells_out_of_reach;
    if (cells > 0)
        flaws_add(doubts, false, NULL, "the ball cannot reach %d cell%s of %s, off the solution", cells,
                  plural(cells), maze->name);
    flaws_free(&flaws);
    return true;
}

const Island *find_stump(const SoughtMazes *sought, int toy, const PrintedPlate *plate) {
    Comparison comparison = {&plate->plastic, plate->toolpaths->usual_width, NULL, NULL};
    for (int i = 0; i < sought->count; i++) {
        if (sought->at[i].wanted->toy == toy)
            comparison.pattern = &sought->at[i].pattern;
    }
    for (int i = 0; i < plate->islands.count && comparison.pattern; i++) {
        comparison.island = &plate->islands.at[i];
        if (locate_stump(&comparison))
            return comparison.island;
    }
    return NULL;
}
