/* Recipes and the option table as JSON, in both directions. Each json_t that is returned is a new reference.
 */
#pragma once

#include "base/json.h"
#include "recipe/options.h"

json_t *option_value_json(const Option *option, OptionValue value);

/* Every option that files hold, derived ones too. */
json_t *recipe_json(const Recipe *recipe);

/* The recipe as files hold it, without derived values, so that those keep following the others.
 * The caller frees it. */
char *recipe_stored_text(const Recipe *recipe);

/* Reads that text. What it sets gets the source FROM_FILE. */
bool recipe_from_stored(const char *text, Recipe *recipe, Error *error);

/* Says that a file names a shape which it cannot hold, and is false. */
bool refuse_shape(const char *name, Error *error);

/* ---- For files that hold a recipe in several layers ----
 *
 * They gather one JSON object of values by option name, in which a later layer wins. */

/* Passes over a key that is neither "shape" nor that of a stored option. */
void values_set_all(json_t *values, json_t *object);

bool recipe_from_values(json_t *values, Recipe *recipe, Error *error);
