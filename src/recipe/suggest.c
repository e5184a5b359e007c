#include "recipe/suggest.h"

#include "base/memory.h"
#include "base/text.h"

/* Words that people try, each with the options that it may stand for. The first that the shape has is taken.
 */
static const struct {
    const char *word;
    const char *options[3];
} SYNONYMS[] = {
    {"name", {"label"}},
    {"text", {"label"}},
    {"title", {"label"}},
    {"size", {"diameter", "inside", "cells"}},
    {"width", {"size", "diameter", "cells"}},
    {"diameter", {"size", "inside", "cells"}},
    {"cells", {"diameter"}},
    {"rings", {"diameter"}},
    {"level", {"difficulty"}},
    {"marble", {"ball"}},
    {"copies", {"count"}},
    {"number", {"count"}},
    {"printer", {"project"}},
};

static const Option *option_named(const Options *options, const char *name) {
    for (int i = 0; i < options->count; i++) {
        if (text_loosely_equals(name, options->at[i]->name))
            return options->at[i];
    }
    return NULL;
}

static const Option *option_by_synonym(const Options *options, const char *name) {
    for (int i = 0; i < COUNT_OF(SYNONYMS); i++) {
        if (!text_loosely_equals(name, SYNONYMS[i].word))
            continue;
        for (int j = 0; j < COUNT_OF(SYNONYMS[i].options) && SYNONYMS[i].options[j]; j++) {
            const Option *option = option_named(options, SYNONYMS[i].options[j]);
            if (option)
                return option;
        }
    }
    return NULL;
}

static Guess guess_by_choice(const Options *options, const char *name) {
    for (int i = 0; i < options->count; i++) {
        const Option *option = options->at[i];
        for (int choice = 0; option_choice(option, choice); choice++) {
            if (text_loosely_equals(name, option_choice(option, choice)))
                return (Guess){option, option_choice(option, choice)};
        }
    }
    return (Guess){0};
}

static const Option *option_by_spelling(const Options *options, const char *name) {
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < options->count; i++)
        suggestion_offer(&suggestion, options->at[i]->name);
    return suggestion.closest ? option_named(options, suggestion.closest) : NULL;
}

static Guess guess_among(const Options *options, const char *name) {
    const Option *same = option_named(options, name);
    if (same)
        return (Guess){same};
    const Option *synonym = option_by_synonym(options, name);
    if (synonym)
        return (Guess){synonym};
    if (option_of_any_shape(name))
        return (Guess){0}; /* it is spelt rightly, and is another shape's */
    const Guess choice = guess_by_choice(options, name);
    if (choice.option)
        return choice;
    return (Guess){option_by_spelling(options, name)};
}

Guess option_guess(ShapeSet shapes, const char *name) {
    Options options = options_of_shapes(shapes);
    const Guess guess = guess_among(&options, name);
    free(options.at);
    return guess;
}
