#include "engine/check/mesh_trial.h"

#include <assert.h>

#include "base/number.h"
#include "engine/check/body_mesh.h"
#include "verify/mesh_fit.h"
#include "verify/roll.h"

/* The maze may have been scaled, so the blueprint is stretched over its bounds. */
static Verdict try_ball(const MeshTrial *run) {
    assert(run->maze_body != NOT_IN_FILE);
    Blueprint blueprint = intent_blueprint(run->intent, run->trial);
    BodyMesh maze = body_mesh(run->file, run->bounds, run->maze_body, blueprint.tree.mesh, WITH_TOUCHING);
    MeshTree tree = mesh_tree_of(&maze.mesh);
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
static BodyMesh sliding_part(const MeshTrial *run, int body, const char *role) {
    if (body == NOT_IN_FILE) {
        const Mesh plain = intent_plain_part(run->intent, role);
        return (BodyMesh){plain, mesh_bounds(&plain)};
    }
    return body_mesh(run->file, run->bounds, body, &intent_built_part(run->intent, role)->mesh,
                     WITH_ENCLOSED);
}

static Verdict try_lid(const MeshTrial *run) {
    BodyMesh maze = sliding_part(run, run->maze_body, run->trial->maze_part);
    BodyMesh lid = sliding_part(run, run->lid_body, run->trial->lid_part);
    const double height = MAX(maze.bounds.high.z, 1) / mesh_units_per_mm(&maze.mesh);
    const Verdict verdict = slide_meshes(&maze.mesh, height, &lid.mesh, &run->trial->lid, run->progress);
    mesh_free(&maze.mesh);
    mesh_free(&lid.mesh);
    return verdict;
}

Verdict mesh_trial_run(const MeshTrial *run) {
    return run->trial->mover == MOVER_BALL ? try_ball(run) : try_lid(run);
}
