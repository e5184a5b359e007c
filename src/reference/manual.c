/* The option table as a manual page, and as a page of the docs. */
#include <assert.h>
#include <string.h>
#include <utf8proc.h>

#include "base/number.h"
#include "formats/formats.h"
#include "reference/reference.h"
#include "slicers/slicer.h"
#include "version.h"

static void print_roff_character(utf8proc_int32_t character, bool starts_line) {
    const utf8proc_int32_t last_ascii = 0x7f;
    if (starts_line && (character == '.' || character == '\''))
        fputs("\\&", stdout);
    if (character == '-')
        fputs("\\-", stdout);
    else if (character == '\\')
        fputs("\\e", stdout);
    else if (character > last_ascii)
        printf("\\[u%04X]", (unsigned)character);
    else
        putchar(character);
}

static void print_roff(const char *text) {
    bool starts_line = true;
    while (*text) {
        utf8proc_int32_t character;
        const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        assert(length > 0);
        print_roff_character(character, starts_line);
        starts_line = character == '\n';
        text += length;
    }
    putchar('\n');
}

/* Frees `term`. */
static void print_entry(char *term, const char *text) {
    fputs(".TP\n.B ", stdout);
    print_roff(term);
    print_roff(text);
    free(term);
}

static bool starts_group(const Options *options, int place) {
    return place == 0 || strcmp(options->at[place]->group, options->at[place - 1]->group) != 0;
}

void print_manual_page(void) {
    const Commands commands = commands_list();
    puts(".TH MAZESMITH 1 \"\" \"Mazesmith " MAZESMITH_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\nmazesmith \\- make ball mazes that are ready for a 3D printer\n"
         ".SH SYNOPSIS\n.B mazesmith\n.I COMMAND\n.RI [ OPTION ]...\n"
         ".SH DESCRIPTION\nMazesmith makes a random maze that the ball is known to get through, and writes "
         "it for a\n"
         "slicer, for OpenSCAD or for paper. The same options and seed always give the same maze.\n"
         "Lengths are millimetres; 3mm, 3,5 and 1/8in are read too.\n"
         "Defaults come first, then the profile, then a file being remade, then flags.\n"
         ".SH COMMANDS");
    for (const Command *command = commands.at; command < commands.at + commands.count; command++) {
        print_entry(format_string("%s %s", command->name, command->usage), command->summary);
        if (command->details) {
            puts(".br");
            print_roff(command->details);
        }
    }
    puts(".SH OPTIONS");
    Options options = options_of_shapes(ALL_SHAPES);
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.at[i];
        Buffer text = {0};
        if (starts_group(&options, i))
            printf(".SS %s\n", option->group);
        help_describe(option, ALL_SHAPES, &text);
        print_entry(format_string("--%s %s", option->name, option_placeholder(option).text), text.data);
        buffer_free(&text);
    }
    free(options.at);
    puts(".SH FILES\nThe extension of each\n.BI \\-o \" FILE\"\npicks its format. The default is "
         "maze\\-SHAPE\\-SEED.3mf.");
    for (int i = 0; i < FORMAT_COUNT; i++)
        print_entry(copy_string(FORMATS[i]->extension), FORMATS[i]->help);
    puts(".SH EXIT STATUS\n.TP\n.B 0\nDone.\n.TP\n.B 1\nA file could not be read or written, or a check "
         "failed.\n"
         ".TP\n.B 2\nA wrong or impossible request.\n"
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nKeeps colour out of text mazes.\n");
    for (int i = 0; i < SLICER_COUNT; i++)
        printf(".TP\n.B %s\nThe path of %s, where it is not found.\n", SLICERS[i]->installation->variable,
               SLICERS[i]->title);
    puts(".TP\n.B MAZESMITH_OPENSCAD\nThe path of OpenSCAD, where it is not found.\n"
         ".SH EXAMPLES\n.nf\nmazesmith round \\-\\-seed 7 \\-o maze.3mf \\-o maze.scad\n"
         "mazesmith cube \\-\\-cells 7 \\-\\-difficulty hard\nmazesmith remake maze.3mf \\-\\-ball 4\n.fi");
}

static void print_in_table(const char *text) {
    for (; *text; text++) {
        if (*text == '|')
            putchar('\\');
        putchar(*text);
    }
}

/* `before` is the row above, or NULL. Toys may have rows that differ only in their default or their range. */
static void print_markdown_row(const Option *option, const Option *before) {
    const OptionText placeholder = option_placeholder(option);
    const int decimals = option_decimals(option);
    printf("| `--%s%s", option->name, *placeholder.text ? " " : "");
    print_in_table(placeholder.text);
    fputs("` | ", stdout);
    Buffer meaning = {0};
    help_meaning(option, &meaning);
    Buffer meaning_before = {0};
    if (before)
        help_meaning(before, &meaning_before);
    print_in_table(strcmp(meaning.data, buffer_text(&meaning_before)) == 0 ? "The same" : meaning.data);
    buffer_free(&meaning_before);
    buffer_free(&meaning);
    fputs(" | ", stdout);
    if (option->follows)
        fputs(option->follows, stdout);
    else if (option->type != TYPE_FLAG)
        fputs(option_format(option, option_default(option)).text, stdout);
    fputs(" | ", stdout);
    if (option->max)
        printf("%s to %s", number_text(option->min, decimals).text, number_text(option->max, decimals).text);
    Buffer shapes = {0};
    shapes_list(option_shapes(option), ", ", &shapes);
    printf(" | %s |\n", buffer_text(&shapes));
    buffer_free(&shapes);
}

void print_markdown(void) {
    const Commands commands = commands_list();
    puts("<!-- Written from the option table: build/src/reference/reference markdown > docs/options.md -->\n"
         "# Commands and options\n\n| Command | What it does |\n|---|---|");
    for (int i = 0; i < commands.count; i++)
        printf("| `mazesmith %s` | %s |\n", commands.at[i].name, commands.at[i].summary);
    puts(
        "\n- Lengths are millimetres; `3mm`, `3,5`, `1/8in` and `0.125in` are read too. Names and extensions "
        "ignore case.\n"
        "- Defaults come first, then the profile, then a file being remade, then flags: the later one wins.\n"
        "- `auto` gives an option back to the default that follows the others, as in `remake old.3mf --pitch "
        "auto`.\n"
        "- The exit status is 0 when done, 1 if a file could not be read or written or a check failed, and 2 "
        "for a\n"
        "  wrong or impossible request.");
    Options options = options_of_shapes(ALL_SHAPES);
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.at[i];
        if (starts_group(&options, i))
            printf("\n## %s\n\n| Option | Meaning | Default | Range | For |\n|---|---|---|---|---|\n",
                   option->group);
        print_markdown_row(option, i ? options.at[i - 1] : NULL);
    }
    free(options.at);
}
