#include "formats/scad/arguments.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "design/label.h"
#include "formats/scad/rows.h"
#include "recipe/conflicts.h"
#include "recipe/migration.h"
#include "recipe/stored.h"

/* ---- Values ---- */

/* The library rounds a length to microns in the same way. */
static void add_number(const Option *option, double number, Buffer *out) {
    const double largest = 1e12;
    const bool is_exact = option_decimals(option) || number == floor(number);
    if (is_exact && fabs(number) < largest)
        buffer_add_text(out, MM(llround(number * MICRONS_PER_MM)));
    else
        json_write(json_real(number), out);
}

/* As it would follow a flag. The library passes over what a list holds beyond the option's dimensions. */
static void add_as_flag(const Option *option, json_t *value, Buffer *out) {
    if (json_is_string(value)) {
        buffer_add_text(out, json_string_value(value));
    } else if (json_is_real(value)) {
        add_number(option, json_real_value(value), out);
    } else if (json_is_array(value) && option->dimensions) {
        for (size_t i = 0; i < MIN(json_array_size(value), (size_t)option->dimensions); i++) {
            buffer_add_text(out, i ? "x" : "");
            add_as_flag(option, json_array_get(value, i), out);
        }
    } else {
        json_write(json_incref(value), out);
    }
}

static bool is_zero(json_t *value) {
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (!is_zero(json_array_get(value, i)))
            return false;
    }
    return json_array_size(value) || (json_is_real(value) && json_real_value(value) == 0);
}

static bool is_text(json_t *value, const char *text) {
    return json_is_string(value) && !strcmp(json_string_value(value), text);
}

static bool holds_only(json_t *value, const char *letters) {
    const char *text = json_string_value(value);
    return text && !text[strspn(text, letters)];
}

static bool is_left_as_usual(const Option *option, json_t *value) {
    if (option->type == TYPE_TEXT)
        return holds_only(value, " ");
    if (option->type == TYPE_CHOICE)
        return scad_may_be_automatic(option) && is_text(value, "auto");
    return (scad_may_be_automatic(option) || option->type == TYPE_COUNTS) && is_zero(value);
}

static bool is_list_of_numbers(json_t *value, int least) {
    for (int i = 0; i < least; i++) {
        if (!json_is_real(json_array_get(value, (size_t)i)))
            return false;
    }
    return least > 0;
}

/* Flags take more forms than the library does, such as "Hex", "6mm" and 4,5. */
static bool library_accepts(const Option *option, json_t *value) {
    if (option->type == TYPE_FLAG)
        return json_is_boolean(value);
    if (option->type == TYPE_TEXT)
        return json_is_string(value);
    for (int i = 0; option_choice(option, i); i++) {
        if (is_text(value, option_choice(option, i)))
            return true;
    }
    if (!strcmp(option->name, "seed") && holds_only(value, "0123456789"))
        return true;
    return option->type != TYPE_CHOICE &&
           (json_is_real(value) || is_list_of_numbers(value, option->dimensions));
}

static void warn_of_form(const char *key, const char *taken, Warnings *warnings) {
    warn(warnings, "OpenSCAD does not take %s as the file has it; it was read as %.60s", key, taken);
}

static bool take_argument(const Option *option, json_t *arguments, ScadReading *reading, Error *error) {
    const OptionText key = option_key(option);
    json_t *value = json_object_get(arguments, key.text);
    if (option->role != ROLE_GEOMETRY || !value || is_left_as_usual(option, value))
        return true;
    Buffer text = {0};
    add_as_flag(option, value, &text);
    const bool done = recipe_set(&reading->recipe, option->name, buffer_text(&text), FROM_FILE, error);
    if (done && !library_accepts(option, value))
        warn_of_form(key.text, recipe_text(&reading->recipe, option).text, &reading->warnings);
    buffer_free(&text);
    return done;
}

/* ---- The recipe ---- */

static const char *shape_name(json_t *arguments) {
    const char *name = json_string_value(json_object_get(arguments, "shape"));
    return name ? name : "";
}

/* NULL if they name none. */
static const Shape *toy_of(json_t *arguments) {
    const Shape *shape = shape_named(shape_name(arguments));
    return shape && shape->scad ? shape : NULL;
}

bool arguments_are_complete(json_t *arguments) {
    const Shape *toy = toy_of(arguments);
    if (!toy)
        return json_object_get(arguments, "shape") != NULL;
    FOR_OPTIONS_OF (toy, option) {
        const bool may_differ =
            !strcmp(option->name, "part") || (option->follows && !scad_may_be_automatic(option));
        if (option->role == ROLE_GEOMETRY && may_differ &&
            !json_object_get(arguments, option_key(option).text))
            return false;
    }
    return true;
}

static bool take_listed_settings(json_t *settings, Recipe *recipe, Error *error) {
    for (size_t i = 0; i < json_array_size(settings); i++) {
        const char *name = NULL;
        const char *value = NULL;
        if (json_unpack(json_array_get(settings, i), "[ss]", &name, &value) == 0 &&
            !recipe_set(recipe, name, *value ? value : "true", FROM_FILE, error))
            return false;
    }
    return true;
}

/* The library minds a wrong value only if it counts. Which do is known once the rest are set. */
static bool take_geometry(json_t *arguments, ScadReading *reading, Error *error) {
    Recipe *recipe = &reading->recipe;
    Error told_below;
    FOR_OPTIONS_OF (recipe->shape, option)
        take_argument(option, arguments, reading, &told_below);
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (option->replaced_by && recipe_is_given(recipe, option->replaced_by))
            recipe_forget(recipe, option->name);
        else if (option_matters(option, recipe) && !take_argument(option, arguments, reading, error))
            return false;
    }
    return true;
}

bool arguments_take(json_t *arguments, ScadReading *reading, Error *error) {
    const Shape *toy = toy_of(arguments);
    if (!toy)
        return refuse_shape(shape_name(arguments), error);
    if (strcmp(shape_name(arguments), toy->name) != 0)
        warn_of_form("shape", toy->name, &reading->warnings);
    Recipe recipe = recipe_defaults(toy);
    if (reading->recipe.shape)
        recipe_take_printing(&recipe, &reading->recipe);
    else if (!take_listed_settings(json_object_get(arguments, SCAD_PRINTING_VARIABLE), &recipe, error))
        return false;
    const json_t *format = json_object_get(arguments, FORMAT_KEY);
    if (!recipe_set_format(&recipe, format ? number_text(llround(json_number_value(format)), 0).text : "1",
                           error))
        return false;
    reading->recipe = recipe;
    reading->has_maze = take_geometry(arguments, reading, error);
    return reading->has_maze;
}

bool arguments_check_label(json_t *arguments, Error *error) {
    const Shape *toy = toy_of(arguments);
    const Option *label = toy ? scad_row(toy, "label") : NULL;
    if (!label)
        return true;
    ScadReading reading = {.recipe = recipe_defaults(toy)};
    return take_argument(label, arguments, &reading, error) && label_check(&reading.recipe, error);
}
