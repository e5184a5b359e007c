/* `mazesmith options`: the option table, for people and for programs, and the state of a form. */
#include "base/text.h"
#include "cli/console.h"
#include "cli/help.h"
#include "cli/picture.h"
#include "engine/forms/form.h"
#include "engine/forms/options_report.h"
#include "recipe/migration.h"
#include "recipe/stored.h"

static bool take_fields(const Arguments *arguments, json_t *values, Error *error) {
    for (int i = 0; i < arguments->flags.count; i++) {
        const Flag *flag = &arguments->flags.at[i];
        const Option *option = option_of_any_shape(flag->name);
        if (!option && !text_loosely_equals(flag->name, FORMAT_KEY))
            return refuse(error, "unknown option --%s; `mazesmith options` lists them", flag->name);
        json_object_set_new(values, option ? option->name : FORMAT_KEY, json_text(flag->value));
    }
    return true;
}

static bool print_form(const Arguments *arguments, Error *error) {
    const char *shape_name = arguments->operands.at[0];
    const Shape *shape = shape_named(shape_name);
    if (!shape || !shape_has(shape, IS_GENERATED))
        return refuse_shape(shape_name, error);
    json_t *values = json_object();
    Warnings warnings = {0};
    const bool done =
        take_fields(arguments, values, error) && picture_read_into_form(shape, values, &warnings, error);
    if (done) {
        json_t *report = form_report(shape, values);
        json_t *of_picture = form_warnings(shape, &warnings);
        json_array_extend(json_object_get(report, "warnings"), of_picture);
        json_decref(of_picture);
        json_object_set_new(report, "format", json_integer(REPORT_FORMAT));
        console_json(report);
    }
    json_decref(values);
    return done;
}

bool run_options(const Command *command, const Arguments *arguments, Error *error) {
    const bool json = arguments_ask_for_json(arguments);
    if (json && arguments->operands.count == 1 && !arguments->outputs.count)
        return print_form(arguments, error);
    const int allowed_flags = arguments_value(arguments, "json") ? 1 : 0;
    if (arguments->flags.count > allowed_flags || arguments->outputs.count || arguments->operands.count)
        return refuse(error, "usage: mazesmith %s %s", command->name, command->usage);
    if (json)
        console_json(options_report());
    else
        help_print_options(ALL_SHAPES);
    return true;
}
