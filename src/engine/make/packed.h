/* A model of the user's that `pack` gives print settings. If it shows one of our toys, it keeps that toy's.
 */
#pragma once

#include "engine/make/job.h"

/* Reads the request's model into `part`, and gives `recipe`, which is not yet finished, the print settings of
 * the toy that the model shows. Flags win over those. */
bool packed_read(const Request *request, Part *part, Recipe *recipe, Warnings *warnings, Error *error);
