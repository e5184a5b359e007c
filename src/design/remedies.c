#include "design/remedies.h"

#include <string.h>

#include "design/design.h"
#include "design/steps.h"
#include "recipe/conflicts.h"
#include "recipe/names.h"
#include "recipe/options.h"

/* In rising order of worth. */
typedef enum {
    FAILS,
    MEETS_OTHER_FAULT,
    PASSES
} Outcome;

typedef struct {
    const Recipe *asked;
    const char *at_fault; /* the option of the error, or NULL */
    RecipeTest *test;
    const void *context;
} Bench;

bool recipe_lays_out(const void *context, const Recipe *recipe, Error *error) {
    (void)context;
    Design design = {.recipe = *recipe};
    Warnings ignored = {0};
    const bool done = recipe_finish(&design.recipe, &ignored, error) && design_lay_out(&design, error);
    design_free(&design);
    return done;
}

static bool is_same_option(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

static bool passes_with(const Bench *bench, const Remedy *remedy, Error *error) {
    Recipe recipe = *bench->asked;
    if (!*remedy->value)
        recipe_forget(&recipe, remedy->option);
    else if (!recipe_set(&recipe, remedy->option, remedy->value, FROM_FLAG, error))
        return false;
    return bench->test(bench->context, &recipe, error);
}

static Outcome try_remedy(const Bench *bench, Remedy *remedy) {
    const int most_steps = 4;
    if (remedy->is_tried)
        return PASSES;
    if (!option_find(bench->asked->shape, remedy->option))
        return FAILS;
    for (int step = 0; step < most_steps; step++) {
        Error next;
        if (passes_with(bench, remedy, &next))
            return PASSES;
        if (!is_same_option(next.option, remedy->option))
            return is_same_option(next.option, bench->at_fault) ? FAILS : MEETS_OTHER_FAULT;
        if (next.remedy_count == 0 || !is_same_option(next.remedies[0].option, remedy->option))
            return FAILS;
        *remedy = next.remedies[0];
    }
    return FAILS;
}

static bool is_kept_already(const Error *error, const Remedy *remedy) {
    for (int i = 0; i < error->remedy_count; i++) {
        if (is_same_option(error->remedies[i].option, remedy->option) &&
            !strcmp(error->remedies[i].value, remedy->value))
            return true;
    }
    return false;
}

void remedies_try(Error *error, const Recipe *asked, RecipeTest *test, const void *context) {
    /* A list of one name has become the label, which the user did not give. */
    if (*asked->names && !*asked->label)
        error_blame_name(error, asked->names);
    const Bench bench = {asked, error->option, test, context};
    const int count = error->remedy_count;
    Outcome outcomes[MAX_REMEDIES] = {FAILS};
    Outcome best = MEETS_OTHER_FAULT;
    for (int i = 0; i < count; i++) {
        outcomes[i] = try_remedy(&bench, &error->remedies[i]);
        best = MAX(best, outcomes[i]);
    }
    error->remedy_count = 0;
    for (int i = 0; i < count; i++) {
        Remedy remedy = error->remedies[i];
        remedy.is_tried = true;
        if (outcomes[i] == best && !is_kept_already(error, &remedy))
            error->remedies[error->remedy_count++] = remedy;
    }
}
