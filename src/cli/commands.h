/* The commands. Each prints its results, and leaves a failure's message to main(). */
#pragma once

#include "cli/arguments.h"

typedef struct Command Command;
typedef bool CommandRunner(const Command *command, const Arguments *arguments, Error *error);

struct Command {
    const char *name;
    CommandRunner *run;
    int shapes; /* whose options it takes, as a set */
    const char *usage;
    const char *summary;
    const char *details; /* more lines of help, or NULL */
};

extern const Command COMMANDS[];
extern const int COMMAND_COUNT;

CommandRunner run_make, run_text, run_remake, run_check, run_pack, run_plugin, run_options;

/* Makes the puzzle of an unfinished recipe, writes the files that the arguments ask for, and reports. */
bool make_recipe(const Recipe *recipe, const Arguments *arguments, Error *error);
