/* The option table as a manual page. */
#include <assert.h>
#include <utf8proc.h>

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
