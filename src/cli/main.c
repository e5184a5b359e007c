/* Finds the command, runs it, and turns its outcome into an exit status. */
#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "cli/console.h"
#include "cli/help.h"
#include "cli/welcome.h"
#include "os/os.h"
#include "version.h"

static const Command *find_command(const Commands *commands, const char *name, Error *error) {
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < commands->count; i++) {
        if (text_loosely_equals(name, commands->at[i].name))
            return &commands->at[i];
        suggestion_offer(&suggestion, commands->at[i].name);
    }
    if (suggestion.closest)
        error_set(error, STATUS_REFUSED, "unknown command '%s'; did you mean %s?", name, suggestion.closest);
    else
        error_set(error, STATUS_REFUSED,
                  "unknown command '%.60s'; start with a command, as in `mazesmith round`. `mazesmith "
                  "--help` lists them",
                  name);
    return NULL;
}

static bool is_help(const char *word) {
    return text_loosely_equals(word, "--help") || !strcmp(word, "-h");
}

static bool run(int argc, char **argv, Error *error) {
    if (argc < 2) {
        help_print_overview(stderr);
        return refuse(error, "no command given; try `mazesmith round`");
    }
    if (text_loosely_equals(argv[1], "--version")) {
        puts("mazesmith " MAZESMITH_VERSION);
        return true;
    }
    bool wants_help = is_help(argv[1]) || text_loosely_equals(argv[1], "help");
    if (wants_help && argc == 2) {
        help_print_overview(stdout);
        return true;
    }
    const Commands commands = commands_list();
    const Command *command = find_command(&commands, argv[wants_help ? 2 : 1], error);
    if (!command)
        return false;
    for (int i = 2; i < argc && strcmp(argv[i], "--") != 0; i++)
        wants_help |= is_help(argv[i]);
    if (wants_help) {
        help_print_command(command);
        return true;
    }
    Arguments arguments;
    const bool done =
        arguments_parse(argc - 2, argv + 2, &arguments, error) && command->run(command, &arguments, error);
    arguments_free(&arguments);
    return done;
}

/* Runs a command line, says why if it fails, and returns the exit status. */
static Status run_and_report(int argc, char **argv) {
    Error error = {0};
    const bool done = run(argc, argv, &error);
    const bool is_written = fflush(stdout) == 0 && !ferror(stdout);
    const int cause = errno;
    if (!done) {
        console_error(&error);
        return error.status;
    }
    if (is_written)
        return STATUS_DONE;
    /* A reader such as `head` leaves on purpose. */
    if (!os_reader_has_gone(stdout)) {
        error_set(&error, STATUS_FAILED, "cannot write to standard output: %s", strerror(cause));
        console_error(&error);
    }
    return STATUS_FAILED;
}

int main(int argc, char **argv) {
    os_start(&argc, &argv);
    if (argc < 2 && os_has_own_window()) {
        welcome_run(run_and_report);
        return STATUS_DONE;
    }
    const Status status = run_and_report(argc, argv);
    if (status != STATUS_DONE && os_has_own_window())
        welcome_await_enter();
    return (int)status;
}
