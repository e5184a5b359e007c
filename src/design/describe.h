/* Having a kind describe its design. */
#pragma once

#include "design/description.h"

/* For a carved design. Release it with description_free(). */
Description design_describe(const Design *design);

/* The same, but with what to buy for that many such toys. */
Description design_describe_many(const Design *design, int toys);
