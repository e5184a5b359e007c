/* Comments make the form: a line above a variable describes it, and one after it gives its slider or its
 * menu.
 */
#include "formats/scad/customizer.h"

#include <string.h>

#include "base/json.h"
#include "base/number.h"
#include "formats/scad/rows.h"
#include "recipe/migration.h"

/* The Customizer saves a number with six digits, so a longer seed is written as text. */
enum {
    LARGEST_NUMERIC_SEED = 999999
};

typedef struct {
    const char *file;
    const Shape *toy;  /* the recipe's if it has the option, or else the first of the file that does */
    const Option *row; /* that toy's */
    OptionValue value;
    bool is_own; /* the recipe's toy has it */
    bool is_automatic;
} Variable;

static Variable variable_named(const char *name, const Recipe *recipe) {
    Variable variable = {.file = recipe->shape->scad, .toy = recipe->shape};
    const Shape *other = NULL;
    while (!scad_row(variable.toy, name))
        variable.toy = other = scad_next_toy(variable.file, other);
    variable.row = scad_row(variable.toy, name);
    variable.is_own = variable.toy == recipe->shape;
    variable.is_automatic =
        scad_may_be_automatic(variable.row) && (!variable.is_own || option_is_derived(variable.row, recipe));
    if (!variable.is_automatic)
        variable.value = variable.is_own ? recipe_value(recipe, variable.row) : option_default(variable.row);
    return variable;
}

/* ---- Values and widgets ---- */

static bool is_seed(const Option *row) {
    return row->offset == COMMON(seed);
}

static bool is_long_seed(const Variable *variable) {
    return is_seed(variable->row) && variable->value.number > LARGEST_NUMERIC_SEED;
}

static void add_value(const Variable *variable, Buffer *out) {
    if (variable->row->type == TYPE_CHOICE && variable->is_automatic)
        scad_add_string("auto", out);
    else if (is_long_seed(variable))
        scad_add_string(option_format(variable->row, variable->value).text, out);
    else
        scad_add_value(variable->row, variable->value, out);
}

/* The Customizer would pull a value onto its slider, so the slider's end and step take in the written one. */
static void add_slider(const Variable *variable, Buffer *out) {
    const Option *row = variable->row;
    const Extent value = row->dimensions ? variable->value.extent : (Extent){variable->value.number, 0, 0};
    const int start = scad_may_be_automatic(row) ? 0 : row->min;
    const int usual_end = row->slider_max ? row->slider_max : row->max;
    const int end = is_seed(row) ? LARGEST_NUMERIC_SEED : usual_end;
    const int step = value.x % row->step || value.y % row->step ? 1 : row->step;
    const int decimals = option_decimals(row);
    buffer_printf(out, " // [%s:%s:%s]", number_text(start, decimals).text, number_text(step, decimals).text,
                  number_text(MAX(MAX(end, value.x), MAX(value.y, value.z)), decimals).text);
}

/* Takes over `titles`, an object of them by value. A title that only repeats its value is left out. */
static void add_menu(json_t *titles, Buffer *out) {
    const char *before = " // [";
    const char *value = NULL;
    json_t *title = NULL;
    json_object_foreach(titles, value, title) {
        buffer_printf(out, "%s%s", before, value);
        if (strcmp(value, json_string_value(title)) != 0)
            buffer_printf(out, ":%s", json_string_value(title));
        before = ", ";
    }
    buffer_add_text(out, "]");
    json_decref(titles);
}

/* Those that any toy of the file offers. */
static json_t *choice_titles(const Variable *variable) {
    json_t *titles = json_object();
    if (scad_may_be_automatic(variable->row))
        json_object_set_new(titles, "auto", json_text("Automatic"));
    FOR_TOYS_OF (variable->file, toy) {
        const Option *row = scad_row(toy, variable->row->name);
        for (int i = 0; row && option_choice(row, i); i++) {
            const char *choice = option_choice(row, i);
            json_object_set_new(titles, choice, json_text(option_choice_title(row, choice)));
        }
    }
    return titles;
}

static json_t *pick_titles(const Option *row) {
    json_t *titles = json_object();
    for (const Pick *pick = row->picks; pick->value; pick++)
        json_object_set_new(titles, pick->value, json_text(pick->title));
    return titles;
}

static void add_widget(const Variable *variable, Buffer *out) {
    if (variable->row->type == TYPE_CHOICE)
        add_menu(choice_titles(variable), out);
    else if (variable->row->type == TYPE_TEXT && variable->row->picks)
        add_menu(pick_titles(variable->row), out);
    else if (variable->row->step && !is_long_seed(variable))
        add_slider(variable, out);
}

/* ---- Descriptions ---- */

static void add_unit(const Option *row, Buffer *out) {
    const char *unit = option_decimals(row) ? "mm" : row->unit;
    const bool takes_zero = scad_may_be_automatic(row) && row->type != TYPE_CHOICE;
    if (unit || takes_zero)
        buffer_printf(out, " (%s%s%s)", unit ? unit : "", unit && takes_zero ? ", " : "",
                      takes_zero ? "0 = auto" : "");
}

/* As in ", for round or hex". */
static void add_toys_that_take(const Variable *variable, Buffer *out) {
    const char *before = ", for ";
    FOR_TOYS_OF (variable->file, toy) {
        if (scad_row(toy, variable->row->name)) {
            buffer_printf(out, "%s%s", before, toy->name);
            before = " or ";
        }
    }
}

/* The first clause of its help, or its label where that would not fit on one line of the Customizer. */
static void add_description(const Variable *variable, Buffer *out) {
    enum {
        LINE_LENGTH = 48
    };
    const Option *row = variable->row;
    Buffer tail = {0};
    add_unit(row, &tail);
    if (!variable->is_own)
        add_toys_that_take(variable, &tail);
    const size_t clause = strcspn(row->help, ";");
    if (clause + tail.size <= LINE_LENGTH)
        buffer_printf(out, "// %.*s%s\n", (int)clause, row->help, buffer_text(&tail));
    else
        buffer_printf(out, "// %s%s\n", row->label, buffer_text(&tail));
    buffer_free(&tail);
}

/* ---- Variables ---- */

static void add_variable(const char *name, const Recipe *recipe, Buffer *out) {
    const Variable variable = variable_named(name, recipe);
    add_description(&variable, out);
    buffer_printf(out, "%s = ", option_key(variable.row).text);
    add_value(&variable, out);
    buffer_add_text(out, ";");
    add_widget(&variable, out);
    buffer_add_text(out, "\n");
}

/* Only the program can trace letters or a picture, so the Customizer offers just the built-in outlines. */
static bool is_hidden(const Option *row, const Recipe *recipe) {
    return row->is_opaque || row->offset == COMMON(letters) ||
           (row->offset == COMMON(from) && *recipe->traced);
}

/* ---- Groups ---- */

static bool is_shown(const Option *row, const Recipe *recipe) {
    return row->role == ROLE_GEOMETRY && !is_hidden(row, recipe);
}

/* A form's first fields, and the seed, which gives another maze. */
static bool is_first(const Option *row) {
    return row->rank || is_seed(row);
}

static void add_first_group(const Recipe *recipe, Buffer *out) {
    buffer_add_text(out, "\n/* [Start here] */\n");
    const Options rows = options_in_form(shape_alone(recipe->shape));
    for (int i = 0; i < rows.count; i++) {
        if (is_shown(rows.at[i], recipe) && is_first(rows.at[i]))
            add_variable(rows.at[i]->name, recipe, out);
    }
    free(rows.at);
}

static void add_further_groups(const Recipe *recipe, Buffer *out) {
    const Options rows = options_of_shapes(shape_alone(recipe->shape));
    const char *group = "";
    for (int i = 0; i < rows.count; i++) {
        const Option *row = rows.at[i];
        if (!is_shown(row, recipe) || is_first(row))
            continue;
        if (strcmp(row->group, group) != 0)
            buffer_printf(out, "\n/* [More: %s] */\n", row->group);
        group = row->group;
        add_variable(row->name, recipe, out);
    }
    free(rows.at);
}

/* The choice among the toys that share the file, and the variables that only the others have. */
static void add_other_shapes(const Recipe *recipe, Buffer *out) {
    const Shape *own = recipe->shape;
    buffer_printf(out, "\n/* [More: Other shapes] */\n// The shape of the maze\nshape = \"%s\";", own->name);
    json_t *titles = json_object();
    FOR_TOYS_OF (own->scad, toy) {
        json_object_set_new(titles, toy->name, json_text(toy->title));
    }
    add_menu(titles, out);
    buffer_add_text(out, "\n");
    const Options variables = scad_variables(own->scad);
    for (int i = 0; i < variables.count; i++) {
        if (!scad_row(own, variables.at[i]->name))
            add_variable(variables.at[i]->name, recipe, out);
    }
    free(variables.at);
}

static void add_hidden_group(const Recipe *recipe, Buffer *out) {
    const char *heading = "\n/* [Hidden] */\n";
    FOR_OPTIONS_OF (recipe->shape, row) {
        if (row->role != ROLE_GEOMETRY || !is_hidden(row, recipe))
            continue;
        buffer_printf(out, "%s%s = ", heading, option_key(row).text);
        scad_add_value(row, recipe_value(recipe, row), out);
        buffer_add_text(out, ";\n");
        heading = "";
    }
}

void customizer_add_variables(const Recipe *recipe, Buffer *out) {
    const Shape *toy = recipe->shape;
    add_first_group(recipe, out);
    add_further_groups(recipe, out);
    if (scad_has_shapes(toy->scad))
        add_other_shapes(recipe, out);
    buffer_printf(out,
                  "\n/* [More: Preview] */\n// Shows the way through, in the preview only\nsolution = %s;\n",
                  recipe_text(recipe, option_of(toy, "solution")).text);
    buffer_printf(
        out, "// Leave this: it tells what a preset's values mean\n" FORMAT_KEY " = %d; // [%d:Format %d]\n",
        RECIPE_FORMAT, RECIPE_FORMAT, RECIPE_FORMAT);
    add_hidden_group(recipe, out);
}

void customizer_add_arguments(const Shape *toy, Buffer *out) {
    if (scad_has_shapes(toy->scad))
        buffer_add_text(out, "\n    shape = shape");
    else
        buffer_printf(out, "\n    shape = \"%s\"", toy->name);
    const Options variables = scad_variables(toy->scad);
    for (int i = 0; i < variables.count; i++) {
        const OptionText key = option_key(variables.at[i]);
        buffer_printf(out, ",\n    %s = %s", key.text, key.text);
    }
    free(variables.at);
}
