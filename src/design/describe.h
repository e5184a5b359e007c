/* Having a kind describe its design. */
#pragma once

#include "design/description.h"

/* For a carved design. Release it with description_free(). */
Description design_describe(const Design *design);

/* Whether anyone plays its maze: not in a loose lid, or an ornament. */
bool design_is_played(const Design *design);

/* The same for the first of that many toys in a row, with the rating of all, and what to buy for all. */
Description design_describe_many(const Design *design, int toys);
