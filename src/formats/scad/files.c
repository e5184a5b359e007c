#include "formats/scad/files.h"

#include <assert.h>
#include <string.h>

#include "base/shell.h"
#include "base/text.h"
#include "base/text_file.h"
#include "design/kind.h"
#include "design/steps.h"
#include "formats/scad/presets.h"
#include "formats/scad/read.h"
#include "formats/scad/rows.h"
#include "recipe/command.h"
#include "recipe/conflicts.h"
#include "recipe/migration.h"
#include "recipe/stored.h"

/* The two files, as far as they are there. Release it with pair_free(), even after a failure. */
typedef struct {
    const RecipeSource *source;
    const InputFile *design_file;
    Buffer design; /* its text */
    Presets presets;
    const char *preset_name; /* of the one that was picked */
    json_t *preset;          /* its values */
} Pair;

static void pair_free(Pair *pair) {
    buffer_free(&pair->design);
    presets_free(&pair->presets);
    json_decref(pair->preset);
}

static ScadFile scad_file_of(const Pair *pair) {
    return (ScadFile){.path = pair->design_file->name,
                      .text = buffer_text(&pair->design),
                      .preset = pair->preset,
                      .run_openscad = pair->source->run_openscad,
                      .output = pair->source->output};
}

/* In a preset of release 0.2.0, the menu of common balls wins over `ball`. */
static void migrate_common_ball(json_t *preset) {
    json_t *pick = json_object_get(preset, SCAD_PICK_PREFIX "ball");
    if (pick && strcmp(json_string_value(pick), "0") != 0)
        json_object_set(preset, "ball", pick);
}

static bool pick_preset(const InputFile *file, Pair *pair, Error *error) {
    if (!presets_read(file, &pair->presets, error))
        return false;
    pair->preset_name = presets_pick(&pair->presets, pair->source->preset, error);
    if (!pair->preset_name)
        return false;
    pair->preset = presets_values(&pair->presets, pair->preset_name);
    migrate_common_ball(pair->preset);
    return true;
}

static void warn_of_presets(Pair *pair, Warnings *warnings) {
    const InputFile *beside = pair->source->beside;
    Error damage;
    if (!presets_read(beside, &pair->presets, &damage)) {
        warn(warnings, "%s may hold the Customizer's presets, but was not used: %s", beside->name,
             damage.message);
        return;
    }
    if (!json_object_size(pair->presets.sets))
        return;
    Buffer names = {0};
    presets_list(&pair->presets, &names);
    warn(warnings,
         "the values in %s itself were used; for those that the Customizer saved in %s, add --preset with "
         "one of: %s",
         pair->source->file->name, beside->name, buffer_text(&names));
    buffer_free(&names);
}

/* For a .scad that the user named. */
static bool take_presets_beside(Pair *pair, Error *error) {
    const RecipeSource *source = pair->source;
    if (!source->preset) {
        if (source->beside && source->warnings)
            warn_of_presets(pair, source->warnings);
        return true;
    }
    if (!source->beside)
        return refuse(error, "--preset needs a .json file of the same name beside it; in OpenSCAD's "
                             "Customizer, \"save preset\" writes that");
    if (pick_preset(source->beside, pair, error))
        return true;
    error_add_context(error, "%s", path_file_name(source->beside->name));
    return false;
}

/* ---- The recipe ---- */

static void point_to_pack(const Pair *pair, const ScadReading *reading, Error *error) {
    Buffer advice = {0};
    buffer_add_text(&advice, "`mazesmith pack");
    shell_add_word(&advice, pair->design_file->name);
    if (pair->preset_name) {
        buffer_add_text(&advice, " --preset");
        shell_add_word(&advice, pair->preset_name);
    }
    buffer_add_text(&advice, "` has OpenSCAD render it into a ready 3MF");
    if (reading->has_maze) {
        buffer_add_text(&advice, ", and `");
        Recipe plain = reading->recipe;
        recipe_migrate(&plain);
        recipe_command(&plain, &advice);
        buffer_add_text(&advice, "` makes the plain maze");
    }
    error_append(error, "; %s", buffer_text(&advice));
    buffer_free(&advice);
}

static bool read_design(const Pair *pair, ScadReading *reading, Recipe *recipe, Error *error) {
    const ScadFile file = scad_file_of(pair);
    if (!scad_read(&file, reading, error)) {
        if (reading->needs_render)
            point_to_pack(pair, reading, error);
        return false;
    }
    for (int i = 0; pair->source->warnings && i < reading->warnings.count; i++) {
        Warning warning = reading->warnings.at[i];
        error_add_context(&warning, "%s", pair->design_file->name);
        warnings_add(pair->source->warnings, &warning);
    }
    *recipe = reading->recipe;
    return true;
}

/* A toy with a file of its own has no variable `shape`. It is the one toy that has all of these variables, or
 * NULL.
 */
static const Shape *only_toy_with(const Options *variables, json_t *values) {
    const Shape *found = NULL;
    FOR_TOYS_OF (NULL, toy) {
        bool has_all = true;
        for (int i = 0; i < variables->count; i++) {
            const char *name = variables->at[i]->name;
            has_all &= !json_object_get(values, name) || scad_row(toy, name);
        }
        if (has_all && found)
            return NULL;
        if (has_all)
            found = toy;
    }
    return found;
}

/* With no .scad to say which variables there are, each key that is an option's counts. */
static bool read_preset_alone(json_t *preset, Recipe *recipe, Error *error) {
    json_t *values = json_object();
    values_set_all(values, preset);
    json_object_set(values, "shape", json_object_get(preset, "shape"));
    const Options variables = scad_variables(NULL);
    /* A key that is spelt exactly wins over a user's own in other letters. */
    for (int i = 0; i < variables.count; i++)
        json_object_set(values, variables.at[i]->name,
                        json_object_get(preset, option_key(variables.at[i]).text));
    const Shape *toy = only_toy_with(&variables, values);
    if (toy && !json_object_get(values, "shape"))
        json_object_set_new(values, "shape", json_text(toy->name));
    const bool done = recipe_from_values(values, recipe, error);
    free(variables.at);
    json_decref(values);
    return done;
}

static bool read_from_presets(Pair *pair, Recipe *recipe, Error *error) {
    const InputFile *beside = pair->source->beside;
    if (!pick_preset(pair->source->file, pair, error))
        return false;
    Error not_text;
    if (!beside || !text_decode_copy(&beside->bytes, &pair->design, &not_text) ||
        !scad_may_be_ours(buffer_text(&pair->design)))
        return read_preset_alone(pair->preset, recipe, error);
    pair->design_file = beside;
    ScadReading reading = {0};
    if (read_design(pair, &reading, recipe, error))
        return true;
    if (reading.has_preset_for_other)
        return read_preset_alone(pair->preset, recipe, error);
    error_add_context(error, "with the .scad file beside it");
    return false;
}

static bool read_either(Pair *pair, Recipe *recipe, Error *error) {
    const InputFile *file = pair->source->file;
    Error not_text;
    if (!text_decode_copy(&file->bytes, &pair->design, &not_text))
        return fail(error,
                    "holds no recipe: only a 3MF or .scad file from Mazesmith and a Customizer preset file "
                    "do, and this is %s",
                    not_text.message);
    const char first = *text_skip_spaces(buffer_text(&pair->design));
    if (!first)
        return fail(error, "the file is empty");
    if (scad_may_be_ours(buffer_text(&pair->design))) {
        pair->design_file = file;
        ScadReading reading = {0};
        return take_presets_beside(pair, error) && read_design(pair, &reading, recipe, error);
    }
    buffer_free(&pair->design);
    if (first == '{')
        return read_from_presets(pair, recipe, error);
    return fail(error, "not a 3MF or .scad file from Mazesmith, nor a Customizer preset file; `mazesmith "
                       "pack` takes any .scad or STL");
}

bool scad_files_read(const RecipeSource *source, Recipe *recipe, Error *error) {
    Pair pair = {.source = source};
    const bool done = read_either(&pair, recipe, error);
    pair_free(&pair);
    return done;
}

/* ---- A render ---- */

/* A tunnel cube needs its PVA, whatever is added to it. */
static void take_printing(const Recipe *toy, Recipe *printing) {
    recipe_take_printing(printing, toy);
    Recipe finished = *toy;
    Warnings unheard = {0};
    Error left_to_openscad;
    if (!recipe_finish(&finished, &unheard, &left_to_openscad))
        return;
    const Option *supports = option_find(toy->shape, "supports");
    if (supports && !strcmp(recipe_text(&finished, supports).text, "pva"))
        recipe_set(printing, "supports", "pva", FROM_FILE, &left_to_openscad);
}

static bool plan_for_maze(const Pair *pair, RenderPlan *plan, Error *error) {
    const ScadFile file = scad_file_of(pair);
    ScadReading reading = {0};
    if (!scad_read_before_render(&file, &reading, error))
        return false;
    const Shape *shape = reading.recipe.shape;
    if (!shape || !shape->scad)
        return true;
    plan->toy = reading.recipe;
    if (shape->kind->reconcile)
        shape->kind->reconcile(&plan->toy);
    /* OpenSCAD sets the letters in its own way, so the program need not find room for them. */
    static const char *const lettering[] = {"label", "show-seed"};
    for (int i = 0; i < COUNT_OF(lettering); i++) {
        if (scad_row(plan->toy.shape, lettering[i]))
            recipe_forget(&plan->toy, lettering[i]);
    }
    take_printing(&plan->toy, &plan->printing);
    return true;
}

bool scad_files_plan_render(const RecipeSource *source, RenderPlan *plan, Error *error) {
    assert(source->run_openscad);
    Pair pair = {.source = source, .design_file = source->file};
    const bool done = text_decode_copy(&source->file->bytes, &pair.design, error) &&
                      take_presets_beside(&pair, error) &&
                      (!scad_may_be_ours(buffer_text(&pair.design)) || plan_for_maze(&pair, plan, error));
    plan->presets = presets_file_of(pair.preset);
    if (!done)
        error_add_context(error, "%s", source->file->name);
    pair_free(&pair);
    return done;
}

/* Release 0.2.0's files print their command with this module, which makes OpenSCAD abort on a label like
 * No%1. */
#define WITHOUT_OLD_COMMAND "module ms_echo_command(asked) {}"

bool scad_files_render(const RecipeSource *source, const RenderPlan *plan, Buffer *mesh, Error *error) {
    const OpenscadRun run = {source->file->name, plan->presets, WITHOUT_OLD_COMMAND, "binstl",
                             source->output};
    if (source->run_openscad(&run, mesh, source->warnings, error))
        return true;
    error_add_context(error, "%s", source->file->name);
    return false;
}

void render_plan_free(RenderPlan *plan) {
    free(plan->presets);
}
