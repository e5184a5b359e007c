/* Rewords the engine's messages, which name flags, for someone who sees a form. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "engine/form.h"
#include "recipe/options.h"

static size_t word_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyz-");
}

/* The field whose flag the text starts with, or NULL. */
static const Option *field_at(const Shape *shape, const char *text) {
    if (!text_starts_with(text, "--"))
        return NULL;
    OptionText name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)word_length(text + 2), text + 2);
    const Option *option = option_find(shape, name.text);
    return option && option->label ? option : NULL;
}

/* The choice that stands after a space at the start of the text, or NULL. */
static const char *choice_at(const Option *option, const char *text) {
    if (*text != ' ' || !option->titles)
        return NULL;
    for (int i = 0; option_choice(option, i); i++) {
        const char *choice = option_choice(option, i);
        if (text_starts_with(text + 1, choice) && word_length(text + 1) == strlen(choice))
            return choice;
    }
    return NULL;
}

/* Adds the words for the flag at the start of the text, and returns what follows the flag. */
static const char *add_field(const Option *option, const char *text, Buffer *out) {
    text += strlen("--") + strlen(option->name);
    buffer_add_text(out, option->label);
    const char *choice = choice_at(option, text);
    if (!choice)
        return text;
    buffer_printf(out, " “%s”", option_choice_title(option, choice));
    return text + strlen(" ") + strlen(choice);
}

char *plain_words(const Shape *shape, const char *message) {
    static const char FIT_TEST_COMMAND[] = "`mazesmith fit-test`";
    Buffer out = {0};
    buffer_add_text(&out, "");
    while (*message) {
        const Option *option = field_at(shape, message);
        if (option) {
            message = add_field(option, message, &out);
        } else if (text_starts_with(message, FIT_TEST_COMMAND)) {
            buffer_add_text(&out, "the fit test");
            message += strlen(FIT_TEST_COMMAND);
        } else {
            buffer_add(&out, message++, 1);
        }
    }
    if (out.data[0] >= 'a' && out.data[0] <= 'z')
        out.data[0] += 'A' - 'a';
    return out.data;
}

const char *field_named_in(const Shape *shape, const char *message) {
    for (; *message; message++) {
        const Option *option = field_at(shape, message);
        if (option)
            return option->name;
    }
    return NULL;
}
