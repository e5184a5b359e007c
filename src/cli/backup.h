/* Keeping an input that one of the same run's outputs would replace. */
#pragma once

#include "cli/arguments.h"
#include "engine/make/job.h"

/* Writes one of the job's outputs. If that is one of the files that the arguments name as inputs, the old
 * file is first copied to NAME.bak, or NAME.bak2 and so on, and the job gets a warning that says so. */
bool write_keeping_inputs(Job *job, const char *path, const Buffer *contents, const Arguments *arguments,
                          Error *error);
