#include "engine/forms/options_report.h"

#include "design/kind.h"
#include "engine/forms/form.h"
#include "recipe/conflicts.h"
#include "recipe/profile.h"
#include "recipe/stored.h"

static json_t *names_of(ShapeSet shapes) {
    json_t *names = json_array();
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (shapes & shape_alone(&SHAPES[i]))
            json_array_append_new(names, json_string(SHAPES[i].name));
    }
    return names;
}

static json_t *choices_of(const Option *option) {
    json_t *choices = json_array();
    for (int i = 0; option_choice(option, i); i++)
        json_array_append_new(choices, json_string(option_choice(option, i)));
    return choices;
}

static void set_text(json_t *row, const char *key, const char *text) {
    if (text)
        json_object_set_new(row, key, json_string(text));
}

static void set_number(json_t *row, const char *key, const Option *option, int value) {
    json_object_set_new(row, key, form_number(option, value));
}

static json_t *titles_of(const Option *option) {
    json_t *titles = json_object();
    for (int i = 0; option_choice(option, i); i++) {
        const char *choice = option_choice(option, i);
        set_text(titles, choice, option_choice_title(option, choice));
    }
    return titles;
}

static json_t *picks_of(const Option *option) {
    json_t *picks = json_array();
    for (const Pick *pick = option->picks; pick->value; pick++)
        json_array_append_new(
            picks, json_pack("{ss ss ss*}", "value", pick->value, "title", pick->title, "name", pick->name));
    return picks;
}

static void add_form_columns(json_t *row, const Option *option) {
    set_text(row, "label", option->label);
    if (option->is_opaque)
        json_object_set_new(row, "opaque", json_true());
    if (option->rank)
        json_object_set_new(row, "rank", json_integer(option->rank));
    if (option->when.option)
        json_object_set_new(
            row, "when", json_pack("{ss ss*}", "option", option->when.option, "values", option->when.values));
    if (option->start)
        set_text(row, "start", option->start);
    else if (option_is_stored(option))
        set_text(row, "start", option->follows ? "" : option_format(option, option_default(option)).text);
    if (option->type == TYPE_CHOICE)
        json_object_set_new(row, "titles", titles_of(option));
    if (option->picks)
        json_object_set_new(row, "picks", picks_of(option));
}

static json_t *shape_titles(void) {
    json_t *titles = json_object();
    for (int i = 0; i < SHAPE_COUNT; i++)
        set_text(titles, SHAPES[i].name, SHAPES[i].title);
    return titles;
}

/* For each shape that may need PVA, the value with which it needs no supports. */
static json_t *ways_without_supports(void) {
    json_t *ways = json_object();
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        const Remedy *way = shape->kind ? shape->kind->without_supports : NULL;
        if (way)
            json_object_set_new(
                ways, shape->name,
                json_pack("{ss}", option_key(option_of(shape, way->option)).text, way->value));
    }
    return ways;
}

static json_t *starting_points(void) {
    json_t *points = json_array();
    for (const Purpose *purpose = PURPOSES; purpose->name; purpose++) {
        const Recipe recipe = purpose_recipe(purpose);
        json_t *values = json_object();
        FOR_OPTIONS_OF (recipe.shape, option) {
            if (recipe_is_given(&recipe, option->name))
                set_text(values, option->name, recipe_text(&recipe, option).text);
        }
        json_array_append_new(points, json_pack("{ss ss ss ss so}", "name", purpose->name, "title",
                                                purpose->title, "about", purpose->summary, "shape",
                                                purpose->shape, "values", values));
    }
    return points;
}

static json_t *option_row(const Option *option) {
    static const char *const types[] = {
        [TYPE_FLAG] = "flag",     [TYPE_INTEGER] = "integer", [TYPE_LENGTH] = "length",
        [TYPE_CHOICE] = "choice", [TYPE_COUNTS] = "counts",   [TYPE_AREA] = "area",
        [TYPE_TEXT] = "text",     [TYPE_PATH] = "path"};
    static const char *const roles[] = {
        [ROLE_GEOMETRY] = "geometry", [ROLE_PRINTING] = "printing", [ROLE_VIEW] = "run", [ROLE_RUN] = "run"};
    json_t *row = json_object();
    set_text(row, "name", option->name);
    set_text(row, "key", option_key(option).text);
    set_text(row, "type", types[option->type]);
    set_text(row, "role", roles[option->role]);
    set_text(row, "group", option->group);
    set_text(row, "help", option->help);
    json_object_set_new(row, "shapes", names_of(option_shapes(option)));
    json_object_set_new(row, "default",
                        option->follows ? json_null() : option_value_json(option, option_default(option)));
    set_text(row, "follows", option->follows);
    set_text(row, "unit", option_decimals(option) ? "mm" : option->unit);
    if (option->type == TYPE_CHOICE)
        json_object_set_new(row, "choices", choices_of(option));
    if (option->max) {
        set_number(row, "min", option, option->min);
        set_number(row, "max", option, option->max);
        set_number(row, "step", option, MAX(option->step, 1));
    }
    if (option->slider_max)
        set_number(row, "slider_max", option, option->slider_max);
    if (option->dimensions)
        json_object_set_new(row, "dimensions", json_integer(option->dimensions));
    add_form_columns(row, option);
    return row;
}

json_t *options_report(void) {
    json_t *rows = json_array();
    Options options = options_of_shapes(ALL_SHAPES);
    for (int i = 0; i < options.count; i++)
        json_array_append_new(rows, option_row(options.at[i]));
    free(options.at);
    return json_pack("{si so so so so so}", "format", REPORT_FORMAT, "shapes", names_of(shapes_with(IS_TOY)),
                     "shape_titles", shape_titles(), "without_supports", ways_without_supports(),
                     "starting_points", starting_points(), "options", rows);
}
