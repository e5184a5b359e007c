/* The cause is told from what was measured, and not from the settings that the
 * G-code lists: those leave out what is set for one object, and Cura lists hardly any. */
#include "engine/check/likely_cause.h"

#include <assert.h>

#include "base/number.h"

static const SettingNames ANY_SLICERS_SETTINGS = {
    .supports = "the slicer's supports",
    .closed_holes = "any setting that closes holes",
    .expansion = "horizontal expansion, fuzzy skin and flow",
    .vase = "vase mode",
    .thin_walls = "the setting for thin walls",
    .floor = "the number of top and bottom layers",
};

const SettingNames *setting_names_for(const Toolpaths *toolpaths) {
    return toolpaths->dialect ? toolpaths->dialect->settings : &ANY_SLICERS_SETTINGS;
}

/* Of the doors or the walls that a sighting finds as designed. */
static const double MOST_OF_THEM = 0.5;

/* Walls that are thicker or thinner by less, in millimetres on each side, are not blamed. */
static const double LEAST_GROWTH = 0.12;

typedef struct {
    PrintedToy *maze;
    const Toolpaths *toolpaths;
    const Plastic *plastic;
    const SettingNames *settings;
} Case;

static char *cause_in_scale(const char *noun, const Sighting *sighting) {
    if (is_only_too_low(sighting))
        return format_string(
            "the %s has only %d%% of its height: its top layers are missing, as in a file that "
            "is cut short, or it is scaled",
            noun, (int)lround(100 * sighting->placement.scale[sighting->up]));
    char *scale = scale_in_words(&sighting->placement);
    char *cause =
        format_string("the %s is scaled to %s of its size; print it at 100%%, and make another with "
                      "the size that you want",
                      noun, scale);
    free(scale);
    return cause;
}

static char *blame_scale(const Case *c) {
    return cause_in_scale("maze", &c->maze->sighting);
}

char *cause_in_size(const char *noun, const Sighting *sighting, const SettingNames *settings) {
    if (!sighting->has_true_size)
        return cause_in_scale(noun, sighting);
    if (fabs(sighting->growth) <= LEAST_GROWTH)
        return NULL;
    return format_string("the %s is %s mm %s on each side than designed; see its scale, and %s", noun,
                         ROUNDED(fabs(sighting->growth), 2), sighting->growth > 0 ? "wider" : "narrower",
                         settings->expansion);
}

char *cause_in_modes(const Toolpaths *toolpaths) {
    const Quote *command = &toolpaths->mishaps.left_on;
    if (toolpaths->feeds_by_a_axis)
        return copy_string(
            "the G-code flavour is Mach3 or Machinekit, which feeds filament by the A axis, and "
            "cannot take relative E distances");
    if (command->line)
        return format_string("the %s in line %d is still in force when the print goes on", command->text,
                             command->line);
    const double narrowest_line = 0.1; /* the usual width is 0 if all lines are empty, or all overfed */
    command = &toolpaths->mishaps.first_e_mode;
    if (command->line && toolpaths->usual_width < narrowest_line)
        return format_string("the %s in line %d does not suit the way in which the slicer counts filament",
                             command->text, command->line);
    return NULL;
}

static char *blame_supports(const Case *c, const Bead *bead) {
    const int extruder = bead->tool + 1;
    if (!c->toolpaths->tools[bead->tool].prints_model) {
        c->maze->pva_extruder = extruder;
        return format_string("extruder %d prints supports there, and its filament is not marked as soluble",
                             extruder);
    }
    if (c->maze->recipe->supports == SUPPORTS_PVA)
        return format_string(
            "the supports that should be PVA are printed in the maze's own plastic, by extruder "
            "%d; they need a second extruder with soluble filament",
            extruder);
    return format_string("supports are printed in the passages, and this maze needs none; see %s",
                         c->settings->supports);
}

/* The bead of that role that a stopped ball would meet next, or NULL. */
static const Bead *obstacle(const Case *c, BeadRole role) {
    const double radius = c->maze->ball / 2.0 / MICRONS_PER_MM;
    Touch touch;
    plastic_nearest(c->plastic, c->maze->verdict.ahead, radius, ONLY(role), &touch);
    return touch.bead;
}

static char *why_stopped(const Case *c) {
    const Sighting *sighting = &c->maze->sighting;
    const PrintedToy *maze = c->maze;
    const Bead *support = obstacle(c, BEAD_SUPPORT);
    if (support)
        return blame_supports(c, support);
    if (obstacle(c, BEAD_TOWER))
        return copy_string("the wipe tower stands in the maze; move one of them");
    if (!sighting->has_true_size && placement_least_scale(&sighting->placement) < 1)
        return blame_scale(c);
    if (sighting->has_true_size && sighting->growth > LEAST_GROWTH)
        return format_string("the walls are %s mm thicker on each side than designed; see %s",
                             ROUNDED(sighting->growth, 2), c->settings->expansion);
    if (sighting->doors < MOST_OF_THEM && c->maze->recipe->supports == SUPPORTS_PVA)
        return copy_string("the passages are filled with the maze's own plastic, where PVA should be");
    if (sighting->doors < MOST_OF_THEM)
        return format_string("the passages are filled in; see %s", c->settings->closed_holes);
    if (sighting->has_true_size && placement_least_scale(&sighting->placement) < 1)
        return blame_scale(c);
    if (maze->ball > maze->recipe->ball)
        return format_string("the maze was made for a ball of %s mm", MM(maze->recipe->ball));
    return format_string("the slice has plastic there that the maze has not; look for another object or a "
                         "modifier, and see %s",
                         c->settings->expansion);
}

static char *why_loose(const Case *c) {
    const Sighting *sighting = &c->maze->sighting;
    const Verdict *verdict = &c->maze->verdict;
    const PrintedToy *maze = c->maze;
    const bool is_as_designed_there = verdict->breach == BREACH_NONE;
    if (verdict->breach == BREACH_FLOOR)
        return format_string("the floor is open there; see %s", c->settings->floor);
    if (is_as_designed_there && !sighting->has_true_size &&
        placement_greatest_scale(&sighting->placement) > 1)
        return blame_scale(c);
    if (is_as_designed_there && maze->ball < maze->recipe->ball)
        return format_string("the maze was made for a ball of %s mm", MM(maze->recipe->ball));
    if (sighting->has_true_size && sighting->growth < -LEAST_GROWTH)
        return format_string("the walls are %s mm thinner on each side than designed; see %s",
                             ROUNDED(-sighting->growth, 2), c->settings->expansion);
    if (!sighting->has_true_size)
        return blame_scale(c);
    if (sighting->walls < MOST_OF_THEM)
        return format_string("most walls are not printed; see %s, or if they are too thin for the nozzle, %s",
                             c->settings->vase, c->settings->thin_walls);
    return format_string("the slice lacks plastic there that the maze has; look for a negative volume or a "
                         "modifier, and see %s",
                         c->settings->thin_walls);
}

void explain_ball(PrintedToy *maze, const PrintedPlate *plate) {
    assert(!verdict_passes(&maze->verdict));
    const Case *c = &(Case){maze, plate->toolpaths, &plate->plastic, setting_names_for(plate->toolpaths)};
    const Sighting *sighting = &maze->sighting;
    const bool is_loose = maze->verdict.cause == CAUSE_ESCAPES || maze->verdict.breach != BREACH_NONE;
    char *cause = is_loose ? why_loose(c) : why_stopped(c);
    const bool has_other_plan = sighting->walls < 1 && sighting->doors < 1 && sighting->doors >= MOST_OF_THEM;
    maze->likely_cause = format_string(
        "%s%s", has_other_plan ? "the G-code is of another model, much like this maze; or " : "", cause);
    free(cause);
}
