/* `mazesmith options`: the option table, for people and for programs, and the state of a form. */
#include "cli/console.h"
#include "cli/help.h"
#include "engine/form.h"
#include "engine/report.h"
#include "recipe/stored.h"

static bool take_fields(const Arguments *arguments, json_t *values, Error *error) {
    for (int i = 0; i < arguments->flags.count; i++) {
        const Flag *flag = &arguments->flags.at[i];
        const Option *option = option_of_any_shape(flag->name);
        if (!option)
            return refuse(error, "unknown option --%s; `mazesmith options` lists them", flag->name);
        json_object_set_new(values, option->name, json_text(flag->value));
    }
    return true;
}

/* The operands after the shape are messages of another run's, for which a form wants its own words. */
static json_t *reworded(const Shape *shape, const Arguments *arguments) {
    json_t *messages = json_array();
    for (int i = 1; i < arguments->operands.count; i++) {
        char *plain = plain_words(shape, arguments->operands.at[i]);
        json_array_append_new(messages, json_text(plain));
        free(plain);
    }
    return messages;
}

static bool print_form(const Arguments *arguments, Error *error) {
    const char *shape_name = arguments->operands.at[0];
    const Shape *shape = shape_named(shape_name);
    if (!shape || !shape_has(shape, IS_GENERATED))
        return refuse_shape(shape_name, error);
    json_t *values = json_object();
    const bool done = take_fields(arguments, values, error);
    if (done) {
        json_t *report = form_report(shape, values);
        json_object_set_new(report, "format", json_integer(RECIPE_FORMAT));
        json_object_set_new(report, "reworded", reworded(shape, arguments));
        console_json(report);
    }
    json_decref(values);
    return done;
}

bool run_options(const Command *command, const Arguments *arguments, Error *error) {
    const bool json = arguments_value(arguments, "json");
    if (json && arguments->operands.count && !arguments->outputs.count)
        return print_form(arguments, error);
    if (arguments->flags.count > json || arguments->outputs.count || arguments->operands.count)
        return refuse(error, "usage: mazesmith %s %s", command->name, command->usage);
    if (json)
        console_json(options_report());
    else
        help_print_options(ALL_SHAPES);
    return true;
}
