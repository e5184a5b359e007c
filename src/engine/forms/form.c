#include "engine/forms/form.h"

#include "design/design.h"
#include "design/remedies.h"
#include "design/steps.h"
#include "recipe/migration.h"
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

/* The fields of a form that was stored, with what their migration adds. Wrong values are left for later. */
static json_t *migrated_values(const Shape *shape, json_t *values, Error *error) {
    Recipe stored = recipe_defaults(shape);
    const char *format = json_string_value(json_object_get(values, FORMAT_KEY));
    if (format && !recipe_set_format(&stored, format, error))
        return NULL;
    FOR_OPTIONS_OF (shape, option) {
        const char *text = json_string_value(json_object_get(values, option->name));
        Error later;
        if (text && *text)
            recipe_set(&stored, option->name, text, FROM_FILE, &later);
    }
    Recipe migrated = stored;
    recipe_migrate(&migrated);
    json_t *fields = values ? json_copy(values) : json_object();
    FOR_OPTIONS_OF (shape, option) {
        if (recipe_source(&migrated, option->name) != recipe_source(&stored, option->name))
            json_object_set_new(fields, option->name, json_text(recipe_text(&migrated, option).text));
    }
    return fields;
}

static Trial *try_values(const Shape *shape, json_t *values) {
    Trial *trial = NEW(Trial, 1);
    trial->counted = json_object();
    trial->hidden = json_array();
    trial->design.recipe = recipe_defaults(shape);
    json_t *fields = migrated_values(shape, values, &trial->error);
    trial->is_refused = !fields;
    take_values(trial, fields);
    json_decref(fields);
    const Recipe asked = trial->design.recipe;
    if (!trial->is_refused) {
        trial->is_finished = recipe_finish(&trial->design.recipe, &trial->warnings, &trial->error);
        trial->is_refused = !trial->is_finished || !design_lay_out(&trial->design, &trial->error);
    }
    if (trial->is_refused)
        remedies_try(&trial->error, &asked, recipe_lays_out, NULL);
    return trial;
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
    json_t *warnings = form_warnings(shape, &trial->warnings);
    json_t *automatic = trial->is_finished ? automatic_json(&trial->design.recipe) : json_object();
    json_t *refusal = trial->is_refused ? form_complaint(shape, &trial->error) : json_null();
    json_t *report = json_pack("{sO sO so so so}", "values", trial->counted, "hidden", trial->hidden,
                               "automatic", automatic, "warnings", warnings, "refusal", refusal);
    trial_free(trial);
    return report;
}
