/* The option table as a page of the docs. */
#include <string.h>

#include "base/number.h"
#include "reference/reference.h"

static void print_in_table(const char *text) {
    for (; *text; text++) {
        if (*text == '|')
            putchar('\\');
        putchar(*text);
    }
}

/* The option as it is typed, and what it means. */
static void add_meaning(const Option *option, Buffer *out) {
    const OptionText placeholder = option_placeholder(option);
    buffer_printf(out, "`--%s%s%s`: ", option->name, *placeholder.text ? " " : "", placeholder.text);
    help_meaning(option, out);
}

/* Its default and its range, as far as it has them. */
static void add_values(const Option *option, Buffer *out) {
    const int decimals = option_decimals(option);
    if (option->follows)
        buffer_add_text(out, option->follows);
    else if (option->type != TYPE_FLAG)
        buffer_add_text(out, option_format(option, option_default(option)).text);
    if (option->max)
        buffer_printf(out, " (%s to %s)", number_text(option->min, decimals).text,
                      number_text(option->max, decimals).text);
}

typedef void Wording(const Option *option, Buffer *out);

static bool read_alike(Wording *add_words, const Option *a, const Option *b) {
    Buffer words_of_a = {0};
    Buffer words_of_b = {0};
    add_words(a, &words_of_a);
    add_words(b, &words_of_b);
    const bool alike = strcmp(buffer_text(&words_of_a), buffer_text(&words_of_b)) == 0;
    buffer_free(&words_of_a);
    buffer_free(&words_of_b);
    return alike;
}

static ShapeSet all_trays(void) {
    return shapes_with(HAS_TEMPLATE);
}

/* Names them one by one, but for all the toys or all the trays. */
static void add_shapes(ShapeSet shapes, Buffer *out) {
    const ShapeSet toys = shapes_with(IS_TOY);
    const bool has_every_toy = (shapes & toys) == toys;
    const ShapeSet family = has_every_toy ? toys : all_trays();
    if ((shapes & family) == family) {
        shapes &= ~family;
        buffer_printf(out, "%s%s", has_every_toy ? "toys" : "trays", shapes ? ", " : "");
    }
    shapes_list(shapes, ", ", out);
}

/* Each default and range that these rows have, once, after the shapes that have it. */
static void add_values_by_shape(const Option *const *rows, int count, Buffer *out) {
    ShapeSet named = 0;
    for (int i = 0; i < count; i++) {
        if (option_shapes(rows[i]) & named)
            continue;
        ShapeSet shapes = 0;
        for (int other = i; other < count; other++) {
            if (read_alike(add_values, rows[i], rows[other]))
                shapes |= option_shapes(rows[other]);
        }
        Buffer values = {0};
        add_values(rows[i], &values);
        buffer_add_text(out, named ? "<br>" : "");
        add_shapes(shapes, out);
        if (*buffer_text(&values))
            buffer_printf(out, ": %s", buffer_text(&values));
        buffer_free(&values);
        named |= shapes;
    }
}

/* One line of the page's table, for rows that differ only in their shapes, defaults and ranges. */
static void print_line(const Option *const *rows, int count) {
    Buffer meaning = {0};
    Buffer values = {0};
    add_meaning(rows[0], &meaning);
    add_values_by_shape(rows, count, &values);
    fputs("| ", stdout);
    print_in_table(buffer_text(&meaning));
    printf(" | %s |\n", buffer_text(&values));
    buffer_free(&meaning);
    buffer_free(&values);
}

static void print_introduction(void) {
    const Commands commands = commands_list();
    puts("<!-- Written from the option table: build/src/reference/reference markdown > docs/options.md -->\n"
         "# Commands and options\n\n| Command | What it does |\n|---|---|");
    for (int i = 0; i < commands.count; i++)
        printf("| `%s` | %s |\n", commands.at[i].name, commands.at[i].summary);
    Buffer trays = {0};
    Buffer other_toys = {0};
    shapes_list(all_trays(), ", ", &trays);
    shapes_list(shapes_with(IS_TOY) & ~all_trays(), ", ", &other_toys);
    printf("\n- The trays are %s. The toys are those and %s.\n", trays.data, other_toys.data);
    buffer_free(&trays);
    buffer_free(&other_toys);
    puts(
        "- Lengths are millimetres; `3mm`, `3,5`, `1/8in` and `0.125in` are read too. Names and extensions "
        "ignore case.\n"
        "- Defaults come first, then the profile, then a file being remade, then flags: the later one wins.\n"
        "- `auto` gives an option back to the default that follows the others, as in `remake old.3mf "
        "--pitch auto`.\n"
        "- The exit status is 0 when done, 1 if a file could not be read or written or a check failed, and 2 "
        "for a\n"
        "  wrong or impossible request.");
}

void print_markdown(void) {
    print_introduction();
    Options options = options_of_shapes(ALL_SHAPES);
    int first = 0;
    while (first < options.count) {
        if (starts_group(&options, first))
            printf("\n## %s\n\n| Option | For: default (range) |\n|---|---|\n", options.at[first]->group);
        int end = first + 1;
        while (end < options.count && read_alike(add_meaning, options.at[first], options.at[end]))
            end++;
        print_line(&options.at[first], end - first);
        first = end;
    }
    free(options.at);
}
