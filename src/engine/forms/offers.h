/* Which fields and choices a form offers, beyond what the conditions in their rows say. Each recipe here is
 * not yet finished. */
#pragma once

#include "recipe/recipe.h"

/* False for a part that this toy does not have, such as the lid of a tray with lips. */
bool choice_is_offered(const Option *option, const char *choice, const Recipe *recipe);

/* Whether a field would change nothing for this toy, though its value does no harm. */
bool field_is_idle(const Option *option, const Recipe *recipe);
