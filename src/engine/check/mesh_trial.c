#include "engine/check/mesh_trial.h"

#include <assert.h>

#include "base/number.h"
#include "engine/check/body_mesh.h"
#include "verify/mesh_fit.h"
#include "verify/roll.h"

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

/* Round parts that stand apart may still have bounds that touch, so only what they enclose goes with them. */
static Mesh sliding_part(const MeshTrial *run, int body, const char *part) {
    if (body == NOT_IN_FILE)
        return intent_plain_part(run->intent, part);
    return body_mesh(run->file, run->bounds, body, WITH_ENCLOSED).mesh;
}

static Verdict try_lid(const MeshTrial *run) {
    Mesh maze = sliding_part(run, run->maze_body, run->trial->maze_part);
    Mesh lid = sliding_part(run, run->lid_body, run->trial->lid_part);
    const Verdict verdict = slide_meshes(&maze, &lid, &run->trial->lid, run->progress);
    mesh_free(&maze);
    mesh_free(&lid);
    return verdict;
}

Verdict mesh_trial_run(const MeshTrial *run) {
    return run->trial->mover == MOVER_BALL ? try_ball(run) : try_lid(run);
}
