#include "cli/help.h"

#include <string.h>

#include "base/text.h"
#include "formats/formats.h"

#define FIRST_GROUP "Start with"

static const char *group_of(const Option *option) {
    return option->rank ? FIRST_GROUP : option->group;
}

static bool is_first_of_its_name(const Options *options, int place) {
    for (int i = 0; i < place; i++) {
        if (strcmp(options->at[i]->name, options->at[place]->name) == 0)
            return false;
    }
    return true;
}

void help_print_overview(FILE *stream) {
    fputs("Mazesmith makes ball mazes that are ready for a 3D printer.\n\n"
          "Usage: mazesmith COMMAND [OPTION]...\n\nCommands:\n",
          stream);
    const Commands commands = commands_list();
    for (int i = 0; i < commands.count; i++)
        fprintf(stream, "  %-9s %s\n", commands.at[i].name, commands.at[i].summary);
    fputs("\nOptions:\n  " FIRST_GROUP "    ", stream);
    Options options = options_in_form(ALL_SHAPES);
    const char *group = FIRST_GROUP;
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.at[i];
        if (!is_first_of_its_name(&options, i))
            continue;
        if (strcmp(group, group_of(option)) != 0)
            fprintf(stream, "\n  %-14s", option->group);
        group = group_of(option);
        fprintf(stream, " --%s", option->name);
    }
    free(options.at);
    fputs(" -o FILE\n\nExamples:\n"
          "  mazesmith round                        a new 90 mm maze for a 3 mm ball, as a 3MF\n"
          "  mazesmith round --ball bb --diameter 120 --difficulty hard -o maze.3mf -o maze.scad\n"
          "  mazesmith cube --cells 7 --seed 7\n\n"
          "`mazesmith COMMAND --help` explains a command's options, and `mazesmith --version` gives the "
          "version.\n"
          "Exit status: 0 done; 1 a file or a check failed; 2 a wrong or impossible request.\n",
          stream);
}

static void add_plain_names(const Option *option, Buffer *out) {
    const char *before = ". ";
    for (int i = 0; option_choice(option, i); i++) {
        const char *choice = option_choice(option, i);
        if (text_loosely_ends_with(option_choice_title(option, choice), choice))
            continue;
        buffer_printf(out, "%s%s = %s", before, choice, option_choice_title(option, choice));
        before = "; ";
    }
    for (const Pick *pick = option->picks; pick && pick->value; pick++) {
        if (!pick->name)
            continue;
        buffer_printf(out, "%s%s = %s", before, pick->name, pick->title);
        before = "; ";
    }
}

/* A form hides a print setting that has little use, but the command line takes it anywhere. */
static void add_condition(const Option *option, Buffer *out) {
    const Condition when = option->when;
    if (!when.option)
        return;
    if (when.values && text_loosely_equals(when.values, "false")) {
        buffer_printf(out, ". Not with --%s", when.option);
        return;
    }
    buffer_printf(out, ". %s with --%s", option->role == ROLE_PRINTING ? "Mostly" : "Only", when.option);
    if (when.values && !text_loosely_equals(when.values, "true"))
        buffer_printf(out, " %s", when.values);
}

void help_meaning(const Option *option, Buffer *out) {
    buffer_add_text(out, option->help);
    add_plain_names(option, out);
    add_condition(option, out);
}

void help_describe(const Option *option, ShapeSet shapes, Buffer *out) {
    const OptionText value = option_format(option, option_default(option));
    help_meaning(option, out);
    if (option->follows || (option->type != TYPE_FLAG && *value.text))
        buffer_printf(out, " (default: %s)", option->follows ? option->follows : value.text);
    if ((option_shapes(option) & shapes) == shapes)
        return;
    buffer_add_text(out, " [");
    shapes_list(option_shapes(option) & shapes, ", ", out);
    buffer_add_text(out, "]");
}

/* The text starts in a column of its own, and wraps there. */
static void print_entry(const char *term, const char *text) {
    enum {
        TERM_WIDTH = 24,
        TEXT_WIDTH = 72
    };
    if (strlen(term) > TERM_WIDTH) {
        printf("  %s\n", term);
        term = "";
    }
    while (*text) {
        int length = (int)strlen(text);
        if (length > TEXT_WIDTH) {
            length = TEXT_WIDTH;
            while (length > 1 && text[length] != ' ')
                length--;
        }
        printf("  %-*s  %.*s\n", TERM_WIDTH, term, length, text);
        text = text_skip_spaces(text + length);
        term = "";
    }
}

void help_print_options(ShapeSet shapes) {
    const char *group = "";
    Options options = options_in_form(shapes);
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.at[i];
        if (strcmp(group, group_of(option)) != 0)
            printf("\n%s:\n", group_of(option));
        group = group_of(option);
        char *term = format_string("--%s %s", option->name, option_placeholder(option).text);
        Buffer text = {0};
        help_describe(option, shapes, &text);
        print_entry(term, text.data);
        buffer_free(&text);
        free(term);
    }
    free(options.at);
}

void help_print_command(const Command *command) {
    printf("Usage: mazesmith %s %s\n\n%s.\n%s", command->name, command->usage, command->summary,
           command->details ? command->details : "");
    help_print_options(command->shapes);
    const char *heading = "\nFiles (-o FILE, as often as you like; the extension picks the format):\n";
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (shapes_with(FORMATS[i]->features) & command->shapes) {
            fputs(heading, stdout);
            heading = "";
            print_entry(FORMATS[i]->extension, FORMATS[i]->help);
        }
    }
    if (command->shapes & shapes_with(IS_PRINTED))
        puts("\nLengths are millimetres; 3mm, 3,5 and 1/8in are read too.");
}
