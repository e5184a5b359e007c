/* An option's value: in a recipe, and as text. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "recipe/options.h"

OptionValue recipe_value(const Recipe *recipe, const Option *option) {
    assert(option->role != ROLE_RUN);
    const void *field = (const char *)recipe + option->offset;
    if (option->type == TYPE_TEXT)
        return (OptionValue){.text = field};
    if (option->dimensions)
        return (OptionValue){.extent = *(const Extent *)field};
    return (OptionValue){.number = *(const int *)field};
}

void recipe_put(Recipe *recipe, const Option *option, OptionValue value) {
    assert(option->role != ROLE_RUN);
    void *field = (char *)recipe + option->offset;
    if (option->type == TYPE_TEXT) {
        assert(value.text && strlen(value.text) <= (size_t)option_most_bytes(option));
        memmove(field, value.text, strlen(value.text) + 1);
    } else if (option->dimensions) {
        *(Extent *)field = value.extent;
    } else {
        *(int *)field = value.number;
    }
}

OptionValue option_valid_value(const Option *option, const char *text) {
    OptionValue value = {0};
    Error unused;
    const bool is_valid = option_parse(option, text, &value, &unused);
    assert(is_valid);
    return value;
}

OptionValue option_default(const Option *option) {
    return option->preset ? option_valid_value(option, option->preset) : (OptionValue){0};
}

Source recipe_source(const Recipe *recipe, const char *name) {
    const Option *option = option_find(recipe->shape, name);
    return option ? (Source)recipe->source[option_place(recipe->shape, option)] : FROM_DEFAULT;
}

bool option_is_derived(const Option *option, const Recipe *recipe) {
    if (recipe->source[option_place(recipe->shape, option)] != FROM_DEFAULT)
        return false;
    if (option->replaced_by)
        return recipe_source(recipe, option->replaced_by) != FROM_DEFAULT;
    return option->follows != NULL;
}

static void format_extent(const Option *option, Extent extent, OptionText *out) {
    const int decimals = option_decimals(option);
    const NumberText x = number_text(extent.x, decimals);
    const NumberText y = number_text(extent.y, decimals);
    const NumberText z = number_text(extent.z, decimals);
    const bool has_height = option->takes_height && extent.z;
    if (option->dimensions == 2 && !has_height)
        snprintf(out->text, sizeof out->text, "%sx%s", x.text, y.text);
    else if (!has_height && extent.x == extent.y && extent.y == extent.z)
        snprintf(out->text, sizeof out->text, "%s", x.text);
    else
        snprintf(out->text, sizeof out->text, "%sx%sx%s", x.text, y.text, z.text);
}

OptionText option_format(const Option *option, OptionValue value) {
    OptionText out;
    switch (option->type) {
    case TYPE_FLAG:
        snprintf(out.text, sizeof out.text, "%s", value.number ? "true" : "false");
        break;
    case TYPE_INTEGER:
    case TYPE_LENGTH:
        snprintf(out.text, sizeof out.text, "%s", number_text(value.number, option_decimals(option)).text);
        break;
    case TYPE_CHOICE:
        snprintf(out.text, sizeof out.text, "%s", option_choice(option, value.number));
        break;
    case TYPE_COUNTS:
    case TYPE_AREA:
        format_extent(option, value.extent, &out);
        break;
    case TYPE_TEXT:
    case TYPE_PATH:
        snprintf(out.text, sizeof out.text, "%s", value.text ? value.text : "");
        break;
    }
    return out;
}

OptionText recipe_text(const Recipe *recipe, const Option *option) {
    return option_format(option, recipe_value(recipe, option));
}
