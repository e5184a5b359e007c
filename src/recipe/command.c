#include "recipe/command.h"

#include <string.h>

#include "base/memory.h"
#include "base/shell.h"
#include "base/text.h"
#include "recipe/name_list.h"
#include "recipe/options.h"

/* A value that starts with dashes would be taken for the next flag. */
void command_add_flag(Buffer *out, const char *name, const char *value) {
    if (text_starts_with(value, "--")) {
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
    if (option->is_opaque)
        return recipe_source(recipe, option->name) != FROM_DEFAULT && !*recipe->picture_path;
    /* Even the usual bed counts once it is named: only then is a long toy laid across it. */
    const bool is_named_bed = !strcmp(option->name, "bed") && recipe_source(recipe, "bed") == FROM_FLAG;
    return is_named_bed || !recipe_has_default(recipe, option->name);
}

/* Not every shell takes a line break in a word, so a list goes on one line unless that would change it. */
static void add_list(Buffer *out, const char *name, OptionText list) {
    const bool has_separator = strchr(list.text, NAME_SEPARATOR) != NULL;
    for (char *at = strchr(list.text, '\n'); at && !has_separator; at = strchr(at, '\n'))
        *at = NAME_SEPARATOR;
    command_add_flag(out, name, list.text);
}

static void add_command(const Recipe *recipe, bool is_short, Buffer *out) {
    buffer_printf(out, "mazesmith %s", recipe->shape->name);
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (!needs_flag(recipe, option) || (is_short && option->is_opaque))
            continue;
        const OptionText value = recipe_text(recipe, option);
        if (option->offset == COMMON(from) && *recipe->picture_path && !is_short)
            command_add_flag(out, option->name, recipe->picture_path);
        else if (option->is_list && is_short)
            buffer_printf(out, " --count %d", recipe->count);
        else if (option->is_list)
            add_list(out, option->name, value);
        else if (option->type == TYPE_FLAG)
            buffer_printf(out, " --%s%s", option->name, recipe_value(recipe, option).number ? "" : "=false");
        else
            command_add_flag(out, option->name, value.text);
    }
}

void recipe_command(const Recipe *recipe, Buffer *out) {
    add_command(recipe, false, out);
}

void recipe_short_command(const Recipe *recipe, Buffer *out) {
    add_command(recipe, true, out);
}
