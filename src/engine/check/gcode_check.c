#include "engine/check/gcode_check.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "engine/check/likely_cause.h"
#include "engine/check/printed_box.h"
#include "engine/check/printed_maze.h"
#include "gcode/sliced_file.h"
#include "recipe/stored.h"
#include "slicers/slicer.h"

typedef struct {
    const GcodeRequest *request;
    const WantedToys *wanted;
    GcodeCheck *check;
    SoughtMazes mazes;
    BoxSearch boxes;
    int plates_read, plates_with_toys;
    char *ruin; /* what has spoilt the first object that was not recognised, and may be a toy; or NULL */
} Search;

/* ---- A toy that is not there ---- */

/* Whether most of what is not support is printed in soluble filament. */
static bool model_dissolves(const Toolpaths *toolpaths) {
    int majority = 0;
    for (int i = 0; i < toolpaths->beads.count; i++) {
        const Bead *bead = &toolpaths->beads.at[i];
        if (bead->role == BEAD_MODEL)
            majority += toolpaths->tools[bead->tool].is_soluble ? 1 : -1;
    }
    return majority > 0;
}

/* What has spoilt an object, or NULL. The caller frees it. */
static char *cause_of_ruin(const PrintedPlate *plate, const Island *island) {
    enum {
        FEWEST_BEADS = 50 /* of anything that may be a toy */
    };
    char *cause = cause_in_modes(plate->toolpaths);
    if (cause || island->beads.count < FEWEST_BEADS)
        return cause;
    Flaws flaws = printed_flaws(plate, island);
    const Flaw *flaw = flaws_certain(&flaws);
    if (flaw)
        cause = format_string("at %s, %s", place_text(flaw->place).text, flaw->words);
    flaws_free(&flaws);
    return cause;
}

/* For a plate that holds none of the toys. The caller frees it. */
static char *explain_empty_plate(const Search *search, const PrintedPlate *plate) {
    const WantedToy *first = &search->wanted->at[0];
    const char *name = first->stored->name;
    const SettingNames *settings = setting_names_for(plate->toolpaths);
    const int objects = plate->islands.count;
    if (search->ruin)
        return format_string("the maze %s is not printed whole. Likely cause: %s", name, search->ruin);
    const Island *stump = find_stump(&search->mazes, first->toy, plate);
    if (stump)
        return format_string(
            "an object has the outline of %s, but is only %s mm high. It is of another model, "
            "such as the lid, or else %sthe walls are not printed; see %s and %s",
            name, ROUNDED(stump->top - stump->bottom, 1),
            plate->toolpaths->ending == ENDING_UNKNOWN ? "the file is cut short, or " : "",
            settings->thin_walls, settings->expansion);
    return format_string("the file is of another model: %s is not among its %d object%s. If it is there, but "
                         "tilted, cut or touching another object, the plate cannot be judged; slice the maze "
                         "by itself",
                         name, objects, plural(objects));
}

static int copies_found(const GcodeCheck *check, int toy) {
    int copies = 0;
    for (int i = 0; i < check->toys.count; i++)
        copies += check->toys.at[i].toy == toy;
    return copies;
}

static void count_toys(const Search *search, bool lacks_a_part) {
    GcodeCheck *check = search->check;
    const WantedToy *missing = NULL;
    for (int i = search->wanted->count - 1; i >= 0; i--) {
        const WantedToy *wanted = &search->wanted->at[i];
        const int copies = copies_found(check, wanted->toy);
        if (copies > 0)
            check->toys_found++;
        else
            missing = wanted;
        if (copies > 0 && copies < wanted->copies) {
            lacks_a_part = true;
            flaws_add(&check->flaws, false, NULL,
                      "only %d of the %d copies of %s could be found; one that is tilted, cut or touches "
                      "another object cannot be judged",
                      copies, wanted->copies, wanted->stored->name);
        }
    }
    if (check->toys_found == 0 && search->plates_read > 1) {
        char *of_first = check->absence;
        check->absence = format_string("none of its %d plates holds the maze. On plate %d, %s",
                                       search->plates_read, check->plate, of_first);
        free(of_first);
    } else if (check->toys_found > 0 && (missing || lacks_a_part) && search->ruin) {
        check->absence = format_string("a part is not printed whole. Likely cause: %s", search->ruin);
    } else if (check->toys_found > 0 && missing && !search->request->may_lack_toys) {
        check->absence =
            format_string("the maze %s is not %s, or touches another object", missing->stored->name,
                          search->plates_read > 1 ? "on any plate" : "on this plate");
    }
}

/* ---- One plate ---- */

/* Returns whether any of its objects is one of the toys. */
static bool try_objects(Search *search, const PrintedPlate *plate, Flaws *doubts) {
    const Progress progress = search->request->progress;
    bool holds_toy = false;
    if (plate->islands.count == 0 && !search->ruin)
        search->ruin = cause_in_modes(plate->toolpaths);
    for (int i = 0; i < plate->islands.count && progress_show(progress, "Finding the mazes", -1); i++) {
        const Island *island = &plate->islands.at[i];
        PrintedToy maze;
        if (box_search_offer(&search->boxes, plate, island)) {
            holds_toy = true;
        } else if (try_printed_maze(&search->mazes, plate, island, progress, &maze, doubts)) {
            PUSH(search->check->toys, maze);
            holds_toy = true;
        } else if (!search->ruin) {
            search->ruin = cause_of_ruin(plate, island);
        }
    }
    return holds_toy;
}

/* Makes this the plate that the check tells of, in place of one that held no toy. */
static void report_on(GcodeCheck *check, const Toolpaths *toolpaths, int plate) {
    check->toolpaths = *toolpaths;
    check->toolpaths.beads = (Beads){0};
    check->toolpaths.blobs = (Blobs){0};
    check->plate = plate;
    flaws_free(&check->flaws);
    free(check->absence);
    check->absence = NULL;
}

static void add_estimates(Estimates *sum, const Estimates *more) {
    sum->seconds += more->seconds;
    sum->filament_mm += more->filament_mm;
    sum->filament_mm3 += more->filament_mm3;
    sum->grams += more->grams;
}

static bool take_plate(void *context, Toolpaths *toolpaths, int number, Error *error) {
    Search *search = context;
    GcodeCheck *check = search->check;
    if (!progress_begin(search->request->progress, "Rebuilding the print", error))
        return false;
    Flaws flaws = {0};
    flaws_of_file(toolpaths, &flaws);
    const bool dissolves = model_dissolves(toolpaths);
    PrintedPlate plate = {toolpaths, .plastic = plastic_of(toolpaths)};
    plate.islands = islands_of(&plate.plastic);
    if (try_objects(search, &plate, &flaws)) {
        if (search->plates_with_toys++ == 0)
            report_on(check, toolpaths, number);
        else
            add_estimates(&check->toolpaths.estimates, &toolpaths->estimates);
        flaws_take(&check->flaws, &flaws);
    } else if (search->plates_with_toys == 0 && (search->plates_read == 0 || flaws_certain(&flaws))) {
        report_on(check, toolpaths, number);
        flaws_take(&check->flaws, &flaws);
        check->absence = dissolves
                             ? copy_string("the model itself is printed in soluble filament, and would "
                                           "wash away; see which extruder prints it, and which its supports")
                             : explain_empty_plate(search, &plate);
    }
    search->plates_read++;
    flaws_free(&flaws);
    islands_free(&plate.islands);
    plastic_free(&plate.plastic);
    return true;
}

/* ---- The file ---- */

static void forget_toys(GcodeCheck *check) {
    for (int i = 0; i < check->toys.count; i++)
        free(check->toys.at[i].likely_cause);
    free(check->toys.at);
    check->toys = (PrintedToys){0};
}

static bool search_file(const GcodeRequest *request, const WantedToys *wanted, GcodeCheck *check,
                        Error *error) {
    GcodeDialects dialects = {0};
    for (int i = 0; i < SLICER_COUNT; i++)
        PUSH(dialects, SLICERS[i]->gcode); // NOLINT(bugprone-sizeof-expression): a list of pointers
    Search search = {request, wanted, check, sought_mazes_of(wanted), .boxes = box_search_of(wanted)};
    const SliceReading reading = {.input = request->gcode,
                                  .dialects = &dialects,
                                  .tools = request->tools,
                                  .plate = request->plate,
                                  .progress = request->progress,
                                  .take = take_plate,
                                  .context = &search};
    const bool is_read = sliced_file_read(&reading, error);
    if (is_read) {
        const bool has_every_part = box_search_try(&search.boxes, setting_names_for(&check->toolpaths),
                                                   request->progress, &check->toys, &check->flaws);
        count_toys(&search, !has_every_part);
    }
    /* The toolpaths of such a file are not what would be printed, so their trials mean nothing. */
    if (flaws_certain(&check->flaws))
        forget_toys(check);
    sought_mazes_free(&search.mazes);
    box_search_free(&search.boxes);
    free(search.ruin);
    free(dialects.at);
    return is_read && progress_begin(request->progress, "Finishing", error);
}

static int copies_listed(const StoredToys *toys, int toy) {
    int copies = 0;
    for (int i = 0; i < toys->bodies.count; i++)
        copies += toys->bodies.at[i].toy == toy && strcmp(toys->bodies.at[i].part, PART_MAZE) == 0;
    return copies;
}

static bool choose_toys(const GcodeRequest *request, StoredToys *toys, Intent *intents, WantedToys *wanted,
                        Error *error) {
    const int only = request->maze ? stored_toys_choose(toys, request->maze, error) : NO_TOY;
    if (request->maze && only == NO_TOY)
        return false;
    for (int i = 0; i < toys->toys.count; i++) {
        StoredToy *stored = &toys->toys.at[i];
        if (request->maze && i != only)
            continue;
        if (!intent_of(stored, &intents[i], error)) {
            error->status = STATUS_FAILED;
            return false;
        }
        if (intents[i].trials.count > 0)
            PUSH(*wanted,
                 (WantedToy){i, stored, &intents[i], request->ball ? request->ball : stored->recipe.ball,
                             request->counts_copies ? copies_listed(toys, i) : 0});
    }
    if (wanted->count == 0)
        return refuse(error, "there is no maze to check the slice against: %s",
                      toys->toys.count == 0 ? "the model has no Mazesmith recipe"
                                            : "no ball or lid runs in these parts");
    return true;
}

bool gcode_check(const GcodeRequest *request, StoredToys *toys, GcodeCheck *check, Error *error) {
    *check = (GcodeCheck){.name = request->gcode->name};
    Intent *intents = NEW(Intent, toys->toys.count);
    WantedToys wanted = {0};
    bool done = choose_toys(request, toys, intents, &wanted, error);
    check->toys_wanted = wanted.count;
    done = done && search_file(request, &wanted, check, error);
    for (int i = 0; i < toys->toys.count; i++)
        intent_free(&intents[i]);
    free(intents);
    free(wanted.at);
    return done;
}

void gcode_check_free(GcodeCheck *check) {
    forget_toys(check);
    flaws_free(&check->flaws);
    free(check->absence);
}

bool stored_toys_of_designs(const Design *designs, int count, StoredToys *toys, Error *error) {
    LIST(char *) texts = {0};
    for (const Design *design = designs; design < designs + count; design++) {
        for (int i = 0; i < design->parts.count; i++) {
            const Recipe recipe = design->parts.count > 1
                                      ? recipe_for_part(&design->recipe, design->parts.at[i].role)
                                      : design->recipe;
            PUSH(texts, recipe_stored_text(&recipe));
        }
    }
    const bool done = stored_toys_find((const char *const *)texts.at, texts.count, toys, error);
    for (int i = 0; i < texts.count; i++)
        free(texts.at[i]);
    free(texts.at);
    return done;
}
