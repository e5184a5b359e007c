/* The one migration of stored recipes, from format 1 to format 2. A reader only notes the format that it met,
 * in Recipe.format. recipe_finish() then migrates, once it is known which stored values still stand. */
#pragma once

#include "recipe/recipe.h"

/* The key under which a profile, a preset, a form or an address names its format. Without it, that is 1. */
#define FORMAT_KEY "format"

/* Notes the format, or refuses one that this release cannot read. */
bool recipe_set_format(Recipe *recipe, const char *number, Error *error);

/* Whether its values would give other toys if they were read as format 1. */
bool recipe_depends_on_format(const Recipe *recipe);

/* Spells out what format 1 took for granted, so that a seed gives the toys that it gave then. What a flag
 * has set has today's meaning. A recipe with no seed names no toy, so only the text of its label is kept.
 * Returns the source of the values that it completed, or FROM_DEFAULT if it changed none. */
Source recipe_migrate(Recipe *recipe);
