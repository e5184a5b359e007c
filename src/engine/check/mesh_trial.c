#include "engine/check/mesh_trial.h"

#include <assert.h>

#include "base/number.h"
#include "design/steps.h"
#include "engine/check/body_mesh.h"
#include "verify/roll.h"
#include "verify/slide.h"

/* The maze may have been scaled, so the blueprint is stretched over its bounds. */
static Verdict try_ball(const MeshTrial *run) {
    assert(run->maze_body != NOT_IN_FILE);
    BodyMesh maze = body_mesh(run->file, run->bounds, run->maze_body, WITH_TOUCHING);
    MeshTree tree = mesh_tree_of(&maze.mesh);
    Blueprint blueprint = intent_blueprint(run->intent, run->trial);
    const Vector low = vector_scale(point_vector(maze.bounds.low), 1 / tree.units_per_mm);
    const Vector high = vector_scale(point_vector(maze.bounds.high), 1 / tree.units_per_mm);
    const Ball ball = {.radius = run->ball / 2.0 / MICRONS_PER_MM,
                       .surface = mesh_tree_surface(&tree),
                       .blueprint = &blueprint,
                       .placement = placement_in_bounds(&blueprint, low, high)};
    Verdict verdict = roll_ball(&ball, run->progress);
    if (verdict_passes(&verdict) && run->trial->ball.held_percent) {
        const Verdict held = roll_smaller_ball(&ball, run->progress);
        verdict = verdict_passes(&held) ? verdict : held;
    }
    blueprint_free(&blueprint);
    bvh_free(&tree.bvh);
    mesh_free(&maze.mesh);
    return verdict;
}

/* Another part of a design's toy, without lettering. */
static Mesh made_part(const Design *other, const char *part) {
    Design design = {.recipe = recipe_for_part(&other->recipe, part)};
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

/* Round parts that stand apart may still have bounds that touch, so only what they enclose goes with them. */
static Mesh sliding_part(const MeshTrial *run, int body, const char *part) {
    if (body == NOT_IN_FILE)
        return made_part(&run->intent->design, part);
    return body_mesh(run->file, run->bounds, body, WITH_ENCLOSED).mesh;
}

static Verdict try_lid(const MeshTrial *run) {
    Mesh maze = sliding_part(run, run->maze_body, run->trial->maze_part);
    Mesh lid = sliding_part(run, run->lid_body, run->trial->lid_part);
    const Verdict verdict = slide_lid(&maze, &lid, &run->trial->lid, run->progress);
    mesh_free(&maze);
    mesh_free(&lid);
    return verdict;
}

Verdict mesh_trial_run(const MeshTrial *run) {
    return run->trial->mover == MOVER_BALL ? try_ball(run) : try_lid(run);
}
