/* Options. Each is a row in a table of its kind's, or in one of common_options.h. Parsing, help, the manual
 * page, completion, the Customizer, the forms and stored recipes all come from those rows. */
#pragma once

#include <stddef.h>

#include "base/memory.h"
#include "recipe/fields.h"

typedef enum {
    TYPE_FLAG,
    TYPE_INTEGER,
    TYPE_LENGTH, /* microns */
    TYPE_CHOICE, /* the index of a name */
    TYPE_COUNTS, /* an Extent of whole numbers */
    TYPE_AREA,   /* an Extent of two lengths */
    TYPE_TEXT,
    TYPE_PATH,
} OptionType;

typedef enum {
    ROLE_GEOMETRY, /* decides the model: stored in files, and a variable in OpenSCAD */
    ROLE_PRINTING, /* stored in files */
    ROLE_VIEW,     /* decides how the maze is shown: in the recipe, but never stored */
    ROLE_RUN,      /* concerns this run alone: not in the recipe, and read by the front end */
} OptionRole;

/* What a form calls one choice. A list of them ends with all zeros. */
typedef struct {
    const char *name;
    const char *title;
} ChoiceTitle;

/* A common value, which forms offer in a menu. A list of them ends with all zeros. */
typedef struct {
    const char *value; /* as a user would type it */
    const char *title;
    const char *name; /* a word that may be typed in its place, or NULL */
} Pick;

/* Holds while another option has one of these values. */
typedef struct {
    const char *option; /* NULL: it always holds */
    const char *values; /* with '|' between them; NULL stands for any value that was given */
} Condition;

/* Where a row's value lies in a Recipe: in a field of that, or of the kind's own struct. */
#define COMMON(field) offsetof(Recipe, field)
#define OWN(type, field) (offsetof(Recipe, own) + offsetof(type, field))
#define NO_FIELD 0

/* Shapes may have different rows of one name. The fields stand in the order that a row is read in. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
struct Option {
    const char *name;
    OptionType type;
    size_t offset;
    OptionRole role;
    const char *group;
    const char *help;
    const char *preset;      /* the default, as a user would type it */
    const char *follows;     /* in words, for a default that is derived when the recipe is finished */
    const char *replaced_by; /* another option, from which this one follows whenever that is given */
    const char *alias;       /* another spelling of its name */
    int min, max;
    int step, slider_max; /* for sliders and spin boxes */
    int dimensions;       /* of an Extent */
    bool takes_height;    /* as a third side, which limits this run and is not stored */
    /* A text of up to MAX_TRACED_BYTES that the program writes. Forms carry it, and show it to no one. */
    bool is_opaque;
    bool is_list; /* a text as long as that, with an item on each line */
    const char *unit;
    /* A choice has either a list of names that ends with NULL, or a function that gives those of a table. */
    const char *const *choices;
    const char *(*table)(int index);

    /* ---- For forms ---- */

    const char *label; /* what a form calls it; every stored option has one */
    int rank;          /* its place, from 1, among the few that everyone sets; 0 for the rest */
    Condition when;    /* forms hide it at other times */
    const char *start; /* what a form starts with, where that is not the default */
    const ChoiceTitle *titles;
    const Pick *picks;
};

/* ---- Finding rows ---- */

/* The shape's row of that name, or NULL. */
const Option *option_find(const Shape *shape, const char *name);

/* The first row of that name that any shape has, or NULL. */
const Option *option_of_any_shape(const char *name);

/* The row of an option that the shape is known to have. */
const Option *option_of(const Shape *shape, const char *name);

ShapeSet option_shapes(const Option *option);

/* The shape's next row after `option`, or its first after NULL. NULL after its last. */
const Option *option_next(const Shape *shape, const Option *option);

/* A loop that declares `option`. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_OPTIONS_OF(shape, option)                                                                        \
    for (const Option *option = option_next(shape, NULL); option; option = option_next(shape, option))
// NOLINTEND(bugprone-macro-parentheses)

/* Release it with free() on `at`. */
typedef LIST(const Option *) Options;

/* The rows of those shapes, each once, group by group. */
Options options_of_shapes(ShapeSet shapes);

/* The same in the order of a form, where the ranked ones come first. */
Options options_in_form(ShapeSet shapes);

/* ---- Describing a row ---- */

/* What a form calls one of its choices. */
const char *option_choice_title(const Option *option, const char *choice);

/* Whether its `when` holds in a finished recipe, and no other option has replaced it. */
bool option_matters(const Option *option, const Recipe *recipe);

/* Whether files and profiles hold it. */
bool option_is_stored(const Option *option);

/* The longest that its text may be. */
int option_most_bytes(const Option *option);

/* The names of a choice in turn, and then NULL. */
const char *option_choice(const Option *option, int index);

typedef struct {
    char text[MAX_TRACED_BYTES + 1];
} OptionText;

/* The name with '_' for '-', as files and OpenSCAD spell it. */
OptionText option_key(const Option *option);

/* What stands for the value in help: "MM", "N", "screw|snap". Empty for a flag. */
OptionText option_placeholder(const Option *option);

/* How many of the value's last digits are decimals: 3 for lengths, which are microns. */
int option_decimals(const Option *option);

/* ---- Values (value.c and parse.c) ---- */

/* The option's type says which one of the fields counts. */
typedef struct {
    int number;
    Extent extent;
    const char *text; /* borrowed from what was parsed, or from the recipe; NULL if there is none */
} OptionValue;

bool option_parse(const Option *option, const char *text, OptionValue *value, Error *error);

/* Its part for the types that hold numbers (parse_numbers.c). */
bool option_parse_numbers(const Option *option, const char *text, OptionValue *value, Error *error);

/* The value of a text that the program itself supplies, or that has been parsed before. */
OptionValue option_valid_value(const Option *option, const char *text);

/* All zeros for a default that follows other options. */
OptionValue option_default(const Option *option);

/* The value as a user would type it. */
OptionText option_format(const Option *option, OptionValue value);

OptionValue recipe_value(const Recipe *recipe, const Option *option);
OptionText recipe_text(const Recipe *recipe, const Option *option);

/* Copies a value into the recipe, and leaves its source as it is. */
void recipe_put(Recipe *recipe, const Option *option, OptionValue value);

/* FROM_DEFAULT too for an option that the shape lacks. */
Source recipe_source(const Recipe *recipe, const char *name);

/* Where a recipe holds the Source of one of its shape's options. */
int option_place(const Shape *shape, const Option *option);

/* Whether the value is left to be derived from the others. Such a value is never stored. */
bool option_is_derived(const Option *option, const Recipe *recipe);
