/* The command of each shape that is printed. */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/deliver.h"
#include "cli/inputs.h"
#include "engine/forms/form.h"

static bool make(const Command *command, const Arguments *arguments, Error *error) {
    if (arguments_value(arguments, "preset"))
        return refuse(error, "--preset does not apply to %s; it is for remake and pack", command->name);
    if (arguments_value(arguments, "maze"))
        return refuse(error, "--maze does not apply to %s; it is for remake and check", command->name);
    Recipe recipe;
    Warnings warnings = {0};
    if (!input_toy(arguments, shape_named(command->name), NULL, &recipe, &warnings, error) ||
        !arguments_expect_operands(arguments, 0, "", error))
        return false;
    return deliver(&recipe, NULL, NULL, &warnings, arguments, error);
}

/* A program that asks for a report gets one of a refusal too. */
bool run_make(const Command *command, const Arguments *arguments, Error *error) {
    if (make(command, arguments, error))
        return true;
    if (arguments_ask_for_json(arguments))
        console_json(json_pack("{si so}", "format", REPORT_FORMAT, "refusal",
                               form_complaint(shape_named(command->name), error)));
    return false;
}
