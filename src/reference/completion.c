/* Completion for bash, zsh and fish. */
#include <string.h>

#include "base/text.h"
#include "reference/reference.h"

/* What may follow a command: one of its options, or a flag that only its usage names. */
typedef struct {
    char name[32];
    const char *help;
    bool takes_value, takes_path;
    const Option *choices; /* NULL unless it is a choice */
} Completion;

typedef LIST(Completion) Completions;

static void add(Completions *list, const char *name, size_t length, Completion completion) {
    snprintf(completion.name, sizeof completion.name, "%.*s", (int)length, name);
    for (int i = 0; i < list->count; i++)
        if (!strcmp(list->at[i].name, completion.name))
            return;
    PUSH(*list, completion);
}

static Completions completions_of(const Command *command) {
    Completions list = {0};
    Options options = options_of_shapes(command->shapes);
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.at[i];
        add(&list, option->name, strlen(option->name),
            (Completion){.help = option->help,
                         .takes_value = option->type != TYPE_FLAG,
                         .takes_path = option->type == TYPE_PATH,
                         .choices = option->type == TYPE_CHOICE ? option : NULL});
    }
    free(options.at);
    for (const char *at = strstr(command->usage, "--"); at; at = strstr(at + 2, "--")) {
        const size_t length = strcspn(at + 2, " ]");
        const bool has_value = at[2 + length] == ' ';
        add(&list, at + 2, length,
            (Completion){.help = command->summary, .takes_value = has_value, .takes_path = has_value});
    }
    if (strstr(command->usage, "-o "))
        add(&list, "output", strlen("output"),
            (Completion){.help = "A file to write", .takes_value = true, .takes_path = true});
    add(&list, "help", strlen("help"), (Completion){.help = "Lists the options"});
    return list;
}

static bool takes_file(const Command *command) {
    return text_starts_with(command->usage, "FILE");
}

static void print_choices(const Completion *completion) {
    for (int i = 0; completion->choices && option_choice(completion->choices, i); i++)
        printf("%s%s", i ? " " : "", option_choice(completion->choices, i));
}

/* The plain words of a usage, such as those of "install|status cura|prusa [--dir DIR]". */
static void print_operand_words(const Command *command) {
    const char *const separators = " |";
    for (const char *at = command->usage; *at; at += strspn(at, separators)) {
        const size_t length = strcspn(at, separators);
        if (length && strspn(at, "abcdefghijklmnopqrstuvwxyz") == length)
            printf("%.*s ", (int)length, at);
        at += length;
    }
}

/* Help goes inside single quotes, and in zsh a colon would end it. */
static void print_help(const char *text) {
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else if (*text == ':')
            putchar(',');
        else
            putchar(*text);
    }
}

void print_bash_completion(void) {
    const Commands commands = commands_list();
    puts(
        "# bash completion for mazesmith\n_mazesmith() {\n"
        "    local current=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words='' files=''\n"
        "    [ \"$before\" = -o ] && before=--output\n"
        "    case \"$COMP_CWORD ${COMP_WORDS[1]} $before\" in");
    fputs("    '1 '*) words='--help --version", stdout);
    for (int i = 0; i < commands.count; i++)
        printf(" %s", commands.at[i].name);
    puts("' ;;");
    for (const Command *command = commands.at; command < commands.at + commands.count; command++) {
        Completions list = completions_of(command);
        for (const Completion *each = list.at; each < list.at + list.count; each++) {
            if (!each->takes_value)
                continue;
            printf("    *' %s --%s') files=%s words='", command->name, each->name,
                   each->takes_path ? "yes" : "''");
            print_choices(each);
            puts("' ;;");
        }
        printf("    *' %s '*) files=%s words='", command->name, takes_file(command) ? "yes" : "''");
        print_operand_words(command);
        for (int i = 0; i < list.count; i++)
            printf("--%s ", list.at[i].name);
        puts("' ;;");
        free(list.at);
    }
    puts("    esac\n"
         "    if [ -n \"$files\" ] && [[ $current != -* ]]; then\n"
         "        compopt -o filenames 2>/dev/null\n"
         "        mapfile -t COMPREPLY < <(compgen -f -- \"$current\")\n"
         "    else\n"
         "        mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "    fi\n}\ncomplete -F _mazesmith mazesmith");
}

static bool is_output(const Completion *completion) {
    return !strcmp(completion->name, "output");
}

static void print_zsh_value(const Completion *completion) {
    if (completion->takes_path) {
        fputs(":file:_files", stdout);
    } else if (completion->choices) {
        fputs(":value:(", stdout);
        print_choices(completion);
        putchar(')');
    } else if (completion->takes_value) {
        fputs(":value: ", stdout);
    }
}

static void print_zsh_command(const Command *command) {
    Completions list = completions_of(command);
    printf("%s)\n    _arguments \\\n", command->name);
    for (const Completion *each = list.at; each < list.at + list.count; each++) {
        /* A star lets a flag be given again. */
        const char *start = is_output(each) ? "'*-o[A file to write]:file:_files' '*" : "'";
        printf("        %s--%s%s[", start, each->name, each->takes_value ? "=" : "");
        print_help(each->help);
        putchar(']');
        print_zsh_value(each);
        puts("' \\");
    }
    if (takes_file(command)) {
        puts("        '1:file:_files'");
    } else {
        fputs("        '*:word:(", stdout);
        print_operand_words(command);
        puts(")'");
    }
    puts("    ;;");
    free(list.at);
}

void print_zsh_completion(void) {
    const Commands commands = commands_list();
    puts("#compdef mazesmith\nif ((CURRENT == 2)); then\n    local -a mazesmith_commands=(");
    for (int i = 0; i < commands.count; i++) {
        printf("        '%s:", commands.at[i].name);
        print_help(commands.at[i].summary);
        puts("'");
    }
    puts("    )\n    _describe command mazesmith_commands\n    return\nfi\nshift words\n((CURRENT--))\ncase "
         "$words[1] in");
    for (int i = 0; i < commands.count; i++)
        print_zsh_command(&commands.at[i]);
    puts("esac");
}

static void print_fish_flag(const char *within, const Completion *completion) {
    fputs(within, stdout);
    if (is_output(completion))
        fputs(" -s o", stdout);
    printf(" -l %s", completion->name);
    if (completion->takes_path)
        fputs(" -rF", stdout);
    else if (completion->takes_value)
        fputs(" -x", stdout);
    fputs(" -d '", stdout);
    print_help(completion->help);
    if (completion->choices) {
        fputs("' -a '", stdout);
        print_choices(completion);
    }
    puts("'");
}

void print_fish_completion(void) {
    const Commands commands = commands_list();
    puts("# fish completion for mazesmith\ncomplete -c mazesmith -f");
    for (const Command *command = commands.at; command < commands.at + commands.count; command++) {
        char *within =
            format_string("complete -c mazesmith -n '__fish_seen_subcommand_from %s'", command->name);
        printf("complete -c mazesmith -n __fish_use_subcommand -a %s -d '", command->name);
        print_help(command->summary);
        printf("'\n%s %s -a '", within, takes_file(command) ? "-F" : "-f");
        print_operand_words(command);
        puts("'");
        Completions list = completions_of(command);
        for (int i = 0; i < list.count; i++)
            print_fish_flag(within, &list.at[i]);
        free(list.at);
        free(within);
    }
}
