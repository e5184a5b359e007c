/* Errors and warnings about one of a recipe's options. `remedy` is a value for that option which may mend it,
 * or LEAVE_OUT, or NULL for none. */
#pragma once

#include "recipe/recipe.h"

/* Sets a refusal. Further remedies may be added to it. */
void error_about_option(Error *error, const Recipe *recipe, const char *name, const char *remedy,
                        const char *format, ...) PRINTF_LIKE(5, 6);

/* The same, and false. */
#define refuse_option(error, ...) (error_about_option(error, __VA_ARGS__), false)

void warn_about_option(Warnings *warnings, const Recipe *recipe, const char *name, const char *remedy,
                       const char *format, ...) PRINTF_LIKE(5, 6);

/* Says which option an error from a lower layer is about. */
void error_blame(Error *error, const Recipe *recipe, const char *name);
