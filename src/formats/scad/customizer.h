/* The variables at the top of a written file, which make the Customizer's form. */
#pragma once

#include "recipe/recipe.h"

/* Adds those of the recipe's toy, and of the toys that share its file. */
void customizer_add_variables(const Recipe *recipe, Buffer *out);

/* Adds the arguments that hand all of them to maze(). */
void customizer_add_arguments(const Shape *toy, Buffer *out);
