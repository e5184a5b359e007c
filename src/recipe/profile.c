#include "recipe/profile.h"

#include <assert.h>
#include <string.h>

#include "base/embedded.h"
#include "base/key_values.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/text_file.h"
#include "recipe/migration.h"
#include "recipe/options.h"

#define COMMENT_STARTS "#;"

typedef struct {
    Recipe *recipe;
    Source source;
    Recipe seen; /* holds only what this file has set */
    int settings;
} Reading;

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

static char *unquoted(char *value) {
    const size_t length = strlen(value);
    if (length < 2 || !is_quote(value[0]) || value[length - 1] != value[0])
        return value;
    value[length - 1] = '\0';
    return value + 1;
}

/* Text that is pasted from a web page has no-break spaces. */
static char *with_plain_spaces(char *text) {
    static const char no_break_space[] = "\xc2\xa0";
    for (char *at = strstr(text, no_break_space); at; at = strstr(at, no_break_space))
        memset(at, ' ', strlen(no_break_space));
    return text_trim(text);
}

static char *plain_value(char *value) {
    value[strcspn(value, COMMENT_STARTS)] = '\0';
    return unquoted(with_plain_spaces(value));
}

/* In quotes, text is taken as it stands. A comment may follow the closing quote, and cannot be told from the
 * text without one. NULL on failure. */
static char *text_value(const char *key, char *value, Error *error) {
    char *inside = unquoted(value);
    if (inside != value)
        return inside;
    char *closing = is_quote(*value) ? strrchr(value + 1, *value) : NULL;
    if (closing && strspn(text_skip_spaces(closing + 1), COMMENT_STARTS) > 0) {
        *closing = '\0';
        return value + 1;
    }
    if (strpbrk(value, COMMENT_STARTS)) {
        error_set(error, STATUS_REFUSED,
                  "%s holds a # or a ; that may start a comment; put the text in quotes", key);
        return NULL;
    }
    return value;
}

static bool take_setting(void *context, const KeyValue *entry, Error *error) {
    Reading *reading = context;
    if (!entry->key)
        return true; /* sections only help the reader */
    reading->settings++;
    const char *key = with_plain_spaces(entry->key);
    if (text_loosely_equals(key, FORMAT_KEY))
        return recipe_set_format(reading->recipe, plain_value(entry->value), error);
    const Option *option = option_find(reading->recipe->shape, key);
    const bool is_text = option && option->type == TYPE_TEXT && option_is_stored(option);
    const char *value = is_text ? text_value(key, entry->value, error) : plain_value(entry->value);
    if (!value || !recipe_set(reading->recipe, key, value, reading->source, error))
        return false;
    if (!option)
        return true; /* it is another shape's */
    if (recipe_source(&reading->seen, key) != FROM_DEFAULT &&
        strcmp(recipe_text(&reading->seen, option).text, recipe_text(reading->recipe, option).text) != 0)
        return refuse(error, "%s is set twice, to different values; keep one", key);
    return recipe_set(&reading->seen, key, value, FROM_FILE, error);
}

static bool parse(char *text, Source source, Recipe *recipe, Error *error) {
    static const KeyValueDialect dialect = {.delimiters = "="};
    Reading reading = {.recipe = recipe, .source = source, .seen = {.shape = recipe->shape}};
    recipe->format = 1;
    if (!key_values_read(text, &dialect, take_setting, &reading, error))
        return false;
    if (reading.settings == 0)
        return fail(error, "holds no settings; a profile has lines like `layer_height = 0.2`");
    return true;
}

bool profile_built_in(const char *name, Buffer *bytes) {
    char *path = format_string("profiles/%s.ini", text_loosely_equals(name, "default") ? "solid" : name);
    const EmbeddedFile *file = EMBEDDED_FILES;
    while (file->path && !text_loosely_equals(file->path, path))
        file++;
    free(path);
    if (!file->path)
        return false;
    buffer_add(bytes, file->data, file->size);
    return true;
}

bool profile_apply(const InputFile *file, Source source, Recipe *recipe, Error *error) {
    Buffer text = {0};
    const bool done = text_decode_copy(&file->bytes, &text, error) && parse(text.data, source, recipe, error);
    buffer_free(&text);
    if (!done)
        error_add_context(error, "%s", file->name);
    return done;
}

const Purpose PURPOSES[] = {
    {"child", "round", "For a child", "An easy tray with a large ball that stays in"},
    {"key-ring", "round", "Key ring", "A pocket tray with a tab for a ring and a name"},
    {"cash-box", "box", "Cash box", "A gift box for rolled banknotes, hard to open"},
    {"collector", "faces", "For a collector", "A six-face cube with the hardest maze"},
    {0},
};

Recipe purpose_recipe(const Purpose *purpose) {
    Recipe recipe = recipe_defaults(shape_named(purpose->shape));
    InputFile file = {.name = purpose->name};
    Error impossible;
    const bool is_applied = profile_built_in(purpose->name, &file.bytes) &&
                            profile_apply(&file, FROM_PROFILE, &recipe, &impossible);
    assert(is_applied);
    buffer_free(&file.bytes);
    return recipe;
}

bool profile_suits(const char *name, const Shape *shape, Error *error) {
    for (const Purpose *purpose = PURPOSES; purpose->name; purpose++) {
        if (text_loosely_equals(name, purpose->name) && shape_named(purpose->shape)->kind != shape->kind)
            return refuse(error, "--profile %s is for another toy; use mazesmith %s --profile %s",
                          purpose->name, purpose->shape, purpose->name);
    }
    return true;
}
