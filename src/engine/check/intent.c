#include "engine/check/intent.h"

#include <assert.h>

#include "design/kind.h"
#include "design/steps.h"
#include "recipe/conflicts.h"

static bool involves_any_part(const Trial *trial, const Design *design) {
    for (int i = 0; i < design->parts.count; i++) {
        if (trial_involves(trial, design->parts.at[i].role))
            return true;
    }
    return false;
}

static Trials trials_of_parts(const Design *design) {
    Trials all = {0};
    Trials own = {0};
    if (design_kind(design)->trials)
        design_kind(design)->trials(design, &all);
    for (int i = 0; i < all.count; i++) {
        if (involves_any_part(&all.at[i], design)) {
            PUSH(own, all.at[i]);
            all.at[i] = (Trial){0};
        }
    }
    trials_free(&all);
    return own;
}

bool intent_of(StoredToy *stored, Intent *intent, Error *error) {
    *intent = (Intent){0};
    Warnings unused = {0};
    if (!recipe_finish(&stored->recipe, &unused, error))
        return false;
    Design *design = &intent->design;
    design->recipe = stored->recipe;
    if (!design_lay_out(design, error) || !design_carve(design, (Progress){0}, error))
        return false;
    intent->trials = trials_of_parts(design);
    if (intent->trials.count > 0 && !recipe_is_given(&stored->recipe, "seed"))
        return fail(error, "the recipe is incomplete: it has no seed, so nothing says which maze it is");
    return true;
}

void intent_free(Intent *intent) {
    design_free(&intent->design);
    trials_free(&intent->trials);
    *intent = (Intent){0};
}

const Trial *intent_trial(const Intent *intent, Mover mover) {
    for (int i = 0; i < intent->trials.count; i++) {
        if (intent->trials.at[i].mover == mover)
            return &intent->trials.at[i];
    }
    return NULL;
}

const Part *intent_built_part(Intent *intent, const char *role) {
    const Part *part = design_part(&intent->design, role);
    assert(part);
    if (part->mesh.triangles.count == 0)
        design_build(&intent->design);
    return part;
}

Blueprint intent_blueprint(Intent *intent, const Trial *trial) {
    assert(trial->mover == MOVER_BALL);
    const Part *part = intent_built_part(intent, trial->maze_part);
    return blueprint_of(&trial->ball, &part->mesh, part->origin);
}

Mesh intent_plain_part(const Intent *intent, const char *part) {
    Design design = {.recipe = recipe_for_part(&intent->design.recipe, part)};
    design.recipe.label[0] = '\0';
    design.recipe.show_seed = false;
    Error error;
    const bool made = design_lay_out(&design, &error) && design_carve(&design, (Progress){0}, &error);
    assert(made);
    design_build(&design);
    const Mesh mesh = design.parts.at[0].mesh;
    design.parts.at[0].mesh = (Mesh){0};
    design_free(&design);
    return mesh;
}
