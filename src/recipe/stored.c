#include "recipe/stored.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "recipe/conflicts.h"
#include "recipe/migration.h"

json_t *option_value_json(const Option *option, OptionValue value) {
    switch (option->type) {
    case TYPE_FLAG:
        return json_boolean(value.number);
    case TYPE_INTEGER:
        return json_integer(value.number);
    case TYPE_LENGTH:
        return json_mm(value.number);
    case TYPE_TEXT:
    case TYPE_PATH:
        return value.text ? json_text(value.text) : json_null();
    case TYPE_CHOICE:
    case TYPE_COUNTS:
    case TYPE_AREA:
        break;
    }
    return json_string(option_format(option, value).text);
}

static json_t *values_of(const Recipe *recipe, bool with_derived) {
    json_t *values = json_pack("{ss}", "shape", recipe->shape->name);
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (!option_is_stored(option) || (option->is_list && !*recipe_value(recipe, option).text))
            continue;
        /* A size and a count of cells decide each other, so only the one that was given is ever listed. */
        if (option_is_derived(option, recipe) && (!with_derived || option->dimensions))
            continue;
        json_object_set_new(values, option_key(option).text,
                            option_value_json(option, recipe_value(recipe, option)));
    }
    return values;
}

json_t *recipe_json(const Recipe *recipe) {
    return values_of(recipe, true);
}

char *recipe_stored_text(const Recipe *recipe) {
    Buffer text = {0};
    json_write(json_pack("{si so}", "format", RECIPE_FORMAT, "recipe", values_of(recipe, false)), &text);
    return text.data;
}

static void values_set(json_t *values, const char *key, json_t *value) {
    const Option *option = option_of_any_shape(key);
    if (option && option_is_stored(option))
        json_object_set(values, option->name, value);
    else if (text_loosely_equals(key, "shape"))
        json_object_set(values, "shape", value);
    else if (text_loosely_equals(key, FORMAT_KEY))
        json_object_set(values, FORMAT_KEY, value);
}

void values_set_all(json_t *values, json_t *object) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        values_set(values, key, value);
    }
}

static bool values_add_stored(json_t *values, const char *text, Error *error) {
    json_t *stored = json_parse(text, error);
    if (!stored)
        return false;
    const json_int_t format = json_integer_value(json_member(stored, FORMAT_KEY));
    values_set_all(values, json_member(stored, "recipe"));
    json_object_set_new(values, FORMAT_KEY, json_sprintf("%lld", (long long)format));
    json_decref(stored);
    if (format < 1 || (format <= RECIPE_FORMAT && !json_object_get(values, "shape")))
        return fail(error, "its recipe is damaged");
    return true;
}

/* Turns OpenSCAD's "[7, 5, 4]" into "7x 5x 4", in place. */
static char *vector_as_flag(const Option *option, char *vector) {
    char *text = vector + 1;
    text[strlen(text) - 1] = '\0';
    /* One variable holds the cells of both a cube and a flat maze, which passes over the third. */
    const bool may_have_spare = option->type == TYPE_COUNTS;
    int numbers = 1;
    for (char *comma = strchr(text, ','); comma; comma = strchr(comma, ',')) {
        numbers++;
        const bool is_spare = may_have_spare && numbers > option->dimensions;
        *comma = is_spare ? '\0' : 'x';
    }
    return text;
}

/* In OpenSCAD a 0 leaves a value to follow the others, and "" is no text. */
static bool is_automatic(const Option *option, const char *text) {
    if (option->type == TYPE_TEXT)
        return !*text;
    const bool is_all_zeros = strchr(text, '0') && !text[strspn(text, "0.,x ")];
    return is_all_zeros && (option->type == TYPE_COUNTS || (option->type == TYPE_LENGTH && option->follows));
}

static bool set_from_json(Recipe *recipe, const Option *option, json_t *value, Error *error) {
    Buffer written = {0};
    if (json_is_string(value))
        buffer_add_text(&written, json_string_value(value));
    else
        json_write(json_incref(value), &written);

    char *text = option->type == TYPE_TEXT ? written.data : text_trim(written.data);
    if (option->dimensions && *text == '[' && text_loosely_ends_with(text, "]"))
        text = vector_as_flag(option, text);
    const bool done = is_automatic(option, text) || recipe_set(recipe, option->name, text, FROM_FILE, error);
    buffer_free(&written);
    return done;
}

bool refuse_shape(const char *name, Error *error) {
    Buffer toys = {0};
    shapes_list(shapes_with(IS_TOY), "|", &toys);
    error_set(error, STATUS_REFUSED, "shape '%.60s' is not one of %s", name, buffer_text(&toys));
    buffer_free(&toys);
    return false;
}

static const Shape *unnamed_shape(json_t *values, Error *error) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(values, key, value) {
        if (strcmp(key, FORMAT_KEY) != 0 && !option_find(&SHAPES[0], key)) {
            error_set(error, STATUS_REFUSED,
                      "it sets %s but names no shape; add one, or put its .scad file beside it", key);
            return NULL;
        }
    }
    return &SHAPES[0];
}

static const Shape *shape_of(json_t *values, Error *error) {
    const json_t *value = json_object_get(values, "shape");
    if (!value)
        return unnamed_shape(values, error);
    const char *name = json_is_string(value) ? json_string_value(value) : "";
    const Shape *shape = shape_named(name);
    if (shape && shape->kind)
        return shape;
    refuse_shape(name, error);
    return NULL;
}

bool recipe_from_values(json_t *values, Recipe *recipe, Error *error) {
    /* The format comes first, since a newer one may have other shapes. */
    const char *format = json_string_value(json_object_get(values, FORMAT_KEY));
    Recipe dated = {.format = 1};
    if (format && !recipe_set_format(&dated, format, error))
        return false;
    const Shape *shape = shape_of(values, error);
    if (!shape)
        return false;
    *recipe = recipe_defaults(shape);
    recipe->format = dated.format;
    FOR_OPTIONS_OF (shape, option) {
        json_t *value = json_object_get(values, option->name);
        if (value && !set_from_json(recipe, option, value, error))
            return false;
    }
    /* OpenSCAD has a variable for every option, also for one that another has replaced. */
    FOR_OPTIONS_OF (shape, option) {
        if (option->replaced_by && recipe_is_given(recipe, option->replaced_by))
            recipe_forget(recipe, option->name);
    }
    return true;
}

bool recipe_from_stored(const char *text, Recipe *recipe, Error *error) {
    json_t *values = json_object();
    const bool done = values_add_stored(values, text, error) && recipe_from_values(values, recipe, error);
    json_decref(values);
    return done;
}
