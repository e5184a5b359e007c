#include "engine/form.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "design/design.h"
#include "recipe/options.h"

/* What comes of one set of values. Release it with trial_free(). */
typedef struct {
    json_t *counted, *hidden;
    Design design;
    bool is_finished; /* the recipe holds its automatic values */
    Warnings warnings;
    bool is_refused;
    Error error; /* the first */
} Trial;

static void trial_free(Trial *trial) {
    json_decref(trial->counted);
    json_decref(trial->hidden);
    design_free(&trial->design);
    free(trial);
}

static void take_value(Trial *trial, const Option *option, json_t *values) {
    const char *text = json_string_value(json_object_get(values, option->name));
    if (!text || !*text)
        return;
    json_object_set_new(trial->counted, option->name, json_string(text));
    Error error;
    if (!recipe_set(&trial->design.recipe, option->name, text, FROM_FLAG, &error) && !trial->is_refused) {
        trial->is_refused = true;
        trial->error = error;
    }
}

static bool is_conditional(const Option *option) {
    return option->when.option || option->replaced_by;
}

/* A condition may name an automatic value, so it is tried on a finished copy. */
static bool matters_so_far(const Option *option, Recipe recipe) {
    Warnings ignored_warnings = {0};
    Error ignored_error;
    recipe_finish(&recipe, &ignored_warnings, &ignored_error);
    return option_matters(option, &recipe);
}

static void take_values(Trial *trial, json_t *values) {
    const Recipe *recipe = &trial->design.recipe;
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (option->label && !is_conditional(option))
            take_value(trial, option, values);
    }
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (!option->label || !is_conditional(option))
            continue;
        if (matters_so_far(option, *recipe))
            take_value(trial, option, values);
        else
            json_array_append_new(trial->hidden, json_string(option->name));
    }
}

static Trial *try_values(const Shape *shape, json_t *values) {
    Trial *trial = NEW(Trial, 1);
    trial->counted = json_object();
    trial->hidden = json_array();
    trial->design.recipe = recipe_defaults(shape);
    take_values(trial, values);
    if (trial->is_refused)
        return trial;
    trial->is_finished = recipe_finish(&trial->design.recipe, &trial->warnings, &trial->error);
    trial->is_refused = !trial->is_finished || !design_lay_out(&trial->design, &trial->error);
    return trial;
}

/* Whether the field is no longer the one at fault, once it has this value. */
static bool mends(const Shape *shape, json_t *values, const char *field, const char *value) {
    json_t *changed = json_copy(values);
    json_object_set_new(changed, field, json_string(value));
    Trial *trial = try_values(shape, changed);
    const char *at_fault = trial->is_refused ? field_named_in(shape, trial->error.message) : "";
    const bool is_mended = at_fault && strcmp(at_fault, field) != 0;
    trial_free(trial);
    json_decref(changed);
    return is_mended;
}

/* A refusal gives its advice after a semicolon. Of the numbers there, this is the one that is nearest to what
 * was typed and has been tried and works, or null. */
static json_t *value_that_works(const Shape *shape, json_t *values, const char *field, const char *message) {
    const char *typed_text = json_string_value(json_object_get(values, field));
    double typed = 0;
    if (typed_text && !number_read_real(&typed_text, &typed))
        return json_null();

    json_t *best = json_null();
    double least_distance = INFINITY;
    const char *advice = strrchr(message, ';');
    for (const char *space = advice ? strchr(advice, ' ') : NULL; space; space = strchr(space + 1, ' ')) {
        OptionText value;
        snprintf(value.text, sizeof value.text, "%.*s", (int)strspn(space + 1, "0123456789.x"), space + 1);
        const char *digits = value.text;
        double number = 0;
        if (!number_read_real(&digits, &number) || fabs(number - typed) >= least_distance)
            continue;
        if (mends(shape, values, field, value.text)) {
            least_distance = fabs(number - typed);
            json_decref(best);
            best = json_string(value.text);
        }
    }
    return best;
}

static json_t *plain_json(const Shape *shape, const char *message) {
    char *plain = plain_words(shape, message);
    json_t *text = json_text(plain);
    free(plain);
    return text;
}

static json_t *refusal_json(const Shape *shape, json_t *values, const char *message) {
    const char *field = field_named_in(shape, message);
    return json_pack("{so ss? so}", "message", plain_json(shape, message), "field", field, "value",
                     field ? value_that_works(shape, values, field, message) : json_null());
}

static json_t *automatic_json(const Recipe *recipe) {
    json_t *automatic = json_object();
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (!option->label || !option->follows || !option_is_derived(option, recipe))
            continue;
        const OptionValue value = recipe_value(recipe, option);
        const bool is_known = option->type == TYPE_CHOICE || value.number || value.extent.x;
        if (is_known)
            json_object_set_new(automatic, option->name, json_string(option_format(option, value).text));
    }
    return automatic;
}

json_t *form_report(const Shape *shape, json_t *values) {
    Trial *trial = try_values(shape, values);
    json_t *warnings = json_array();
    for (int i = 0; i < trial->warnings.count; i++)
        json_array_append_new(warnings, plain_json(shape, trial->warnings.text[i]));
    json_t *automatic = trial->is_finished ? automatic_json(&trial->design.recipe) : json_object();
    json_t *refusal = trial->is_refused ? refusal_json(shape, values, trial->error.message) : json_null();
    json_t *report = json_pack("{sO sO so so so}", "values", trial->counted, "hidden", trial->hidden,
                               "automatic", automatic, "warnings", warnings, "refusal", refusal);
    trial_free(trial);
    return report;
}
