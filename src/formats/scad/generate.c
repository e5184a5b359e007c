/* The part of the library that follows from the tables of shapes and options: maze() and its parameters, a
 * row for each option of each shape, and the choice among the kinds. scad/kind.scad and scad/recipe.scad read
 * it. */
#include <string.h>

#include "base/embedded.h"
#include "base/json.h"
#include "base/number.h"
#include "formats/scad/library.h"
#include "formats/scad/rows.h"
#include "recipe/recipe.h"

/* ---- maze() ---- */

/* Designs may pass these by position, so they keep their order. Later options follow them. */
static const char *const RELEASED_PARAMETERS[] = {
    "seed",     "algorithm", "difficulty", "loops", "labyrinth", "ball",  "clearance", "wall",      "part",
    "diameter", "size",      "cells",      "base",  "lid",       "sheet", "screws",    "screw",     "bore",
    "snap-gap", "style",     "pitch",      "drain", "entry",     "label", "tab",       "show-seed", "inside"};

/* Their names, as the keys of an object. */
static json_t *parameters_of(const char *file) {
    json_t *keys = json_object();
    for (int i = 0; i < COUNT_OF(RELEASED_PARAMETERS); i++) {
        FOR_TOYS_OF (file, toy) {
            const Option *option = scad_row(toy, RELEASED_PARAMETERS[i]);
            if (option)
                json_object_set_new(keys, option_key(option).text, json_true());
        }
    }
    const Options variables = scad_variables(file);
    for (int i = 0; i < variables.count; i++)
        json_object_set_new(keys, option_key(variables.at[i]).text, json_true());
    free(variables.at);
    return keys;
}

static void add_maze(const char *file, Buffer *out) {
    json_t *keys = parameters_of(file);
    const char *key = NULL;
    json_t *unused = NULL;
    buffer_printf(
        out,
        "// Carves the maze that the mazesmith program gives for the same options, and returns it for "
        "the other\n// functions and modules. An option that is left out has its usual value, and a 0 "
        "or \"auto\" follows the others.\n// Options of other shapes are ignored.\n"
        "function maze(\n    shape = \"%s\"",
        scad_next_toy(file, NULL)->name);
    json_object_foreach(keys, key, unused) {
        buffer_printf(out, ",\n    %s = %s", key, strcmp(key, "seed") ? "undef" : "1");
    }
    buffer_add_text(out, "\n) = ms_maze([\n    [\"shape\", shape]");
    json_object_foreach(keys, key, unused) {
        buffer_printf(out, ",\n    [\"%s\", %s]", key, key);
    }
    buffer_add_text(out, "]);\n");
    json_decref(keys);
}

/* ---- Options ---- */

static const char *type_word(const Option *option) {
    if (option->type == TYPE_FLAG)
        return "flag";
    if (option->type == TYPE_CHOICE)
        return "choice";
    if (option->type == TYPE_TEXT || option->type == TYPE_PATH)
        return "text";
    return option_decimals(option) ? "length" : "whole";
}

/* An option that only the program can derive has none, so the command always names it. */
static void add_usual(const Option *option, const Recipe *defaults, Buffer *out) {
    if (scad_may_be_automatic(option))
        buffer_add_text(out, option->type == TYPE_CHOICE ? "\"auto\"" : "0");
    else if (option->follows)
        buffer_add_text(out, "undef");
    else
        scad_add_value(option, recipe_value(defaults, option), out);
}

static void add_choices(const Option *option, Buffer *out) {
    const char *before = ", choices = [";
    for (int i = 0; option_choice(option, i); i++) {
        buffer_printf(out, "%s\"%s\"", before, option_choice(option, i));
        before = ", ";
    }
    buffer_add_text(out, "]");
}

static void add_condition(const Shape *toy, Condition when, Buffer *out) {
    const Option *other = scad_row(toy, when.option);
    if (!other || !when.values)
        return;
    const char *quote = other->type == TYPE_CHOICE ? "\"" : "";
    buffer_printf(out, ", when = [\"%s\", [%s", option_key(other).text, quote);
    for (const char *letter = when.values; *letter; letter++) {
        if (*letter == '|')
            buffer_printf(out, "%s, %s", quote, quote);
        else
            buffer_add(out, letter, 1);
    }
    buffer_printf(out, "%s]]", quote);
}

static void add_option(const Option *option, const Recipe *defaults, Buffer *out) {
    const int decimals = option_decimals(option);
    buffer_printf(out, "\n    ms_option(\"%s\", \"%s\", ", option_key(option).text, type_word(option));
    add_usual(option, defaults, out);
    if (option->max)
        buffer_printf(out, ", range = [%s, %s]", number_text(option->min, decimals).text,
                      number_text(option->max, decimals).text);
    if (option->dimensions)
        buffer_printf(out, ", count = %d", option->dimensions);
    if (option->type == TYPE_CHOICE)
        add_choices(option, out);
    if (scad_may_be_automatic(option))
        buffer_add_text(out, ", follows = true");
    add_condition(defaults->shape, option->when, out);
    const Option *replacement = scad_row(defaults->shape, option->replaced_by);
    if (replacement)
        buffer_printf(out, ", replaced_by = \"%s\"", option_key(replacement).text);
    buffer_add_text(out, "),");
}

static void add_options(const char *file, Buffer *out) {
    buffer_add_text(out, "\nfunction ms_options(shape) =");
    FOR_TOYS_OF (file, toy) {
        const Recipe defaults = recipe_defaults(toy);
        buffer_printf(out, "\n  shape == \"%s\" ? [", toy->name);
        FOR_OPTIONS_OF (toy, option) {
            if (option->role == ROLE_GEOMETRY)
                add_option(option, &defaults, out);
        }
        buffer_add_text(out, "\n  ] :");
    }
    buffer_add_text(out, " undef;\n");
}

/* ---- Kinds ---- */

static void add_module_choice(const char *file, const char *job, const char *parameters, Buffer *out) {
    buffer_printf(out, "\nmodule ms_kind_%s(%s) {\n    shape = ms_get(puzzle, \"shape\");\n", job,
                  parameters);
    FOR_TOYS_OF (file, toy) {
        buffer_printf(out, "    if (shape == \"%s\") ms_%s_%s(%s);\n", toy->name, toy->scad, job, parameters);
    }
    buffer_add_text(out, "}\n");
}

/* OpenSCAD would read a file once for each `include` of it. */
static bool is_included_by_another(const char *file, const Shape *toy) {
    char *line = format_string("include <%s.scad>", toy->scad);
    bool is_included = false;
    FOR_TOYS_OF (file, other) {
        char *path = format_string("scad/%s.scad", other->scad);
        is_included |= strstr(embedded_text(path), line) != NULL;
        free(path);
    }
    free(line);
    return is_included;
}

static void add_kinds(const char *file, Buffer *out) {
    buffer_add_text(out, "\nfunction ms_shapes() = [");
    FOR_TOYS_OF (file, toy) {
        buffer_printf(out, "\"%s\"%s", toy->name, scad_next_toy(file, toy) ? ", " : "];\n");
    }
    buffer_add_text(out, "\nfunction ms_shape_kind(shape) =\n");
    FOR_TOYS_OF (file, toy) {
        buffer_printf(out, "    shape == \"%s\" ? ms_%s_kind() :\n", toy->name, toy->scad);
    }
    buffer_add_text(out, "    undef;\n");
    add_module_choice(file, "part", "puzzle", out);
    add_module_choice(file, "show", "puzzle, solution", out);
    buffer_add_text(out, "\n");
    FOR_TOYS_OF (file, toy) {
        if (toy == scad_next_toy(toy->scad, NULL) && !is_included_by_another(file, toy))
            buffer_printf(out, "include <%s.scad>\n", toy->scad);
    }
}

void library_generate(const char *file, Buffer *out) {
    buffer_add_text(out, "// ---- Shapes and their options, written from the program's tables ----\n");
    if (!file)
        buffer_add_text(out, "// To renew it: build/src/reference/reference scad > scad/options.scad\n");
    buffer_add_text(out, "\n");
    add_maze(file, out);
    add_options(file, out);
    add_kinds(file, out);
}
