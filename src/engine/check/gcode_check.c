#include "engine/check/gcode_check.h"

#include "base/number.h"
#include "base/text.h"
#include "slicers/slicer.h"
#include "verify/roll.h"

/* What to look for. It is made from the maze's recipe and not from the file's mesh, so a wall that the mesh
 * had already lost before slicing is reported too. */
typedef struct {
    Blueprint blueprint;
    Pattern pattern;
    bool is_found;
} Sought;

typedef struct {
    const GcodeRequest *request;
    const WantedMazes *wanted;
    GcodeCheck *check;
    Warnings *warnings;
    Sought *sought; /* for each wanted maze */
    Plastic plastic;
    Islands islands;
    bool model_dissolves; /* most of what is not support is printed in soluble filament */
} Search;

static bool read_gcode(const GcodeRequest *request, Toolpaths *toolpaths, Error *error) {
    GcodeDialects dialects = {0};
    for (int i = 0; i < SLICER_COUNT; i++)
        PUSH(dialects, SLICERS[i]->gcode); // NOLINT(bugprone-sizeof-expression): a list of pointers
    const bool done = toolpaths_read(request->gcode, &dialects, request->progress, toolpaths, error);
    free(dialects.at);
    if (done && request->pva_extruder)
        toolpaths->tools[request->pva_extruder - 1].is_soluble = true;
    return done;
}

static void warn_of_gcode(const Search *search) {
    const char *name = search->check->name;
    const Toolpaths *toolpaths = &search->check->toolpaths;
    const int pva_extruder = search->request->pva_extruder;
    if (!toolpaths->dialect)
        warn(search->warnings,
             "%s names no slicer that Mazesmith knows, so its supports may be taken for the model", name);
    else if (!toolpaths->has_ending)
        warn(search->warnings, "%s lacks the ending that %s writes, so it may be cut short", name,
             toolpaths->dialect->title);
    if (toolpaths->unreadable_moves)
        warn(search->warnings, "%s has %d move%s that could not be read, and went unused", name,
             toolpaths->unreadable_moves, plural(toolpaths->unreadable_moves));
    if (pva_extruder && !toolpaths->tools[pva_extruder - 1].is_used)
        warn(search->warnings, "%s prints nothing with extruder %d", name, pva_extruder);
}

static bool model_dissolves(const Toolpaths *toolpaths) {
    int majority = 0;
    for (int i = 0; i < toolpaths->beads.count; i++) {
        const Bead *bead = &toolpaths->beads.at[i];
        if (bead->role == BEAD_MODEL)
            majority += toolpaths->tools[bead->tool].is_soluble ? 1 : -1;
    }
    return majority > 0;
}

typedef Sighting Locator(const Comparison *comparison);

/* Returns the wanted maze that fits the island best, or -1. */
static int identify(const Search *search, const Island *island, Sighting *best) {
    static Locator *const quick_then_thorough[] = {locate_square, locate_anyhow};
    Comparison comparison = {&search->plastic, search->check->toolpaths.usual_width, island, NULL};
    /* The thorough pass must beat the quick one by this, or it would turn a square maze by a degree for a
     * score that is barely higher. */
    const double benefit_of_doubt = 0.05;
    int found = -1;
    *best = (Sighting){0};
    for (int pass = 0; pass < COUNT_OF(quick_then_thorough) && !sighting_is_certain(best); pass++) {
        for (int i = 0; i < search->wanted->count; i++) {
            comparison.pattern = &search->sought[i].pattern;
            const Sighting sighting = quick_then_thorough[pass](&comparison);
            if (sighting_is_better(&sighting, best)) {
                *best = sighting;
                found = i;
            }
        }
        best->score += benefit_of_doubt;
    }
    return found;
}

static void warn_of_scale(const Search *search, const PrintedMaze *maze) {
    if (maze->sighting.has_true_size)
        return;
    char *scale = scale_in_words(&maze->sighting.placement);
    warn(search->warnings, "%s is printed at %s of its size", maze->name, scale);
    free(scale);
}

static void fail_for(const Search *search, const PrintedMaze *maze) {
    GcodeCheck *check = search->check;
    char *words = ball_verdict_words(&maze->verdict);
    check->passed = fail(&check->problem, "%s %s mm ball %s. Likely cause: %s",
                         article_before(MM(maze->ball)), MM(maze->ball), words, maze->likely_cause);
    free(words);
    if (search->wanted->count > 1)
        error_add_context(&check->problem, "%s", maze->name);
}

static void judge_island(Search *search, const Island *island) {
    GcodeCheck *check = search->check;
    Sighting sighting;
    const int found = identify(search, island, &sighting);
    if (found < 0)
        return;
    const WantedMaze *wanted = &search->wanted->at[found];
    Sought *sought = &search->sought[found];
    sought->is_found = true;
    const Ball ball = {.radius = wanted->ball / 2.0 / MICRONS_PER_MM,
                       .surface = plastic_surface(&search->plastic),
                       .blueprint = &sought->blueprint,
                       .placement = sighting.placement};
    PrintedMaze maze = {.maze = wanted->maze,
                        .name = wanted->stored->name,
                        .recipe = &wanted->stored->recipe,
                        .ball = wanted->ball,
                        .is_captive = ball_course_is_captive(sought->blueprint.course),
                        .sighting = sighting,
                        .verdict = roll_ball(&ball, search->request->progress)};
    if (verdict_passes(&maze.verdict))
        warn_of_scale(search, &maze);
    else
        maze.likely_cause = printed_maze_likely_cause(&maze, &check->toolpaths, &search->plastic);
    PUSH(check->mazes, maze);
    if (maze.likely_cause && check->passed)
        fail_for(search, &maze);
}

static const Island *find_stump(const Search *search, const Pattern *pattern) {
    for (int i = 0; i < search->islands.count; i++) {
        const Island *island = &search->islands.at[i];
        if (locate_stump(
                &(Comparison){&search->plastic, search->check->toolpaths.usual_width, island, pattern}))
            return island;
    }
    return NULL;
}

static void fail_for_absence(const Search *search, int wanted) {
    const char *name = search->wanted->at[wanted].stored->name;
    const Island *stump = find_stump(search, &search->sought[wanted].pattern);
    const SettingNames *settings = setting_names_for(&search->check->toolpaths);
    GcodeCheck *check = search->check;
    Error *problem = &check->problem;
    const int objects = search->islands.count;
    check->passed = false;
    if (search->model_dissolves)
        error_set(problem, STATUS_FAILED,
                  "the model itself is printed in soluble filament, and would wash away; see which extruder "
                  "prints it, and which its supports");
    else if (check->toolpaths.dialect && !check->toolpaths.has_ending)
        error_set(problem, STATUS_FAILED, "%s is not in it whole: the file is cut short, so export it again",
                  name);
    else if (check->mazes.count > 0)
        error_set(problem, STATUS_FAILED,
                  "%s is not on this plate, or touches another object; --maze NAME judges one maze alone",
                  name);
    else if (stump)
        error_set(problem, STATUS_FAILED,
                  "an object has the outline of %s, but is only %s mm high. It is of another model, such as "
                  "the lid, or "
                  "else the walls are not printed; see %s and %s",
                  name, number_text(llround((stump->top - stump->bottom) * 10), 1).text, settings->thin_walls,
                  settings->expansion);
    else
        error_set(
            problem, STATUS_FAILED,
            "it is of another model: %s is not among its %d object%s. If it is there, but tilted, cut or "
            "touching another object, the plate cannot be judged; slice the maze by itself",
            name, objects, plural(objects));
}

static bool search_plate(Search *search, Error *error) {
    GcodeCheck *check = search->check;
    const Progress progress = search->request->progress;
    if (!progress_begin(progress, "Rebuilding the print", error))
        return false;
    for (int i = 0; i < search->wanted->count; i++) {
        Intent *intent = search->wanted->at[i].intent;
        Sought *sought = &search->sought[i];
        sought->blueprint = intent_blueprint(intent, intent_ball_trial(intent));
        sought->pattern = pattern_of(&intent->design, &sought->blueprint);
    }
    search->model_dissolves = model_dissolves(&check->toolpaths);
    search->plastic = plastic_of(&check->toolpaths);
    search->islands = islands_of(&search->plastic);
    for (int i = 0; i < search->islands.count; i++) {
        judge_island(search, &search->islands.at[i]);
        if (!progress_begin(progress, "Finding the mazes", error))
            return false;
    }
    for (int i = 0; i < search->wanted->count && check->passed; i++) {
        if (!search->sought[i].is_found)
            fail_for_absence(search, i);
    }
    return true;
}

bool gcode_check(const GcodeRequest *request, const WantedMazes *wanted, GcodeCheck *check,
                 Warnings *warnings, Error *error) {
    *check = (GcodeCheck){.name = request->gcode->name, .passed = true};
    Search search = {request, wanted, check, warnings, .sought = NEW(Sought, wanted->count)};
    const bool done = read_gcode(request, &check->toolpaths, error) && search_plate(&search, error);
    if (done)
        warn_of_gcode(&search);
    if (!check->passed)
        error_add_context(&check->problem, "%s", check->name);
    for (int i = 0; i < wanted->count; i++) {
        pattern_free(&search.sought[i].pattern);
        blueprint_free(&search.sought[i].blueprint);
    }
    free(search.sought);
    islands_free(&search.islands);
    plastic_free(&search.plastic);
    free(check->toolpaths.beads.at);
    check->toolpaths.beads = (Beads){0};
    return done;
}

void gcode_check_free(GcodeCheck *check) {
    for (int i = 0; i < check->mazes.count; i++)
        free(check->mazes.at[i].likely_cause);
    free(check->mazes.at);
}
