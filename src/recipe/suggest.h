/* Guessing which option a person meant by a name that the shape does not have. */
#pragma once

#include "recipe/options.h"

typedef struct {
    const Option *option; /* NULL if there is no good guess */
    const char *choice;   /* the value too, if the name was that of one of the option's choices; else NULL */
} Guess;

/* It guesses only among the options of those shapes. */
Guess option_guess(ShapeSet shapes, const char *name);
