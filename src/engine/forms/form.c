#include "engine/forms/form.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "design/design.h"
#include "design/remedies.h"
#include "design/steps.h"
#include "engine/forms/offers.h"
#include "engine/forms/ranges.h"
#include "recipe/conflicts.h"
#include "recipe/migration.h"
#include "recipe/options.h"

/* What comes of one set of values. Release it with attempt_free(). */
typedef struct {
    json_t *counted, *hidden, *set_aside;
    Recipe asked; /* with each value that counts and could be read */
    Design design;
    bool is_finished; /* the design's recipe holds its automatic values */
    Warnings warnings;
    bool is_refused;
    Error error; /* the first */
} Attempt;

static void attempt_free(Attempt *attempt) {
    json_decref(attempt->counted);
    json_decref(attempt->hidden);
    json_decref(attempt->set_aside);
    design_free(&attempt->design);
    free(attempt);
}

/* ---- Taking the values ---- */

/* NULL for a field that is empty. */
static const char *text_of(json_t *values, const Option *option) {
    const char *text = json_string_value(json_object_get(values, option->name));
    return text && *text ? text : NULL;
}

static void take_value(Attempt *attempt, const Option *option, const char *text) {
    json_object_set_new(attempt->counted, option->name, json_string(text));
    Error error;
    if (!recipe_set(&attempt->asked, option->name, text, FROM_FLAG, &error) && !attempt->is_refused) {
        attempt->is_refused = true;
        attempt->error = error;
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

/* The user is told of a value of theirs that no longer counts, and of one of the first fields that goes. */
static void hide(Attempt *attempt, const Option *option, const char *text) {
    json_array_append_new(attempt->hidden, json_string(option->name));
    const bool is_replaced = option->replaced_by && recipe_is_given(&attempt->asked, option->replaced_by);
    const bool is_own_choice = text && option->role == ROLE_GEOMETRY;
    if (is_own_choice || (is_replaced && option->rank))
        json_array_append_new(attempt->set_aside, form_set_aside(attempt->asked.shape, option, is_replaced));
}

/* A choice of part that the toy has lost gives way to the whole toy. */
static void take_back_lost_choices(Attempt *attempt) {
    FOR_OPTIONS_OF (attempt->asked.shape, option) {
        const char *text = text_of(attempt->counted, option);
        if (text && !choice_is_offered(option, text, &attempt->asked)) {
            json_object_del(attempt->counted, option->name);
            recipe_forget(&attempt->asked, option->name);
        }
    }
}

static void take_values(Attempt *attempt, json_t *values) {
    const Shape *shape = attempt->asked.shape;
    FOR_OPTIONS_OF (shape, option) {
        if (option->label && !is_conditional(option) && text_of(values, option))
            take_value(attempt, option, text_of(values, option));
    }
    take_back_lost_choices(attempt);
    FOR_OPTIONS_OF (shape, option) {
        if (!option->label || !is_conditional(option))
            continue;
        const char *text = text_of(values, option);
        if (!matters_so_far(option, attempt->asked))
            hide(attempt, option, text);
        else if (text)
            take_value(attempt, option, text);
    }
    FOR_OPTIONS_OF (shape, option) {
        if (option->label && field_is_idle(option, &attempt->asked))
            json_array_append_new(attempt->hidden, json_string(option->name));
    }
}

/* The fields of a form that was stored, with what their migration adds. Wrong values are left for later. */
static json_t *migrated_values(const Shape *shape, json_t *values, Error *error) {
    Recipe stored = recipe_defaults(shape);
    const char *format = json_string_value(json_object_get(values, FORMAT_KEY));
    if (format && !recipe_set_format(&stored, format, error))
        return NULL;
    FOR_OPTIONS_OF (shape, option) {
        Error later;
        if (text_of(values, option))
            recipe_set(&stored, option->name, text_of(values, option), FROM_FILE, &later);
    }
    Recipe migrated = stored;
    recipe_migrate(&migrated);
    json_t *fields = values ? json_copy(values) : json_object();
    FOR_OPTIONS_OF (shape, option) {
        if (!option_is_stored(option))
            continue;
        if (recipe_source(&migrated, option->name) != recipe_source(&stored, option->name) ||
            strcmp(recipe_text(&migrated, option).text, recipe_text(&stored, option).text) != 0)
            json_object_set_new(fields, option->name, json_text(recipe_text(&migrated, option).text));
    }
    return fields;
}

/* In place of the row's range, which has to hold for every ball and size. */
static void tell_working_range(Attempt *attempt) {
    const Option *option = option_of(attempt->asked.shape, attempt->error.option);
    const int decimals = option_decimals(option);
    const char *unit = option->unit ? option->unit : "";
    snprintf(attempt->error.message, MESSAGE_SIZE, "this toy takes %s to %s%s",
             number_text(range_least(&attempt->asked, option), decimals).text,
             number_text(range_most(&attempt->asked, option), decimals).text, decimals ? " mm" : unit);
}

static Attempt *try_values(const Shape *shape, json_t *values) {
    Attempt *attempt = NEW(Attempt, 1);
    attempt->counted = json_object();
    attempt->hidden = json_array();
    attempt->set_aside = json_array();
    attempt->asked = recipe_defaults(shape);
    json_t *fields = migrated_values(shape, values, &attempt->error);
    attempt->is_refused = !fields;
    take_values(attempt, fields);
    json_decref(fields);
    attempt->design.recipe = attempt->asked;
    if (!attempt->is_refused) {
        attempt->is_finished = recipe_finish(&attempt->design.recipe, &attempt->warnings, &attempt->error);
        attempt->is_refused = !attempt->is_finished || !design_lay_out(&attempt->design, &attempt->error);
    }
    if (attempt->is_refused)
        remedies_try(&attempt->error, &attempt->asked, recipe_lays_out, NULL);
    if (attempt->is_refused && attempt->error.is_out_of_range)
        tell_working_range(attempt);
    return attempt;
}

/* ---- The report ---- */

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

static json_t *read_json(const Recipe *asked) {
    json_t *read = json_object();
    FOR_OPTIONS_OF (asked->shape, option) {
        if (option->label && option->type != TYPE_TEXT && recipe_is_given(asked, option->name))
            json_object_set_new(read, option->name, json_text(recipe_text(asked, option).text));
    }
    return read;
}

static json_t *hidden_choices_json(const Recipe *asked) {
    json_t *by_field = json_object();
    FOR_OPTIONS_OF (asked->shape, option) {
        json_t *choices = json_array();
        for (int i = 0; option_choice(option, i); i++) {
            if (!choice_is_offered(option, option_choice(option, i), asked))
                json_array_append_new(choices, json_string(option_choice(option, i)));
        }
        if (json_array_size(choices))
            json_object_set(by_field, option->name, choices);
        json_decref(choices);
    }
    return by_field;
}

/* A slider ends where the toy would leave a bed that the user has named. */
static int slider_end(const Recipe *asked, const Option *option) {
    const int usual = option->slider_max ? option->slider_max : option->max;
    if (!option_decimals(option) || !recipe_is_given(asked, "bed"))
        return usual;
    const Extent bed = asked->bed;
    return MIN(usual, option->dimensions ? MAX(bed.x, bed.y) : MIN(bed.x, bed.y));
}

/* Only a size is searched, and only downwards, since the largest toys take too long for a keystroke. */
static json_t *ranges_json(const Recipe *asked) {
    json_t *ranges = json_object();
    FOR_OPTIONS_OF (asked->shape, option) {
        if (!option->rank || !option->max || option->picks || !option_matters(option, asked))
            continue;
        const int least = range_least(asked, option);
        const int most = MAX(slider_end(asked, option), least);
        json_object_set_new(
            ranges, option->name,
            json_pack("{so so}", "min", form_number(option, least), "max", form_number(option, most)));
    }
    return ranges;
}

json_t *form_report(const Shape *shape, json_t *values) {
    Attempt *attempt = try_values(shape, values);
    const Recipe *asked = &attempt->asked;
    json_t *automatic = attempt->is_finished ? automatic_json(&attempt->design.recipe) : json_object();
    json_t *refusal = attempt->is_refused ? form_complaint(shape, &attempt->error) : json_null();
    json_t *report =
        json_pack("{sO so sO so sO so so so so}", "values", attempt->counted, "read", read_json(asked),
                  "hidden", attempt->hidden, "hidden_choices", hidden_choices_json(asked), "set_aside",
                  attempt->set_aside, "ranges", ranges_json(asked), "automatic", automatic, "warnings",
                  form_warnings(shape, &attempt->warnings), "refusal", refusal);
    attempt_free(attempt);
    return report;
}
