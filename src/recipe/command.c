#include "recipe/command.h"

#include <string.h>

#include "base/memory.h"
#include "base/shell.h"
#include "recipe/options.h"

/* A value that starts with dashes would be taken for the next flag. */
void command_add_flag(Buffer *out, const char *name, const char *value) {
    if (strncmp(value, "--", 2) == 0) {
        char *joined = format_string("--%s=%s", name, value);
        shell_add_word(out, joined);
        free(joined);
        return;
    }
    buffer_printf(out, " --%s", name);
    shell_add_word(out, value);
}

static bool needs_flag(const Recipe *recipe, const Option *option) {
    if (option->role == ROLE_RUN || option_is_derived(option, recipe))
        return false;
    /* Even the usual bed counts once it is named: only then is a long toy laid across it. */
    const bool is_named_bed = !strcmp(option->name, "bed") && recipe_source(recipe, "bed") == FROM_FLAG;
    return is_named_bed || !recipe_has_default(recipe, option->name);
}

void recipe_command(const Recipe *recipe, Buffer *out) {
    buffer_printf(out, "mazesmith %s", recipe->shape->name);
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (!needs_flag(recipe, option))
            continue;
        const OptionText value = recipe_text(recipe, option);
        if (option->type == TYPE_FLAG)
            buffer_printf(out, " --%s%s", option->name, recipe_value(recipe, option).number ? "" : "=false");
        else
            command_add_flag(out, option->name, value.text);
    }
}
