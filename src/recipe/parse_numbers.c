/* The value of an option that is one number or several. What has two meanings is refused, with both. */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "recipe/options.h"
#include "recipe/typed_number.h"

enum {
    MOST_SIDES = 3
};

/* What was typed for an option. */
typedef struct {
    const Option *option;
    const char *text;
    TypedNumber sides[MOST_SIDES];
    int count;
} Typed;

static bool is_length(const Option *option) {
    return option_decimals(option) > 0;
}

static const char *expected_form(const Option *option) {
    if (option->type == TYPE_LENGTH && option->picks)
        return "a length; write it like 3, 3.175mm or 1/8in, or name a ball: bb, airsoft or marble";
    if (option->type == TYPE_LENGTH)
        return "a length; write it like 3, 3.175mm or 1/8in";
    if (option->type == TYPE_INTEGER)
        return "a whole number";
    if (option->type == TYPE_AREA)
        return "a size; write it like 120x80";
    if (option->dimensions == 3)
        return "a count of cells; write it like 5 or 7x5x4";
    return "two whole numbers; write them like 16x12";
}

static bool is_whole_count(TypedNumber number) {
    return !number.unit && !number.may_be_grouped && number.value == floor(number.value);
}

/* Reads numbers with times signs between them. One number stands for every side. */
static bool read_sides(Typed *typed) {
    const Option *option = typed->option;
    const char *at = typed->text;
    do {
        if (typed->count == MOST_SIDES || !typed_number_read(&at, &typed->sides[typed->count]))
            return false;
        if (!is_length(option) && !is_whole_count(typed->sides[typed->count]))
            return false;
        typed->count++;
    } while (typed_number_skip_times(&at));
    if (option->unit && text_loosely_starts_with(at, option->unit))
        at = text_skip_spaces(at + strlen(option->unit));
    const bool has_height = option->takes_height && typed->count == MOST_SIDES;
    return !*at && (typed->count == 1 || typed->count == option->dimensions || has_height);
}

/* In "4x3in" the unit at the end is that of both sides, but in "4inx3" the 3 may be inches or millimetres. */
static bool share_unit(Typed *typed, Error *error) {
    const int last = typed->count - 1;
    bool lacks_unit = false;
    bool has_earlier_unit = false;
    bool is_all_mm = true;
    for (int i = 0; i <= last; i++) {
        const int unit = typed->sides[i].unit;
        lacks_unit |= !unit;
        has_earlier_unit |= unit && i < last;
        is_all_mm &= !unit || unit == MICRONS_PER_MM;
    }
    if (lacks_unit && has_earlier_unit && !is_all_mm)
        return refuse(error, "the unit of a side is in doubt; give each its unit, or one at the end");
    const int shared = typed->sides[last].unit ? typed->sides[last].unit : MICRONS_PER_MM;
    for (int i = 0; i <= last; i++) {
        if (!typed->sides[i].unit)
            typed->sides[i].unit = shared;
    }
    return true;
}

/* In microns, for a length. */
static double amount_of(const Option *option, TypedNumber number) {
    return is_length(option) ? round(number.value * number.unit) : number.value;
}

/* "3,175" is a ball of 3.175 mm, since none measures 3175. But a bed may measure 10,000 either way. */
static bool check_one_meaning(const Option *option, TypedNumber number, Error *error) {
    const double as_thousands = round(1000 * number.value * number.unit);
    if (number.has_comma && number.may_be_grouped && as_thousands <= option->max)
        return refuse(error, "this may mean %s or %s mm; write it without the comma",
                      MM(llround(amount_of(option, number))), MM(llround(as_thousands)));
    if (number.may_be_mixed)
        return refuse(error, "a space may be missing before the fraction; write it like 3 1/2 or 3.5");
    return true;
}

/* The value that these numbers make. */
static OptionValue value_of(const Option *option, const int numbers[MOST_SIDES]) {
    if (option->dimensions)
        return (OptionValue){.extent = {numbers[0], numbers[1], numbers[2]}};
    return (OptionValue){.number = numbers[0]};
}

static bool take_sides(Typed *typed, OptionValue *value, Error *error) {
    const Option *option = typed->option;
    if (is_length(option) && !share_unit(typed, error))
        return false;
    int numbers[MOST_SIDES] = {0};
    const char *fault = NULL;
    for (int i = 0; i < MAX(typed->count, option->dimensions); i++) {
        const TypedNumber number = typed->sides[typed->count == 1 ? 0 : i];
        if (!check_one_meaning(option, number, error))
            return false;
        const double amount = amount_of(option, number);
        if (amount < option->min || amount > option->max)
            fault = amount < option->min ? "small" : "large";
        numbers[i] = (int)CLAMP(amount, option->min, option->max);
    }
    *value = value_of(option, numbers);
    if (!fault)
        return true;
    const int decimals = option_decimals(option);
    error_set(error, STATUS_REFUSED, "this is too %s, since the range is %s to %s%s", fault,
              number_text(option->min, decimals).text, number_text(option->max, decimals).text,
              decimals ? " mm" : "");
    error->is_out_of_range = true;
    error_add_remedy(error, option->name, option_format(option, *value).text);
    return false;
}

/* Whether the text is a value of the option if each comma stands for that sign, and which. */
static bool reads_with_commas_as(const Option *option, const char *text, char sign, OptionText *meaning) {
    char *changed = copy_string(text);
    for (char *comma = strchr(changed, ','); comma; comma = strchr(comma, ','))
        *comma = sign;
    Typed typed = {.option = option, .text = changed};
    OptionValue value = {0};
    Error ignored;
    const bool is_value = read_sides(&typed) && take_sides(&typed, &value, &ignored);
    if (is_value)
        *meaning = option_format(option, value);
    free(changed);
    return is_value;
}

/* A size with commas: "60,40" is 60 by 40 to some, and a square of 60.4 to others. */
static bool refuse_commas(const Option *option, const char *text, Error *error) {
    static const char signs[] = {'x', '.'};
    error_set(
        error, STATUS_REFUSED,
        "this is ambiguous, since a comma may part two sides or start the decimals; put x between sides");
    for (int i = 0; i < COUNT_OF(signs); i++) {
        OptionText meaning;
        if (reads_with_commas_as(option, text, signs[i], &meaning))
            error_add_remedy(error, option->name, meaning.text);
    }
    return false;
}

bool option_parse_numbers(const Option *option, const char *text, OptionValue *value, Error *error) {
    Typed typed = {.option = option, .text = text};
    const bool is_read = read_sides(&typed);
    OptionText as_sides;
    if (option->dimensions && strchr(text, ',') &&
        (typed.count <= 1 || reads_with_commas_as(option, text, 'x', &as_sides)))
        return refuse_commas(option, text, error);
    if (!is_read)
        return refuse(error, "this is not %s", expected_form(option));
    return take_sides(&typed, value, error);
}
