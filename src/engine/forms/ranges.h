/* The range of a number that works for one toy, which is narrower than that of its row in the table. */
#pragma once

#include "recipe/recipe.h"

/* The least or the most that the option can be, given the rest of an unfinished recipe. For a size of several
 * sides it is the value of each. Where nothing is found to work, it is the row's own limit. */
int range_least(const Recipe *asked, const Option *option);
int range_most(const Recipe *asked, const Option *option);
