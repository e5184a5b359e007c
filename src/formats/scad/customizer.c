/* Comments make the form: a line above a variable describes it, and one after it gives its slider or its
 * menu.
 */
#include "formats/scad/customizer.h"

#include <string.h>

#include "base/json.h"
#include "base/number.h"
#include "base/text.h"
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
    bool is_automatic;
} Variable;

static Variable variable_named(const char *name, const Recipe *recipe) {
    Variable variable = {.file = recipe->shape->scad, .toy = recipe->shape};
    const Shape *other = NULL;
    while (!scad_row(variable.toy, name))
        variable.toy = other = scad_next_toy(variable.file, other);
    variable.row = scad_row(variable.toy, name);
    const bool is_own = variable.toy == recipe->shape;
    variable.is_automatic =
        scad_may_be_automatic(variable.row) && (!is_own || option_is_derived(variable.row, recipe));
    if (!variable.is_automatic)
        variable.value = is_own ? recipe_value(recipe, variable.row) : option_default(variable.row);
    return variable;
}

/* ---- Values and widgets ---- */

static bool is_seed(const Variable *variable) {
    return !strcmp(variable->row->name, "seed");
}

static bool is_long_seed(const Variable *variable) {
    return is_seed(variable) && variable->value.number > LARGEST_NUMERIC_SEED;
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
    const int end = is_seed(variable) ? LARGEST_NUMERIC_SEED : usual_end;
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

static void add_widget(const Variable *variable, Buffer *out) {
    if (variable->row->type == TYPE_CHOICE)
        add_menu(choice_titles(variable), out);
    else if (variable->row->step && !is_long_seed(variable))
        add_slider(variable, out);
}

/* ---- Descriptions. The Customizer can hide nothing, so each says when its variable counts. ---- */

static void add_condition(const Variable *variable, Buffer *out) {
    const Condition when = variable->row->when;
    const Option *other = scad_row(variable->toy, when.option);
    if (!other)
        return;
    if (!when.values || other->type == TYPE_FLAG) {
        const bool is_off = when.values && !strcmp(when.values, "false");
        buffer_printf(out, ". %s with %s", is_off ? "Not" : "Only", option_key(other).text);
        return;
    }
    buffer_printf(out, ". Only with %s: ", option_key(other).text);
    for (const char *name = when.values; *name;) {
        const int length = (int)strcspn(name, "|");
        char *choice = format_string("%.*s", length, name);
        buffer_printf(out, "%s%s", option_choice_title(other, choice), name[length] ? ", or " : "");
        name += name[length] ? length + 1 : length;
        free(choice);
    }
}

static void add_toys_that_take(const Variable *variable, Buffer *out) {
    Buffer titles = {0};
    bool is_for_all = true;
    FOR_TOYS_OF (variable->file, toy) {
        if (scad_row(toy, variable->row->name))
            buffer_printf(&titles, "%s%s", titles.size ? " or a " : "", toy->title);
        else
            is_for_all = false;
    }
    if (!is_for_all)
        buffer_printf(out, ". Only for a %s", text_make_lower(titles.data));
    buffer_free(&titles);
}

static void add_description(const Variable *variable, Buffer *out) {
    const Option *row = variable->row;
    buffer_printf(out, "// %s", row->help);
    if (option_decimals(row) || row->unit)
        buffer_printf(out, " (%s)", row->unit ? row->unit : "mm");
    if (scad_may_be_automatic(row) && row->type != TYPE_CHOICE)
        buffer_printf(out, ". %s0 is automatic: see the console", row->dimensions ? "All " : "");
    add_condition(variable, out);
    add_toys_that_take(variable, out);
    buffer_add_text(out, "\n");
}

/* ---- Variables ---- */

/* A variable is either a menu or a slider, so the common values get one of their own. */
static void add_picks(const Option *row, Buffer *out) {
    const OptionText key = option_key(row);
    buffer_printf(out, "// A common %s, in place of the slider below\n" SCAD_PICK_PREFIX "%s = 0;", key.text,
                  key.text);
    json_t *titles = json_pack("{ss}", "0", "As on the slider");
    for (const Pick *pick = row->picks; pick->value; pick++)
        json_object_set_new(titles, pick->value, json_text(pick->title));
    add_menu(titles, out);
    buffer_add_text(out, "\n");
}

static void add_variable(const char *name, const Recipe *recipe, Buffer *out) {
    const Variable variable = variable_named(name, recipe);
    if (variable.row->picks)
        add_picks(variable.row, out);
    add_description(&variable, out);
    buffer_printf(out, "%s = ", option_key(variable.row).text);
    add_value(&variable, out);
    buffer_add_text(out, ";");
    add_widget(&variable, out);
    buffer_add_text(out, "\n");
}

static void add_shape(const Shape *shape, Buffer *out) {
    buffer_printf(out, "// The shape of the maze\nshape = \"%s\";", shape->name);
    json_t *titles = json_object();
    FOR_TOYS_OF (shape->scad, toy) {
        json_object_set_new(titles, toy->name, json_text(toy->title));
    }
    add_menu(titles, out);
    buffer_add_text(out, "\n");
}

static void add_ranked(const ScadVariables *variables, const Recipe *recipe, Buffer *out) {
    int last_rank = 0;
    for (int i = 0; i < variables->count; i++)
        last_rank = MAX(last_rank, variables->at[i]->rank);
    for (int rank = 1; rank <= last_rank; rank++) {
        for (int i = 0; i < variables->count; i++) {
            if (variables->at[i]->rank == rank)
                add_variable(variables->at[i]->name, recipe, out);
        }
    }
}

static void add_groups(const ScadVariables *variables, const Recipe *recipe, Buffer *out) {
    json_t *groups = json_object();
    for (int i = 0; i < variables->count; i++) {
        if (!variables->at[i]->rank)
            json_object_set_new(groups, variables->at[i]->group, json_true());
    }
    const char *group = NULL;
    json_t *unused = NULL;
    json_object_foreach(groups, group, unused) {
        buffer_printf(out, "\n/* [More: %s] */\n", group);
        for (int i = 0; i < variables->count; i++) {
            if (!variables->at[i]->rank && !strcmp(variables->at[i]->group, group))
                add_variable(variables->at[i]->name, recipe, out);
        }
    }
    json_decref(groups);
}

void customizer_add_variables(const Recipe *recipe, Buffer *out) {
    const Shape *toy = recipe->shape;
    const ScadVariables variables = scad_variables(toy->scad);
    buffer_add_text(out, "\n/* [Start here] */\n");
    if (scad_has_shapes(toy->scad))
        add_shape(toy, out);
    add_ranked(&variables, recipe, out);
    add_groups(&variables, recipe, out);
    buffer_printf(out,
                  "\n/* [More: Preview] */\n// Shows the way through, in the preview only\nsolution = %s;\n",
                  recipe_text(recipe, option_of(toy, "solution")).text);
    buffer_printf(out,
                  "// The format of these values, which a saved preset keeps\n" FORMAT_KEY
                  " = %d; // [%d:Format %d]\n",
                  RECIPE_FORMAT, RECIPE_FORMAT, RECIPE_FORMAT);
    free(variables.at);
}

void customizer_add_arguments(const Shape *toy, Buffer *out) {
    if (scad_has_shapes(toy->scad))
        buffer_add_text(out, "\n    shape = shape");
    else
        buffer_printf(out, "\n    shape = \"%s\"", toy->name);
    const ScadVariables variables = scad_variables(toy->scad);
    for (int i = 0; i < variables.count; i++) {
        const OptionText key = option_key(variables.at[i]);
        buffer_printf(out, ",\n    %s = ", key.text);
        if (variables.at[i]->picks)
            buffer_printf(out, SCAD_PICK_PREFIX "%s > 0 ? " SCAD_PICK_PREFIX "%s : ", key.text, key.text);
        buffer_add_text(out, key.text);
    }
    free(variables.at);
}
