#include "cli/arguments.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "recipe/options.h"
#include "recipe/profile.h"

/* Takes the flag at argv[*at], and its value if that is the next word. */
static bool take_flag(int argc, char **argv, int *at, Arguments *arguments, Error *error) {
    const char *word = argv[*at];
    const bool is_short = word[1] != '-';
    const char *name = word + (is_short ? 1 : 2);
    const size_t length = strcspn(name, "=");
    Flag flag = {.value = name[length] ? name + length + 1 : NULL};
    snprintf(flag.name, sizeof flag.name, "%.*s", (int)length, name);
    const Option *option = option_find(flag.name, ~0);
    const bool is_output = text_same(flag.name, is_short ? "o" : "output");
    if (is_short && !is_output) {
        const char *closest = option_suggest(flag.name, ~0);
        return closest
                   ? refuse(error, "unknown option %.60s; did you mean --%s?", word, closest)
                   : refuse(error, "unknown option %.60s; options start with two dashes, but for -o", word);
    }
    const bool needs_value = !flag.value && (!option || option->type != TYPE_FLAG);
    if (needs_value && *at + 1 < argc && (strncmp(argv[*at + 1], "--", 2) != 0 || !argv[*at + 1][2]))
        flag.value = argv[++*at];
    else if (needs_value && (option || is_output))
        return refuse(error, "%s needs a value: %s", word, option ? option_placeholder(option).text : "FILE");
    else if (!flag.value)
        flag.value = needs_value ? "" : "true";
    if (is_output)
        PUSH(arguments->outputs, flag.value);
    else
        PUSH(arguments->flags, flag);
    return true;
}

bool arguments_parse(int argc, char **argv, Arguments *arguments, Error *error) {
    *arguments = (Arguments){0};
    bool flags_ended = false;
    for (int at = 0; at < argc; at++) {
        if (flags_ended || argv[at][0] != '-' || !argv[at][1])
            PUSH(arguments->operands, argv[at]);
        else if (!strcmp(argv[at], "--"))
            flags_ended = true;
        else if (!take_flag(argc, argv, &at, arguments, error))
            return false;
    }
    return true;
}

void arguments_free(Arguments *arguments) {
    free(arguments->flags.at);
    free(arguments->outputs.at);
    free(arguments->operands.at);
}

const char *arguments_value(const Arguments *arguments, const char *name) {
    for (int i = arguments->flags.count - 1; i >= 0; i--)
        if (text_same(arguments->flags.at[i].name, name))
            return arguments->flags.at[i].value;
    return NULL;
}

bool arguments_expect_operands(const Arguments *arguments, int count, const char *what, Error *error) {
    if (arguments->operands.count > count)
        return refuse(error, "unexpected '%.200s'; options start with --, and an output file goes after -o",
                      arguments->operands.at[count]);
    return arguments->operands.count == count || refuse(error, "this command needs %s", what);
}

bool arguments_recipe(const Arguments *arguments, Shape shape, const Recipe *stored, Recipe *recipe,
                      Error *error) {
    *recipe = recipe_defaults(shape);
    const char *profile = option_find("profile", 1 << shape) ? arguments_value(arguments, "profile") : NULL;
    if (profile && !profile_apply(profile, FROM_PROFILE, recipe, error))
        return false;
    for (int i = 0; stored && i < OPTION_COUNT; i++)
        if (stored->source[i] == FROM_FILE &&
            !recipe_set(recipe, OPTIONS[i].name, option_format(&OPTIONS[i], stored).text, FROM_FILE, error))
            return false;
    for (int i = 0; i < arguments->flags.count; i++)
        if (!recipe_set(recipe, arguments->flags.at[i].name, arguments->flags.at[i].value, FROM_FLAG, error))
            return false;
    if (recipe_source(recipe, "seed") != FROM_DEFAULT || !option_find("seed", 1 << shape))
        return true;
    return recipe_pick_seed(recipe, error);
}
