#include "cli/arguments.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "recipe/suggest.h"

static bool refuse_short_flag(const char *word, const char *name, Error *error) {
    const Guess guess = option_guess(ALL_SHAPES, name);
    if (guess.option && !guess.choice)
        return refuse(error, "unknown option %.60s; did you mean --%s?", word, guess.option->name);
    return refuse(error, "unknown option %.60s; options start with two dashes, but for -o", word);
}

static bool is_long_flag(const char *word) {
    return word[0] == '-' && word[1] == '-' && word[2];
}

/* Takes the flag at argv[*at], and its value if that is the next word. An unknown flag is kept, to be refused
 * once the shape is known. */
static bool take_flag(int argc, char **argv, int *at, Arguments *arguments, Error *error) {
    const char *word = argv[*at];
    const bool is_short = word[1] != '-';
    const char *name = word + (is_short ? 1 : 2);
    const size_t length = strcspn(name, "=");
    Flag flag = {.value = ""};
    snprintf(flag.name, sizeof flag.name, "%.*s", (int)length, name);
    const Option *option = option_of_any_shape(flag.name);
    const bool is_output = text_loosely_equals(flag.name, is_short ? "o" : "output");
    if (is_short && !is_output)
        return refuse_short_flag(word, flag.name, error);

    if (name[length] == '=') {
        flag.value = name + length + 1;
    } else if (option && option->type == TYPE_FLAG) {
        flag.value = "true";
    } else if (*at + 1 < argc && !is_long_flag(argv[*at + 1])) {
        *at += 1;
        flag.value = argv[*at];
    } else if (option || is_output) {
        return refuse(error, "%s needs a value: %s", word, option ? option_placeholder(option).text : "FILE");
    }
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
        if (text_loosely_equals(arguments->flags.at[i].name, name))
            return arguments->flags.at[i].value;
    return NULL;
}

int arguments_number(const Arguments *arguments, const Shape *shape, const char *name) {
    const char *text = arguments_value(arguments, name);
    if (!text || text_loosely_equals(text, "auto"))
        return 0;
    return option_valid_value(option_of(shape, name), text).number;
}

bool arguments_ask_for_json(const Arguments *arguments) {
    const char *text = arguments_value(arguments, "json");
    OptionValue value;
    Error told_elsewhere;
    return text && option_parse(option_of_any_shape("json"), text, &value, &told_elsewhere) && value.number;
}

bool arguments_expect_operands(const Arguments *arguments, int count, const char *what, Error *error) {
    if (arguments->operands.count > count)
        return refuse(error, "unexpected '%.200s'; options start with --, and an output file goes after -o",
                      arguments->operands.at[count]);
    if (arguments->operands.count < count)
        return refuse(error, "this command needs %s", what);
    return true;
}
