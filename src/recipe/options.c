#include "recipe/options.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const Option *last_row(const Option *table) {
    while (table[1].name)
        table++;
    return table;
}

const Option *option_next(const Shape *shape, const Option *option) {
    const Option *const *table = shape->options;
    if (!option)
        return *table;
    if (option[1].name)
        return option + 1;
    while (last_row(*table) != option)
        table++;
    return table[1];
}

const Option *option_find(const Shape *shape, const char *name) {
    for (const Option *const *table = shape->options; *table; table++) {
        for (const Option *option = *table; option->name; option++) {
            if (text_loosely_equals(name, option->name) ||
                (option->alias && text_loosely_equals(name, option->alias)))
                return option;
        }
    }
    return NULL;
}

const Option *option_of_any_shape(const char *name) {
    const Option *option = NULL;
    for (int i = 0; i < SHAPE_COUNT && !option; i++)
        option = option_find(&SHAPES[i], name);
    return option;
}

const Option *option_of(const Shape *shape, const char *name) {
    const Option *option = option_find(shape, name);
    assert(option);
    return option;
}

static bool option_applies(const Option *option, const Shape *shape) {
    return option_find(shape, option->name) == option;
}

ShapeSet option_shapes(const Option *option) {
    ShapeSet shapes = 0;
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (option_applies(option, &SHAPES[i]))
            shapes |= shape_alone(&SHAPES[i]);
    }
    return shapes;
}

int option_place(const Shape *shape, const Option *option) {
    int place = 0;
    for (const Option *const *table = shape->options; *table; table++) {
        for (const Option *row = *table; row->name; row++, place++) {
            assert(place < MAX_OPTIONS);
            if (row == option)
                return place;
        }
    }
    assert(!"the option is one of the shape's");
    return 0;
}

/* ---- Lists of rows ---- */

static void insert(Options *options, int place, const Option *option) {
    PUSH(*options, option); // NOLINT(bugprone-sizeof-expression): a list of pointers
    memmove(options->at + place + 1, options->at + place,
            (size_t)(options->count - 1 - place) * sizeof(const Option *));
    options->at[place] = option;
}

/* A row goes behind those of its name, or else behind those of its group. A new group that shapes the model
 * goes behind the others that do. */
static int place_in_list(const Options *options, const Option *option) {
    int behind_name = 0;
    int behind_group = 0;
    int behind_geometry = 0;
    for (int i = 0; i < options->count; i++) {
        const Option *listed = options->at[i];
        const bool shares_group = strcmp(listed->group, option->group) == 0;
        if (shares_group)
            behind_group = i + 1;
        if (shares_group && strcmp(listed->name, option->name) == 0)
            behind_name = i + 1;
        if (listed->role == ROLE_GEOMETRY)
            behind_geometry = i + 1;
    }
    if (behind_group)
        return behind_name ? behind_name : behind_group;
    return option->role == ROLE_GEOMETRY ? behind_geometry : options->count;
}

Options options_of_shapes(ShapeSet shapes) {
    Options options = {0};
    ShapeSet listed = 0;
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        if (!(shapes & shape_alone(shape)))
            continue;
        FOR_OPTIONS_OF (shape, option) {
            if (!(option_shapes(option) & listed))
                insert(&options, place_in_list(&options, option), option);
        }
        listed |= shape_alone(shape);
    }
    return options;
}

Options options_in_form(ShapeSet shapes) {
    Options grouped = options_of_shapes(shapes);
    Options options = {0};
    for (int i = 0; i < grouped.count; i++) {
        const Option *option = grouped.at[i];
        int place = options.count;
        while (option->rank && place > 0 &&
               (!options.at[place - 1]->rank || options.at[place - 1]->rank > option->rank))
            place--;
        insert(&options, place, option);
    }
    free(grouped.at);
    return options;
}

/* ---- Describing a row ---- */

const char *option_choice_title(const Option *option, const char *choice) {
    for (const ChoiceTitle *entry = option->titles; entry && entry->name; entry++) {
        if (strcmp(entry->name, choice) == 0)
            return entry->title;
    }
    return choice;
}

static bool is_among(const char *value, const char *values) {
    while (*values) {
        const size_t length = strcspn(values, "|");
        if (length == strlen(value) && strncmp(value, values, length) == 0)
            return true;
        values += length + strspn(values + length, "|");
    }
    return false;
}

bool option_matters(const Option *option, const Recipe *recipe) {
    if (option->replaced_by && recipe_source(recipe, option->replaced_by) != FROM_DEFAULT)
        return false;
    const Condition when = option->when;
    const Option *other = when.option ? option_find(recipe->shape, when.option) : NULL;
    if (!other)
        return true;
    if (!when.values)
        return recipe_source(recipe, when.option) != FROM_DEFAULT;
    return is_among(recipe_text(recipe, other).text, when.values);
}

bool option_is_stored(const Option *option) {
    return option->role == ROLE_GEOMETRY || option->role == ROLE_PRINTING;
}

int option_most_bytes(const Option *option) {
    return option->is_opaque || option->is_list ? MAX_TRACED_BYTES : MAX_TEXT_BYTES;
}

const char *option_choice(const Option *option, int index) {
    if (option->table)
        return option->table(index);
    return option->choices ? option->choices[index] : NULL;
}

OptionText option_key(const Option *option) {
    OptionText key;
    snprintf(key.text, sizeof key.text, "%s", option->name);
    for (char *dash = strchr(key.text, '-'); dash; dash = strchr(dash, '-'))
        *dash = '_';
    return key;
}

static const char *word_for_value(const Option *option) {
    static const char *const words[] = {
        [TYPE_FLAG] = "",      [TYPE_INTEGER] = "N",  [TYPE_LENGTH] = "MM", [TYPE_CHOICE] = "",
        [TYPE_COUNTS] = "NxN", [TYPE_AREA] = "MMxMM", [TYPE_TEXT] = "TEXT", [TYPE_PATH] = "FILE"};
    if (option->dimensions == 3)
        return "N|NxNxN";
    return option->unit ? "PERCENT" : words[option->type];
}

OptionText option_placeholder(const Option *option) {
    OptionText out;
    size_t length = (size_t)snprintf(out.text, sizeof out.text, "%s", word_for_value(option));
    for (int i = 0; option_choice(option, i); i++)
        length += (size_t)snprintf(out.text + length, sizeof out.text - length, "%s%s", length ? "|" : "",
                                   option_choice(option, i));
    return out;
}

int option_decimals(const Option *option) {
    const bool is_microns = option->type == TYPE_LENGTH || option->type == TYPE_AREA;
    return is_microns ? 3 : 0;
}
