/* An option's value from text, as people type it. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "recipe/options.h"

static bool parse_choice(const Option *option, const char *text, OptionValue *value, Error *error) {
    char name[32];
    snprintf(name, sizeof name, "%s", text);
    char *comma = strchr(name, ','); /* as in M2,5 */
    if (comma)
        *comma = '.';
    const char *typed = text_trim(name);
    Suggestion suggestion = {.typed = typed};
    for (int i = 0; option_choice(option, i); i++) {
        if (text_loosely_equals(typed, option_choice(option, i))) {
            value->number = i;
            return true;
        }
        suggestion_offer(&suggestion, option_choice(option, i));
    }
    error_set(error, STATUS_REFUSED, "this is not one of %s", option_placeholder(option).text);
    if (suggestion.closest)
        error_add_remedy(error, option->name, suggestion.closest);
    return false;
}

static bool parse_flag(const char *text, OptionValue *value, Error *error) {
    static const struct {
        const char *no, *yes;
    } words[] = {{"false", "true"}, {"no", "yes"}, {"off", "on"}, {"0", "1"}};
    for (int i = 0; i < COUNT_OF(words); i++) {
        value->number = text_loosely_equals(text, words[i].yes);
        if (value->number || text_loosely_equals(text, words[i].no))
            return true;
    }
    return refuse(error, "this is not true or false");
}

static bool parse_text(const Option *option, const char *text, OptionValue *value, Error *error) {
    const bool may_be_empty = option->preset && !*option->preset;
    if (!*text && !may_be_empty)
        return refuse(error, "this is empty; give it a value");
    if (option->role != ROLE_RUN && strlen(text) > (size_t)option_most_bytes(option))
        return refuse(error, "this is longer than the limit of %d bytes", option_most_bytes(option));
    value->text = text;
    return true;
}

/* "4.5" for "bb", and any other text as it is. */
static const char *value_of_pick(const Option *option, const char *text) {
    for (const Pick *pick = option->picks; pick && pick->value; pick++) {
        if (pick->name && text_loosely_equals(text, pick->name))
            return pick->value;
    }
    return text;
}

static bool parse_by_type(const Option *option, const char *text, OptionValue *value, Error *error) {
    *value = (OptionValue){0};
    switch (option->type) {
    case TYPE_FLAG:
        return parse_flag(text, value, error);
    case TYPE_CHOICE:
        return parse_choice(option, text, value, error);
    case TYPE_TEXT:
    case TYPE_PATH:
        return parse_text(option, text, value, error);
    case TYPE_INTEGER:
    case TYPE_LENGTH:
    case TYPE_COUNTS:
    case TYPE_AREA:
        break;
    }
    return option_parse_numbers(option, value_of_pick(option, text), value, error);
}

bool option_parse(const Option *option, const char *text, OptionValue *value, Error *error) {
    if (parse_by_type(option, text, value, error))
        return true;
    char quoted[VALUE_SIZE];
    snprintf(quoted, sizeof quoted, "'%.60s'", text);
    error_set_option(error, option->name, quoted);
    return false;
}
