/* What a stored recipe says that its toy should be, and the trials that it must pass. */
#pragma once

#include "design/design.h"
#include "design/trial.h"
#include "recipe/stored_toys.h"
#include "verify/blueprint.h"

/* Release it with intent_free(), even after a failure. */
typedef struct {
    Design design; /* carved, and meshed only once a mesh is asked for */
    Trials trials; /* those that involve a part which the file has */
} Intent;

/* Finishes the stored recipe. Fails if that is refused, or does not say which maze it is. */
bool intent_of(StoredToy *stored, Intent *intent, Error *error);
void intent_free(Intent *intent);

/* The first of its trials with that mover, or NULL. */
const Trial *intent_trial(const Intent *intent, Mover mover);

/* One of the parts that the file has, with its mesh. The intent still owns it. */
const Part *intent_built_part(Intent *intent, const char *role);

/* For one of its ball trials. Release it with blueprint_free(), before the intent. */
Blueprint intent_blueprint(Intent *intent, const Trial *trial);

/* Any part of its toy, even one that the file lacks, without lettering. Release it with mesh_free(). */
Mesh intent_plain_part(const Intent *intent, const char *part);
