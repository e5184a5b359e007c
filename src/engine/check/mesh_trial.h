/* Runs a trial on the meshes that a file holds. */
#pragma once

#include "engine/check/intent.h"
#include "formats/model_file.h"
#include "verify/verdict.h"

typedef struct {
    const ModelFile *file;
    const Box *bounds; /* of each of the file's bodies */
    Intent *intent;
    const Trial *trial;      /* one of the intent's */
    int maze_body, lid_body; /* in the file; one that is NOT_IN_FILE is made from the recipe */
    int ball;                /* the diameter to roll, in microns */
    Progress progress;
} MeshTrial;

/* Places are measured as the report's cells are: from the middle of the maze's underside, along its own axes.
 * If the work is cancelled, the verdict means nothing. */
Verdict mesh_trial_run(const MeshTrial *run);
