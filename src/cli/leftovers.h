/* Files of an earlier run that could be taken for this one's. */
#pragma once

#include "engine/make/job.h"

/* A run that writes m.3mf, or m-1.3mf and m-2.3mf, warns of any other m.3mf or m-N.3mf in that folder. It
 * deletes nothing. */
void warn_of_leftovers(Job *job);
